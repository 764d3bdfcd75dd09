import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { estimate, samplingMoments } from '../../math/simulation/estimators';
import { smallestSample } from '../../math/simulation/experiments';
import { PATH_LENGTH, PATHS } from '../../math/simulation/simulation';
import { padded, type Point } from '../../ui/chart/axis';
import type { Series } from '../../ui/chart/series/series';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { resolved, sig, whole } from '../../ui/format';
import { mistakeLines, type Caption } from './marks';
import type { Props } from './model';
import { rangeAround, rulerOf, sizeAxis, type Ruler } from './ruler';
import type { Setup } from './setup';

const BAND_STEPS = 24;

export function consistencyCaption({ model: { setup } }: Props): Caption {
  const { sd } = samplingMoments(setup.experiment, setup.estimator, PATH_LENGTH);
  return {
    title: 'Estimates close in',
    hint: `Each of the ${PATHS} lines follows one growing sample. Blue is the exact average ± 2 standard deviations.`,
    description: `As a sample grows, its estimate closes in on the truth. At N = ${whole(PATH_LENGTH)} its standard deviation is ${sig(setup.unit * sd)}.`,
  };
}

/** The outline of the exact average ± two standard deviations: out along the top, and back along the bottom. */
function bandOf(setup: Setup, first: number, { at }: Ruler): Point[] {
  const edge = (side: number): Point[] =>
    times(BAND_STEPS + 1, (step) => {
      const n = first * (PATH_LENGTH / first) ** (step / BAND_STEPS);
      const { mean, sd } = samplingMoments(setup.experiment, setup.estimator, n);
      return [n, at(mean + 2 * side * sd, setup)];
    });
  return [...edge(1), ...edge(-1).reverse()];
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
  const first = smallestSample(setup.experiment);
  const band = bandOf(setup, first, ruler);
  const ghostBand = ghost ? bandOf(ghost.model.setup, first, ruler) : [];
  const heights = [...band, ...ghostBand].map(([, height]) => height);
  const [low, high] = [Math.min(truth, ...heights), Math.max(truth, ...heights)];
  const range = rangeAround(padded([low, high], 1 / 12), setup, 0.03);
  const paths = (picture?.paths ?? []).map((path) =>
    path.map(({ n, statistic }): Point => [n, at(estimate(setup.estimator, statistic, n))]),
  );
  const isBiased = setup.estimator.pull !== 0;

  return (
    <SeriesChart
      name="The estimates of growing samples"
      x={sizeAxis([first, PATH_LENGTH])}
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
