import type { ReactNode } from 'react';
import { clamp, times } from '../../math/arrays';
import { chance, whole } from '../../ui/format';
import { ResultTable } from '../../ui/ResultTable';
import type { Tone } from '../../ui/tone';
import type { Model } from './model';
import { textFromLog, pointText } from './wording';

const MAX_ROWS = 9;
const SAMPLED_ROWS = 5;

/** Every point of a small grid. Of a larger one, evenly spaced points about the posterior's peak. */
function rowsOf({ points, step, posterior, prior }: Model): number[] {
  const { length } = points;
  if (length <= MAX_ROWS) return times(length, (i) => i);
  const { masses, sd } = posterior ?? prior;
  const stride = clamp(Math.round(sd / step), 1, Math.floor((length - 1) / (SAMPLED_ROWS - 1)));
  const span = stride * (SAMPLED_ROWS - 1);
  const first = clamp(masses.indexOf(Math.max(...masses)) - span / 2, 0, length - 1 - span);
  return times(SAMPLED_ROWS, (row) => first + row * stride);
}

export function rowsHint({ points: { length } }: Model): string {
  return length <= MAX_ROWS ? 'Each point is a hypothesis.' : `${SAMPLED_ROWS} of its ${whole(length)} rows.`;
}

export function BayesTable({ model, isNarrow }: { model: Model; isNarrow: boolean }): ReactNode {
  const { points, prior, update, posterior } = model;
  // The small numbers of a fine grid leave a narrow table no room for the products.
  const hasProducts = !isNarrow || points.length <= MAX_ROWS;
  const shown = <T,>(cells: T[]): T[] => (hasProducts ? cells : cells.toSpliced(-2, 1));
  const rowAt = (i: number): string[] => {
    const logs = update?.rowAt(i);
    return [
      pointText(model, points[i]!),
      textFromLog(Math.log(prior.masses[i]!)),
      logs ? textFromLog(logs.likelihood) : '—',
      logs ? textFromLog(logs.product) : '—',
      posterior ? posteriorText(model, i) : '—',
    ];
  };
  const sums = ['Sum', '1', '', update ? textFromLog(update.logEvidence) : '—', posterior ? '1' : '—'];
  return (
    <ResultTable
      label="Prior, likelihood and posterior at points of the grid"
      head={shown(['θ', 'Prior', 'Likelihood', 'Product', 'Posterior'])}
      rows={[...rowsOf(model).map(rowAt), sums].map(shown)}
      tones={shown<Tone | undefined>(['prior', 'data', undefined, 'posterior'])}
    />
  );
}

/** Only an impossible point shows as 0, and only a certain one as 1. */
function posteriorText({ update, posterior }: Model, i: number): string {
  const { masses } = posterior!;
  return masses[i]! < 0.5
    ? textFromLog(update!.rowAt(i).posterior)
    : chance(masses[i]!, posterior!.outside(i));
}
