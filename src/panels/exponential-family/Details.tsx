import type { ReactNode } from 'react';
import { Head, Table } from '../../ui/Figure';
import { Fold } from '../../ui/Fold';
import { Readout, Readouts, Row } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
import type { Props } from './model';
import { amount, meanText, statisticOf } from './wording';

const COLUMNS = ['Statistic T', 'η', 'Mean', 'Variance', 'Data’s average', 'ML η'];

export function Details({ values, model }: Props): ReactNode {
  const { coordinates, logPartition, averages, fitted, sample } = model;
  const cell = (value: number | null, name?: string, text = amount(value)): ReactNode => (
    <td>
      <Readout name={name} value={value} text={text} why={averages ? 'not attained' : 'no data'} />
    </td>
  );
  return (
    <Fold title="All the numbers">
      <Table label="Each natural parameter and its statistic">
        <Head names={COLUMNS} />
        <tbody>
          {coordinates.map(({ eta, mean, variance }, i) => (
            <tr key={i}>
              <th scope="row">
                <Sym>{statisticOf(values, i)}</Sym>
              </th>
              {cell(eta, `eta-${i + 1}`)}
              {cell(mean, `mean-statistic-${i + 1}`, meanText(values, mean))}
              {cell(variance, `variance-statistic-${i + 1}`)}
              {cell(averages?.[i] ?? null)}
              {cell(fitted?.coordinates[i]!.eta ?? null, `mle-eta-${i + 1}`)}
            </tr>
          ))}
        </tbody>
      </Table>
      <Readouts>
        <Row
          label="Log normalizer A, for one observation"
          name="log-partition"
          value={logPartition}
          text={amount(logPartition)}
        />
        <Row
          label="Log-likelihood of the data"
          name="log-likelihood"
          value={sample.logLikelihood}
          text={amount(sample.logLikelihood, 6)}
        />
      </Readouts>
    </Fold>
  );
}
