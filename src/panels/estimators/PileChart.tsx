import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { density } from '../../math/distributions/distribution';
import { gaussian } from '../../math/distributions/gaussian';
import { probabilityBetween } from '../../math/distributions/summaries';
import { estimate, samplingMoments } from '../../math/simulation/estimators';
import { binsFor, FEW_RUNS, type Pile } from '../../math/simulation/pile';
import { niceRange, type Point, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Bars, Dots } from '../../ui/chart/marks';
import { aroundPeak } from '../../ui/chart/sampleCurve';
import { plural, sig } from '../../ui/format';
import { mistakeLines, Simulated, type Caption } from './marks';
import { simulatedMoments, type Model, type Props } from './model';
import { rangeAround, rulerOf, type Ruler } from './ruler';
import type { Setup } from './setup';
import { estimateText } from './wording';

/** Bar i is centered on start + i · step. Heights are densities, or shares for a count, except that few samples stand `each` high apiece. */
interface Heap {
  start: number;
  step: number;
  each: number;
  heights: number[];
}

function heapOf({ n, runs, low, width, counts }: Pile, setup: Setup, { at }: Ruler): Heap {
  const perStatistic = (n + setup.estimator.extra) / setup.unit;
  const step = width / perStatistic;
  const each = 1 / Math.max(runs, FEW_RUNS) / (setup.experiment.isCount ? 1 : step);
  const start = at(estimate(setup.estimator, low + width / 2, n), setup);
  return { start, step, each, heights: Array.from(counts, (count) => count * each) };
}

function outlineOf({ start, step, heights }: Heap): Point[] {
  const [first, last] = [heights.findIndex(Boolean), heights.findLastIndex(Boolean)];
  return times(last - first + 2, (i) => first + i).flatMap((bin): Point[] => [
    [start + (bin - 0.5) * step, heights[bin - 1] ?? 0],
    [start + (bin - 0.5) * step, heights[bin] ?? 0],
  ]);
}

/** The truth, the bulk of the estimates, and the longer tail of a small sample's spread. */
function extentOf({ setup }: Model, n: number, { at }: Ruler): number[] {
  const { isCount, truth } = setup.experiment;
  const { mean, sd } = samplingMoments(setup.experiment, setup.estimator, n);
  if (isCount && n <= 100) return [-1, 2];
  const half = Math.max(4 * sd, isCount ? 3 / (n + setup.estimator.extra) : 0);
  const margin = Math.abs(mean - truth) / 10;
  return [truth - margin, truth + margin, mean - half, mean + half].map((value) => at(value, setup));
}

function domainOf({ values, model }: Props, ruler: Ruler): Range {
  const { ghost } = ruler;
  const places = [
    ...extentOf(model, values.n, ruler),
    ...(ghost ? extentOf(ghost.model, ghost.values.n, ruler) : []),
  ];
  return rangeAround(places, model.setup, 0.6 / values.n);
}

/** What theory says of the pile: marks, and their greatest height. */
interface Theory {
  curve?: Curve;
  dots: Point[];
  peak: number;
}

/** The binomial probability of the counts that each bar holds. */
function countTheory({ values: { n, runs }, model: { setup } }: Props): Theory {
  const { experiment, estimator } = setup;
  const { low, width, counts } = binsFor(experiment, n, runs);
  const { mean, sd } = experiment.moments(n);
  const heads = experiment.distribution(n)!;
  const dots = times(counts.length, (bin) => low + (bin + 0.5) * width)
    .filter((middle) => Math.abs(middle - mean) < 4 * sd + 3 * width)
    .map((middle): Point => [
      estimate(estimator, middle, n),
      width === 1
        ? density(heads, middle)
        : probabilityBetween(heads, middle - (width - 1) / 2, middle + (width - 1) / 2),
    ]);
  const peak = Math.max(...dots.map(([, height]) => height));
  return { dots: dots.filter(([, height]) => height > peak / 1000), peak };
}

/** The exact density. Where a mean has no familiar one, the Gaussian that the central limit theorem gives it. */
function densityTheory({ values: { n }, model: { setup } }: Props, ruler: Ruler): Theory {
  const { experiment, estimator, target, unit } = setup;
  const { mean, sd } = samplingMoments(experiment, estimator, n);
  const exact = experiment.distribution(n);
  const [center, spread] = [ruler.at(mean), unit * sd];
  if (!exact && !target.isAverage) return { dots: [], peak: 0.4 / spread };
  const statistic = exact ?? gaussian(experiment.moments(n).mean, experiment.moments(n).sd);
  const perStatistic = (n + estimator.extra) / unit;
  const f = (x: number): number =>
    density(statistic, (x - ruler.at(0)) * perStatistic - estimator.added) * perStatistic;
  const label = exact ? 'Exact distribution' : 'Gaussian limit';
  return {
    curve: {
      f,
      focus: aroundPeak(center, spread),
      tone: 'posterior',
      label,
      labelNear: center + 1.6 * spread,
    },
    dots: [],
    peak: Math.max(...[0, 0.3, 0.6].map((z) => f(center - z * spread))),
  };
}

