import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { short, sig } from '../../ui/format';
import { ResultTable } from '../../ui/ResultTable';
import type { Props } from './model';
import { showLog } from './wording';

/** A longer table would slow each step of a drag, and no one would read it. */
const MAX_LISTED = 20;

export function Details({ model: { n, terms, guess } }: Props): ReactNode {
  if (n === 0 || n > MAX_LISTED) return null;
  return (
    <Fold title="The terms as a table">
      <ResultTable
        label="Each point’s term in your guess’s log-likelihood"
        head={['Point', 'Density under your guess', 'Its log']}
        rows={terms.map(({ x, density, log }) => [
          short(x, 15),
          density > 0 ? sig(density) : 'almost 0',
          showLog(log),
        ])}
      >
        <tr>
          <th scope="row" colSpan={2}>
            Sum
          </th>
          <td data-tone="posterior">{showLog(guess.logLikelihood)}</td>
        </tr>
      </ResultTable>
    </Fold>
  );
}
