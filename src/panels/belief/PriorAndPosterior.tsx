import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import type { Distribution } from '../../math/distributions/distribution';
import { equalTailedInterval, standardDeviation } from '../../math/distributions/summaries';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Block, Figure, Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { exactPercent, resolved, short, sig } from '../../ui/format';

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

function Summaries({ prior, posterior, parameters }: PriorAndPosteriorProps): ReactNode {
  const each = (write: (one: Distribution) => string): string[] => [write(prior), write(posterior)];
  const placed = (value: number | null, one: Distribution): string =>
    resolved(value, standardDeviation(one) ?? 0);
  const rows = [
    ...parameters.map(([name, ...values]) => [name, ...values.map((value) => short(value, 9))]),
    ['Mean', ...each((one) => placed(one.mean, one))],
    ['Mode', ...each((one) => (one.mode === null ? 'no single peak' : placed(one.mode, one)))],
    ['Standard deviation', ...each((one) => sig(standardDeviation(one)))],
  ];
  return (
    <Table label="Prior and posterior">
      <Head names={[null, 'Prior', 'Posterior']} />
      <tbody>
        {rows.map(([name, before, after]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td data-tone="prior">{before}</td>
            <td data-tone="posterior">{after}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** From a hundredth of the prior's strength to a hundred times it. */
const FACTORS = times(25, (step) => 10 ** ((step - 12) / 6));

function Sensitivity({
  prior,
  posterior,
  strength,
  posteriorAt,
  mle,
  level,
}: PriorAndPosteriorProps): ReactNode {
  const trials = FACTORS.map((factor) => {
    const one = posteriorAt(factor * strength.value);
    return { at: factor * strength.value, mean: one.mean!, interval: equalTailedInterval(one, level) };
  });
  const edge = (end: 0 | 1): Point[] => trials.map(({ at, interval }) => [at, interval[end]]);
  const band = [...edge(0), ...edge(1).reverse()];
  const heights = [...band.map(([, height]) => height), prior.mean!, mle ?? prior.mean!];
  const [low, high] = niceRange(...padded([Math.min(...heights), Math.max(...heights)], 0.05));
  const [least, greatest] = posterior.support;
  const chosen: Point = [strength.value, posterior.mean!];
  return (
    <Chart
      x={{ domain: [trials[0]!.at, trials.at(-1)!.at], log: true, label: strength.label }}
      y={{ domain: [Math.max(least, low), Math.min(greatest, high)] }}
    >
      <Curves
        avoid={[chosen]}
        tags={[{ at: chosen, text: 'Your prior', tone: 'posterior' }]}
        curves={[
          { points: band, isFilled: true, tone: 'posterior', weight: 'faint' },
          { atY: prior.mean!, tone: 'prior', label: 'Prior mean' },
          mle !== null && { atY: mle, tone: 'data', label: 'Data alone' },
          { points: trials.map(({ at, mean }) => [at, mean]), tone: 'posterior', label: 'Posterior mean' },
        ]}
      />
      <Dots points={[chosen]} tone="posterior" shape="diamond" size={0.36} />
    </Chart>
  );
}

/** A fold with prior and posterior in numbers, and how much the answer owes to the prior's strength. */
export function PriorAndPosterior(props: PriorAndPosteriorProps): ReactNode {
  return (
    <Fold title="How much does the prior matter?" isLazy isPair>
      <Block title="Before and after the data">
        <Summaries {...props} />
      </Block>
      <Figure
        title="The answer against the prior’s strength"
        hint={`The prior keeps its mean. The band is the ${exactPercent(props.level)} credible interval.`}
        description="The stronger the prior, the nearer the posterior mean lies to the prior mean, and the weaker, the nearer to what the data says alone."
      >
        <Sensitivity {...props} />
      </Figure>
    </Fold>
  );
}