function keyOf({ experiment, target }: Setup, n: number): string {
  if (experiment.distribution(n)) return '; blue is the exact shape';
  return target.isAverage ? '; blue is their shape for large N' : '';
}

function Estimates({ heap, pile, newest }: { heap: Heap; pile: Pile; newest: number }): ReactNode {
  const { start, step, each, heights } = heap;
  if (pile.runs > FEW_RUNS) return <Bars {...{ start, step, heights }} tone="data" look="light" gap={0.1} />;
  const dot = (bin: number, level: number): Point => [start + bin * step, (level + 0.5) * each];
  const points = Array.from(pile.counts).flatMap((count, bin) => times(count, (level) => dot(bin, level)));
  const count = pile.counts[newest];
  return (
    <>
      <Dots points={points} tone="data" size={0.3} />
      <Dots points={count ? [dot(newest, count - 1)] : []} tone="ink" shape="ring" size={0.5} />
    </>
  );
}

export function pileCaption({ values, model }: Props): Caption {
  const { exact, simulated, setup } = model;
  const exactMark = keyOf(setup, values.n);
  return {
    title: `Estimates from ${plural(values.runs, 'sample')}`,
    hint:
      values.runs > FEW_RUNS
        ? `Each sample gives one estimate. Bars count where they land${exactMark}.`
        : `Each dot is one sample’s estimate, and the newest is ringed${exactMark}.`,
    description: `The estimates center on ${estimateText(exact.mean, model)}, with a standard deviation of ${sig(exact.sd)}.${simulated ? ` Those drawn average ${estimateText(simulated.mean, model)}.` : ''}`,
  };
}

export function PileChart(props: Props): ReactNode {
  const { values, model } = props;
  const { setup, picture, isStale } = model;
  const ruler = rulerOf(props);
  const { ghost } = ruler;
  const pile = picture?.pile.runs ? picture.pile : null;
  const heap = pile && heapOf(pile, setup, ruler);
  const ghostPile = ghost?.model.isStale ? null : ghost?.model.picture?.pile;
  const ghostHeap = ghost && ghostPile?.runs ? heapOf(ghostPile, ghost.model.setup, ruler) : null;
  const { isCount } = setup.experiment;
  const { curve, dots, peak } = isCount ? countTheory(props) : densityTheory(props, ruler);
  const tallest = Math.max(peak, ...(heap?.heights ?? []), ...(ghostHeap?.heights ?? []));
  const isFew = values.runs <= FEW_RUNS;
  const top = niceRange(0, Math.max(1.12 * tallest, isFew ? 1.4 * peak : 0), 8)[1];
  const average = ruler.averageOf(setup)(values.n);
  const isBiased = model.exact.bias !== 0;

  return (
    <Chart
      x={{ domain: domainOf(props, ruler), label: ruler.label }}
      y={{
        domain: [0, top],
        ...(isFew ? { ticks: [] } : { label: isCount ? 'Probability of each bar' : 'Density' }),
      }}
    >
      <Simulated isStale={isStale}>
        {heap && (
          <Estimates heap={heap} pile={pile} newest={Math.floor((pile.newest - pile.low) / pile.width)} />
        )}
        {pile && (
          <Dots
            points={[[ruler.at(simulatedMoments(pile, setup).mean), 0]]}
            tone="data"
            shape="triangle"
            size={0.42}
          />
        )}
      </Simulated>
      <Dots points={dots} tone="posterior" shape="diamond" size={dots.length > 20 ? 0.2 : 0.28} />
      <Curves
        curves={[
          ghost &&
            ghostHeap && {
              points: outlineOf(ghostHeap),
              tone: 'ghost',
              line: 'solid',
              weight: 'thin',
              label: ghost.label,
            },
          curve,
          ...mistakeLines(props, ruler, 'x'),
          {
            atX: average,
            tone: 'posterior',
            label: isBiased ? `Average ${estimateText(model.exact.mean, model)}` : undefined,
          },
          { atX: ruler.truth, tone: 'ink', line: 'dashed', label: isBiased ? 'Truth' : 'Average = truth' },
        ]}
      />
    </Chart>
  );
}
