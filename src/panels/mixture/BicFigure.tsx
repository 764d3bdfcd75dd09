import { useMemo, type ReactNode } from 'react';
import { times } from '../../math/arrays';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Dots } from '../../ui/chart/marks';
import { SeriesChart } from '../../ui/chart/series/SeriesChart';
import { Figure } from '../../ui/Figure';
import { short } from '../../ui/format';
import { useJob } from '../../ui/job/useJob';
import { lowestBic, type BicPoint, type SweepRequest } from './fitting';
import { REFIT } from './inputs';
import type { Props } from './model';
import { spawn } from './spawn';
import { score } from './wording';

const SWEEP_AT_LEAST = 6;
/** Where the values together are longer, each is given as its excess over the lowest. */
const MAX_LABEL_CHARACTERS = 50;

/** The sweep over K has its own job, which waits for the fit and is no part of any readout. */
export function BicFigure({ values, model, set }: Props): ReactNode {
  const upTo = Math.max(SWEEP_AT_LEAST, values.k);
  const { data, seed } = values;
  const request = useMemo((): SweepRequest => ({ columns: data.columns, seed, upTo }), [data, seed, upTo]);
  const job = useJob<BicPoint[]>(spawn, model.isSettled && model.n > 0 ? request : null);
  const found = job.result ?? job.stale ?? [];
  const best = job.isDone ? lowestBic(found) : undefined;
  const sound = found.filter(({ isCollapsed }) => !isCollapsed);
  const heights = (sound.length > 0 ? sound : found).map(({ bic }) => bic);
  const [low, high] = padded(niceRange(Math.min(...heights), Math.max(...heights)), 0.14);
  const lastK = Math.max(upTo, found.length);
  // A collapsed fit's BIC says nothing, so it waits at the top edge.
  const place = ({ k, bic, isCollapsed }: BicPoint): Point => [
    k,
    isCollapsed && sound.length > 0 ? high : bic,
  ];
  const collapsed = found.filter(({ isCollapsed }) => isCollapsed);
  const lowest = Math.min(...heights);
  const areRelative = score(high).length * lastK > MAX_LABEL_CHARACTERS;
  const labelOf = (one: BicPoint): string => {
    if (one === best) return `Lowest, K = ${one.k}: ${score(one.bic)}`;
    return areRelative && one.bic > lowest ? `+${short(one.bic - lowest, 2)}` : score(one.bic);
  };
  const reading = `BIC is misfit plus a charge for each parameter, so lower is better.${collapsed.length > 0 ? ' A cross marks a collapse.' : ''}`;

  return (
    <Figure
      title="How many components? BIC"
      hint={job.error ? `The plot failed: ${job.error}.` : reading}
      instruction={job.isDone ? 'Click to choose K.' : 'Still fitting…'}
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
              label: labelOf(one),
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
        curves={[{ atX: values.k, tone: 'muted', weight: 'faint' }]}
        onPick={(k) => set({ ...REFIT, k })}
      >
        <Dots
          points={found.filter(({ k }) => k === values.k).map(place)}
          tone="ink"
          shape="ring"
          size={0.48}
        />
      </SeriesChart>
    </Figure>
  );
}
