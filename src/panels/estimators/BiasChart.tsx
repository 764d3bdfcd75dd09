import type { ReactNode } from 'react';
import { exactScatter, isSpread, smallestSample } from '../../math/simulation/estimators';
import { MAX_SWEEP_RUNS, SWEEP_SIZES } from '../../math/simulation/simulation';
import { padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Dots, Segments } from '../../ui/chart/marks';
import { plural, sig, whole } from '../../ui/format';
import { mistakeLines, Simulated, type Caption } from './marks';
import { scatterOf, type Props } from './model';
import { rangeAround, rulerOf, sizeAxis } from './ruler';

export function biasCaption({ values, model }: Props): Caption {
  const runs = Math.min(values.runs, MAX_SWEEP_RUNS);
  return {
    title: 'The average against N',
    hint:
      runs > 1
        ? `Each dot averages ${plural(runs, 'sample')}. Its bar, two standard errors each way, should mostly meet the curve.`
        : 'Each dot is a single sample. Draw more to get error bars.',
    description: `At N = ${whole(values.n)} the bias is ${sig(model.exact.bias)}. ${model.exact.bias === 0 ? 'It is the same at every N.' : 'It shrinks toward 0 as N grows.'}`,
  };
}

export function BiasChart(props: Props): ReactNode {
  const { values, model } = props;
  const { setup, picture, isStale } = model;
  const { population, estimator } = setup;
  const ruler = rulerOf(props);
  const { at, averageOf, truth, ghost } = ruler;
  const [first, last] = [smallestSample(population.target), Math.max(SWEEP_SIZES.at(-1)!, values.n)];

  const others = setup.rivals.filter(
    (rival) => rival.id && rival.id !== values.estimator && rival.estimator.pull !== 0,
  );
  const start = exactScatter(population, estimator, first);
  const noise = (3.5 * start.sd) / Math.sqrt(Math.min(values.runs, MAX_SWEEP_RUNS));
  const places = [
    ...[start.mean - noise, start.mean + noise, population.truth - noise, population.truth + noise].map(
      (value) => at(value),
    ),
    ...others.map((rival) => averageOf(setup, rival.estimator)(first)),
    ...(ghost ? [first, last].map(averageOf(ghost.model.setup)) : []),
  ];
  const range = rangeAround(padded([Math.min(...places), Math.max(...places)], 0.06), setup, 0.05);

  const measured = (picture?.sweep ?? []).map((pile) => ({ n: pile.n, ...scatterOf(pile, setup) }));
  const dots = measured.map(({ n, mean }): Point => [n, at(mean)]);
  const bars = measured.flatMap(({ n, mean, error }): [Point, Point][] =>
    error === null
      ? []
      : [
          [
            [n, at(mean - 2 * error)],
            [n, at(mean + 2 * error)],
          ],
        ],
  );
  const isBiased = estimator.pull !== 0;
  const formula = isSpread(population.target) ? '(N − 1)/N × truth' : 'Exact average';

  return (
    <Chart
      x={sizeAxis([first / 1.15, last * 1.15])}
      y={{ domain: range, label: `Average ${ruler.label.toLowerCase()}` }}
    >
      <Curves
        curves={[
          ...others.map((rival): Curve => ({
            f: averageOf(setup, rival.estimator),
            tone: 'muted',
            weight: 'thin',
            label: rival.label,
            labelNear: 3,
          })),
          ghost && {
            f: averageOf(ghost.model.setup),
            tone: 'ghost',
            label: ghost.label,
            labelNear: 15,
          },
          ...mistakeLines(props, ruler, 'y'),
          {
            f: averageOf(setup),
            tone: 'posterior',
            label: isBiased ? formula : undefined,
            labelNear: 8,
          },
          { atY: truth, tone: 'ink', line: 'dashed', label: 'Truth' },
        ]}
        tags={[
          { at: [values.n, averageOf(setup)(values.n)], text: `N = ${whole(values.n)}`, tone: 'posterior' },
        ]}
        avoid={dots}
        avoidLines={bars}
      />
      <Dots points={[[values.n, averageOf(setup)(values.n)]]} tone="posterior" shape="ring" size={0.55} />
      <Simulated isStale={isStale}>
        <Segments segments={bars} tone="data" />
        <Dots points={dots} tone="data" />
      </Simulated>
    </Chart>
  );
}
