import type { ReactNode } from 'react';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { short, sig } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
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
  const { n, fit, moments, sum, sumOfSquares, shortfall } = props.model;
  const maximum = fit && fit.logLikelihood;
  const why = 'no points yet';
  return (
    <>
      <Fold title="All the numbers">
        <Readouts>
          <Row
            label="Log-likelihood at the maximum"
            name="log-likelihood"
            value={maximum}
            text={showLog(maximum)}
            why={why}
          />
          <Row label="Your guess falls short of it by" value={shortfall} why={why} />
          <Row label="Standard deviation of the best fit" value={fit && fit.sd} why={why} />
          <Row
            label={
              <>
                Sufficient statistic <Sym>Σx</Sym>
              </>
            }
            name="sum"
            value={sum}
            text={short(sum, 12)}
          />
          <Row
            label={
              <>
                Sufficient statistic <Sym>Σx²</Sym>
              </>
            }
            name="sum-of-squares"
            value={sumOfSquares}
            text={short(sumOfSquares, 12)}
          />
          <Row
            label="Sum of squared distances from the mean"
            value={moments.squares}
            text={short(moments.squares, 8)}
          />
        </Readouts>
      </Fold>
      {n > 0 && n <= MAX_LISTED && <Terms {...props} />}
    </>
  );
}
