import type { ReactNode } from 'react';
import { memoByObject } from '../../math/memo';
import { priceOfComponent } from '../../math/mixture/component';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Dots } from '../../ui/chart/marks';
import type { Series } from '../../ui/chart/series/series';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { Figure } from '../../ui/Figure';
import { short } from '../../ui/format';
import type { Fitted } from './fitting';
import type { Model, Props, Run } from './model';
import { SINGLE } from './view';
import { score } from './wording';

const TITLE = 'Log-likelihood, step by step';
const MAX_OTHER_STARTS = 6;

/** Level during an E step, and rising during an M step. */
function stairs(logLikelihoods: readonly number[]): Point[] {
  return logLikelihoods
    .flatMap((height, round): Point[] => [
      [2 * round, height],
      [2 * round + 1, height],
    ])
    .slice(0, -1);
}

/** What stays the same from step to step. */
const backdropOf = memoByObject(({ path, starts, start, single }: Fitted) => {
  const heights = path.map(({ logLikelihood }) => logLikelihood);
  const others = starts.filter((one) => one.start !== start && !one.isCollapsed).slice(0, MAX_OTHER_STARTS);
  const levels = [
    ...heights.slice(1),
    single.logLikelihood,
    ...others.map((one) => one.logLikelihoods.at(-1)!),
  ];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  // The starting guess can be so poor that it would flatten the rest of the climb.
  // It then waits at the bottom edge.
  const bottom = Math.max(Math.min(low, heights[0]!), low - (0.4 * (high - low) || Infinity));
  const line = stairs(heights);
  const series: Series[] = [
    ...others.map((one): Series => ({
      points: stairs(one.logLikelihoods.slice(0, heights.length + 1)).map((at) => ({ at })),
      tone: 'muted',
      weight: 'faint',
    })),
    { points: line.map((at) => ({ at, reading: `Step ${at[0]}: ${score(at[1])}` })), tone: 'posterior' },
  ];
  return {
    line,
    series,
    curves: [{ atY: single.logLikelihood, ...SINGLE }],
    domain: padded(niceRange(bottom, high, 10), 0.06),
    hint: others.length > 0 ? 'Faint lines are other starts.' : 'No step lowers it.',
  };
});

/**
 * Why EM stops where it does.
 * It stands while the next fit is on its way, so that the figures keep their size.
 */
function endingOf({ fitted: { lastGain } }: Run, { n, dimensions }: Model): string {
  return lastGain === null
    ? 'EM stops once it levels off.'
    : `It ends at a crawl, gaining ${short(lastGain, 1)} a round where BIC asks ${short(priceOfComponent(dimensions, n), 2)} of a component.`;
}

export function ClimbFigure({ model, set }: Props): ReactNode {
  const { run, isLarge, isSettled, picture } = model;
  if (!run)
    return (
      <Figure title={TITLE} hint="There is no fit yet." description="The chart is empty.">
        {null}
      </Figure>
    );
  const { fitted, step, logLikelihood } = run;
  const { line, series, curves, domain, hint } = backdropOf(fitted);
  const isEstimate = isLarge && step === null;
  const height = Math.max(domain[0], isEstimate ? line.at(-1)![1] : logLikelihood);
  return (
    <Figure
      title={TITLE}
      hint={`${isEstimate ? 'On a subsample; the fit is finished on every row.' : hint} ${endingOf(run, model)}`}
      description={`It climbs from ${score(line[0]![1])} and is now ${score(logLikelihood)}.`}
    >
      <SeriesChart
        name="Log-likelihood at each step"
        x={{ domain: [0, fitted.lastStep], whole: true }}
        y={{ domain }}
        series={series}
        curves={curves}
        isStale={picture.isStale || (!isSettled && !isLarge)}
        onPick={(picked) => set({ step: picked < fitted.lastStep ? picked : null })}
      >
        <Dots points={[[step ?? fitted.lastStep, height]]} tone="posterior" size={0.38} />
      </SeriesChart>
    </Figure>
  );
}
