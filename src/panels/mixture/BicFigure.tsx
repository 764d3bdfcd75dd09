import { useMemo, useState, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Dots } from '../../ui/chart/marks';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { Figure } from '../../ui/Figure';
import { JobProgress } from '../../ui/job/JobProgress';
import { useJob, type Job } from '../../ui/job/useJob';
import { BicLabels } from './BicLabels';
import { lowestBic, type BicPoint, type SweepRequest } from './sweep';
import { REFIT } from './inputs';
import type { Props } from './model';
import { spawn } from './spawn';
import { score } from './wording';

const SWEEP_AT_LEAST = 6;

/**
 * The sweep over K has its own job, which is no part of any readout.
 * With many rows it waits for the first fit.
 */
function useSweep(
  { values: { data, seed }, model }: Props,
  upTo: number,
): { job: Job<BicPoint[]>; isWaiting: boolean } {
  const { columns } = data;
  const request = useMemo((): SweepRequest => ({ columns, seed, upTo }), [columns, seed, upTo]);
  const [fitted, setFitted] = useState<object>();
  if (model.isLarge && model.isSettled && !model.isStopped && fitted !== columns) setFitted(columns);
  const isWaiting = model.n === 0 || (model.isLarge && fitted !== columns);
  return { job: useJob<BicPoint[]>(spawn, isWaiting ? null : request), isWaiting };
}

/**
 * The fit on screen had a fuller search than the sweep,
 * so where it is the best of all starts, it stands for its K.
 */
function withFit(
  found: readonly BicPoint[],
  { values, model: { k, bic, gaussians, isSettled, isStopped } }: Props,
): readonly BicPoint[] {
  if (bic === null || !isSettled || isStopped || values.start !== null || values.step !== null) return found;
  const isCollapsed = gaussians!.some(({ flat }) => flat > 0);
  return found.map((one) => (one.k === k ? { k, bic, isCollapsed } : one));
}

export function BicFigure(props: Props): ReactNode {
  const { model, set } = props;
  const upTo = Math.max(SWEEP_AT_LEAST, model.k);
  const { job, isWaiting } = useSweep(props, upTo);
  const found = job.result ? withFit(job.result, props) : (job.stale ?? []);
  const isFinished = job.isDone && !job.isStopped && !isWaiting;
  const best = isFinished ? lowestBic(found) : undefined;
  const sound = found.filter(({ isCollapsed }) => !isCollapsed);
  const heights = (sound.length > 0 ? sound : found).map(({ bic }) => bic);
  const [low, high] = padded(niceRange(Math.min(...heights), Math.max(...heights), 40), 0.28);
  const lastK = Math.max(upTo, found.length);
  // A collapsed fit's BIC says nothing, so it waits under the top edge.
  const place = ({ k, bic, isCollapsed }: BicPoint): Point => [
    k,
    isCollapsed && sound.length > 0 ? high - 0.08 * (high - low) : bic,
  ];
  const collapsed = found.filter(({ isCollapsed }) => isCollapsed);
  const reading = `Misfit plus a charge for each parameter, from a quick search. Lower is better.${collapsed.length > 0 ? ' A cross marks a collapse.' : ''}`;

  return (
    <Figure
      title="How many components? BIC"
      hint={job.error ? `The plot failed: ${job.error}.` : reading}
      tools={<JobProgress job={job} />}
      instruction={isWaiting ? 'It waits for a fit.' : 'Click to choose K.'}
      description={
        best
          ? `BIC is lowest at K = ${best.k}. ${sound.map(({ k, bic }) => `K = ${k}: ${score(bic)}.`).join(' ')}`
          : 'No K has been chosen by BIC.'
      }
    >
      <SeriesChart
        name="BIC for each K"
        x={{ domain: [0.5, lastK + 0.5], ticks: times(lastK, (i) => i + 1) }}
        y={{ domain: [low, high], ...(found.length < 2 && { ticks: [] }) }}
        isStale={job.result === null}
        series={[
          {
            tone: 'posterior',
            weight: 'thin',
            dots: 'circle',
            points: sound.map((one) => ({
              at: place(one),
              reading: `K = ${one.k}: ${score(one.bic)}`,
            })),
          },
          {
            tone: 'mistake',
            dots: 'cross',
            isScatter: true,
            points: collapsed.map((one) => ({ at: place(one), reading: `K = ${one.k} collapsed` })),
          },
        ]}
        onPick={(k) => set({ ...REFIT, k })}
      >
        <Dots
          points={found.filter(({ k }) => k === model.k).map(place)}
          tone="ink"
          shape="ring"
          size={0.48}
        />
        <BicLabels sound={sound} best={best} />
      </SeriesChart>
    </Figure>
  );
}
