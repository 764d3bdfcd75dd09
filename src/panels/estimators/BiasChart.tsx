import type { ReactNode } from 'react';
import { samplingMoments } from '../../math/simulation/estimators';
import { smallestSample } from '../../math/simulation/experiments';
import { MAX_SWEEP_RUNS, SWEEP_SIZES } from '../../math/simulation/simulation';
import type { Point } from '../../ui/chart/axis';
import type { Curve } from '../../ui/chart/curve';
import { Dots } from '../../ui/chart/marks';
import type { SeriesPoint } from '../../ui/chart/series/series';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { plural, resolved, sig, whole } from '../../ui/format';
import { mistakeLines, type Caption } from './marks';
import { simulatedMoments, type Props } from './model';
import { estimateRange, rulerOf, sizeAxis } from './ruler';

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
  const { experiment, estimator, unit } = setup;
  const ruler = rulerOf(props);
  const { at, averageOf, truth, ghost } = ruler;
  const [first, last] = [smallestSample(experiment), Math.max(SWEEP_SIZES.at(-1)!, values.n)];

  const others = setup.rivals.filter(
    (rival) => rival.id && rival.id !== values.estimator && rival.estimator.pull !== 0,
  );
  const start = samplingMoments(experiment, estimator, first);
  const noise = (3.5 * start.sd) / Math.sqrt(Math.min(values.runs, MAX_SWEEP_RUNS));
  const places = [
    ...[start.mean, experiment.truth].flatMap((value) => [at(value - noise), at(value + noise)]),
    ...others.map((rival) => averageOf(setup, rival.estimator)(first)),
    ...(ghost ? [first, last].map(averageOf(ghost.model.setup)) : []),
  ];
  const range = estimateRange(places, setup, 0.05, 0.06);

  const points = (picture?.sweep ?? []).map((pile): SeriesPoint => {
    const { mean, error } = simulatedMoments(pile, setup);
    const bar = 2 * unit * (error ?? 0);
    const reading = `N = ${pile.n}: ${resolved(at(mean), bar)}${bar > 0 ? ` ± ${sig(bar, 2)}` : ''}`;
    return { at: [pile.n, at(mean)], error: bar, reading };
  });
  const here: Point = [values.n, averageOf(setup)(values.n)];
  const isBiased = estimator.pull !== 0;
  const formula = experiment.isSpread ? '(N − 1)/N × truth' : 'Exact average';

  return (
    <SeriesChart
      name="The simulated average at each N"
      x={sizeAxis([first / 1.15, last * 1.15])}
      y={{ domain: range, label: `Average ${ruler.label.toLowerCase()}` }}
      series={[{ points, tone: 'data', dots: 'circle', isScatter: true }]}
      isStale={isStale}
      curves={[
        ...others.map((rival): Curve => ({
          f: averageOf(setup, rival.estimator),
          tone: 'muted',
          weight: 'thin',
          label: rival.label,
          labelNear: 3,
        })),
        ghost && { f: averageOf(ghost.model.setup), tone: 'ghost', label: ghost.label, labelNear: 15 },
        ...mistakeLines(props, ruler, 'y'),
        { f: averageOf(setup), tone: 'posterior', label: isBiased ? formula : undefined, labelNear: 8 },
        { atY: truth, tone: 'ink', line: 'dashed', label: 'Truth' },
      ]}
      tags={[{ at: here, text: `N = ${whole(values.n)}`, tone: 'posterior' }]}
    >
      <Dots points={[here]} tone="posterior" shape="ring" size={0.55} />
    </SeriesChart>
  );
}
