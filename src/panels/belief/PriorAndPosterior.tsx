import type { ReactNode } from 'react';
import type { Distribution } from '../../math/distributions/distribution';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { exactPercent } from '../../ui/format';
import { PriorMatters } from './PriorMatters';

interface PriorAndPosteriorProps {
  prior: Distribution;
  posterior: Distribution;
  /** Each parameter's name, and its value before and after the data. */
  parameters: readonly (readonly [name: string, prior: number, posterior: number])[];
  /** How much data the prior is worth, and the name of that: "Prior strength α + β, in flips". */
  strength: { value: number; label: string };
  /** The posterior under a prior of the same mean and this strength. */
  posteriorAt: (strength: number) => Distribution;
  /** What the data says alone. */
  mle: number | null;
  level: number;
}

/** `PriorMatters` for one conjugate belief, whose answer is its mean. */
export function PriorAndPosterior(props: PriorAndPosteriorProps): ReactNode {
  const { prior, posterior, level } = props;
  return (
    <PriorMatters
      beliefs={[
        ['Prior', 'prior', prior],
        ['Posterior', 'posterior', posterior],
      ]}
      parameters={props.parameters}
      strength={props.strength}
      answer={{
        label: 'Posterior mean',
        limits: posterior.support,
        at(strength) {
          const one = props.posteriorAt(strength);
          return { value: one.mean!, interval: equalTailedInterval(one, level) };
        },
      }}
      levels={[
        ['Prior mean', 'prior', prior.mean],
        ['Data alone', 'data', props.mle],
      ]}
      hint={`The prior keeps its mean. The band is the ${exactPercent(level)} credible interval.`}
    />
  );
}
