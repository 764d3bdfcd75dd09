import type { ReactNode } from 'react';
import { estimate, samplingMoments } from '../../math/simulation/estimators';
import { smallestSample } from '../../math/simulation/experiments';
import { PATH_LENGTH, PATHS } from '../../math/simulation/simulation';
import type { Point, Range } from '../../ui/chart/axis';
import type { Series } from '../../ui/chart/series/series';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { resolved, sig, whole } from '../../ui/format';
import { mistakeLines, type Caption } from './marks';
import type { Props } from './model';
import { bandOf, estimateRange, rulerOf, sizeAxis } from './ruler';

export function consistencyCaption({ model: { setup } }: Props): Caption {
  const { sd } = samplingMoments(setup.experiment, setup.estimator, PATH_LENGTH);
  return {
    title: 'Estimates close in',
    hint: `Each of the ${PATHS} lines follows one growing sample. Blue is the exact average ± 2 standard deviations.`,
    description: `As a sample grows, its estimate closes in on the truth. At N = ${whole(PATH_LENGTH)} its standard deviation is ${sig(setup.unit * sd)}.`,
  };
}

/** The lines cannot be told apart, so the first one's tooltip speaks for all. */
function seriesOf(paths: readonly Point[][]): Series[] {
  const readingAt = (step: number): string => {
    const heights = paths.map((path) => path[step]![1]);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    return `N = ${whole(paths[0]![step]![0])}: from ${resolved(low, high - low)} to ${resolved(high, high - low)}`;
  };
  return paths.map((path, index) => ({
    tone: 'data',
    weight: 'thin',
    points: path.map((at, step) => ({ at, reading: index === 0 ? readingAt(step) : undefined })),
  }));
}

export function ConsistencyChart(props: Props): ReactNode {
  const { values, model } = props;
  const { setup, picture, isStale } = model;
  const ruler = rulerOf(props);
  const { at, truth, ghost } = ruler;
  const sizes: Range = [smallestSample(setup.experiment), PATH_LENGTH];
  const band = bandOf(setup, sizes, ruler);
  const ghostBand = ghost ? bandOf(ghost.model.setup, sizes, ruler) : [];
  const range = estimateRange(
    [truth, ...[...band, ...ghostBand].map(([, height]) => height)],
    setup,
    0.03,
    1 / 12,
  );
  const paths = (picture?.paths ?? []).map((path) =>
    path.map(({ n, statistic }): Point => [n, at(estimate(setup.estimator, statistic, n))]),
  );
  const isBiased = setup.estimator.pull !== 0;

  return (
    <SeriesChart
      name="The estimates of growing samples"
      x={sizeAxis(sizes)}
      y={{ domain: range, label: ruler.label }}
      series={seriesOf(paths)}
      isStale={isStale}
      curves={[
        { points: band, isFilled: true, tone: 'posterior', weight: 'thin' },
        ghost && { points: ghostBand, tone: 'ghost', label: ghost.label },
        values.n <= PATH_LENGTH && {
          atX: values.n,
          tone: 'muted',
          weight: 'thin',
          label: `N = ${whole(values.n)}`,
        },
        ...mistakeLines(props, ruler, 'y'),
        { f: ruler.averageOf(setup), tone: 'posterior' },
        { atY: truth, tone: 'ink', line: 'dashed', label: isBiased ? 'Truth' : 'Average = truth' },
      ]}
    />
  );
}
