import type { ReactNode } from 'react';
import type { Distribution } from '../../math/distributions/distribution';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { exactPercent } from '../../ui/format';
import type { Belief } from './BeliefChart';
import { PriorMatters } from './PriorMatters';

/** One belief, before and after the data. */
export interface Updated {
  /** Its `strength` is how much data it is worth. */
  readonly prior: Belief & { readonly strength: number };
  readonly posterior: Belief;
  /** Each parameter's name, and its value before and after the data. */
  readonly parameters: readonly (readonly [name: string, prior: number, posterior: number])[];
  /** The posterior under a prior of the same mean and this strength. */
  readonly posteriorAt: (strength: number) => Distribution;
  /** What the data says alone. */
  readonly mle: number | null;
  readonly level: number;
}

/**
 * `PriorMatters` for one conjugate belief, whose answer is its mean.
 * `strengthIn` follows "Prior strength": "α + β, in flips".
 */
export function PriorAndPosterior({ of, strengthIn }: { of: Updated; strengthIn: string }): ReactNode {
  const [prior, posterior, level] = [of.prior.distribution, of.posterior.distribution, of.level];
  return (
    <PriorMatters
      beliefs={[
        ['Prior', 'prior', prior],
        ['Posterior', 'posterior', posterior],
      ]}
      parameters={of.parameters}
      strength={{ value: of.prior.strength, label: `Prior strength ${strengthIn}` }}
      answer={{
        label: 'Posterior mean',
        limits: posterior.support,
        at(strength) {
          const one = of.posteriorAt(strength);
          return { value: one.mean!, interval: equalTailedInterval(one, level) };
        },
      }}
      levels={[
        ['Prior mean', 'prior', prior.mean],
        ['Data alone', 'data', of.mle],
      ]}
      hint={`The prior keeps its mean. The band is the ${exactPercent(level)} credible interval.`}
    />
  );
}
