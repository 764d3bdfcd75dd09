import type { ReactNode } from 'react';
import { clamp, times } from '../../math/arrays';
import { Head, Table } from '../../ui/Figure';
import { chance, whole } from '../../ui/format';
import type { Model } from './model';
import { fromLog, pointText } from './wording';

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
  return (
    <Table label="Prior, likelihood and posterior at points of the grid">
      <Head names={['θ', 'Prior', 'Likelihood', ...(hasProducts ? ['Product'] : []), 'Posterior']} />
      <tbody>
        {rowsOf(model).map((i, row) => {
          const log = update && update.offset + update.logs[i]!;
          return (
            <tr key={row}>
              <th scope="row">{pointText(model, points[i]!)}</th>
              <td data-tone="prior">{fromLog(Math.log(prior.masses[i]!))}</td>
              <td data-tone="data">{log === null ? '—' : fromLog(log)}</td>
              {hasProducts && <td>{log === null ? '—' : fromLog(log + Math.log(prior.masses[i]!))}</td>}
              <td data-tone="posterior">{posterior ? posteriorText(model, i) : '—'}</td>
            </tr>
          );
        })}
        <tr>
          <th scope="row">Sum</th>
          <td data-tone="prior">1</td>
          <td />
          {hasProducts && <td>{update ? fromLog(update.logEvidence) : '—'}</td>}
          <td data-tone="posterior">{posterior ? 1 : '—'}</td>
        </tr>
      </tbody>
    </Table>
  );
}

/** Only an impossible point shows as 0, and only a certain one as 1. */
function posteriorText({ prior, update, posterior, points }: Model, i: number): string {
  const mass = posterior!.masses[i]!;
  if (mass < 0.5)
    return fromLog(Math.log(prior.masses[i]!) + update!.offset + update!.logs[i]! - update!.logEvidence);
  const before = i > 0 ? posterior!.tails(points[i - 1]!).below : 0;
  return chance(mass, before + posterior!.tails(points[i]!).above);
}
