import type { ReactNode } from 'react';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { short, sig } from '../../ui/format';
import type { Props } from './model';
import { showLog } from './wording';

/** A longer table would slow each step of a drag, and no one would read it. */
const MAX_LISTED = 20;

function Terms({ model: { terms, guess } }: Props): ReactNode {
  return (
    <Fold title="The terms as a table">
      <Table label="Each point’s term in your guess’s log-likelihood">
        <Head names={['Point', 'Density under your guess', 'Its log']} />
        <tbody>
          {terms.map(({ x, density, log }, index) => (
            <tr key={index}>
              <th scope="row">{short(x, 15)}</th>
              <td>{density > 0 ? sig(density) : 'almost 0'}</td>
              <td>{showLog(log)}</td>
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={2}>
              Sum
            </th>
            <td data-tone="posterior">{showLog(guess.logLikelihood)}</td>
          </tr>
        </tbody>
      </Table>
    </Fold>
  );
}

export function Details(props: Props): ReactNode {
  const { n } = props.model;
  return n > 0 && n <= MAX_LISTED && <Terms {...props} />;
}
