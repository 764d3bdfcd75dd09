import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { Head, Table } from '../../ui/Figure';
import { Readout } from '../../ui/Readout';
import { Sym } from '../../ui/Text';
import { categoryTone } from '../../ui/tone';
import { coordinates } from '../../ui/wording';
import type { Values } from './inputs';
import { showsClasses } from './known';
import { startsFromMine } from './listed';
import { isByHand, type Props } from './model';

export const ROUND_TITLE = 'One round, number by number';

/** From the user's own start, the table stands beside the main figure. Otherwise it folds away below. */
export function isRoundBeside(values: Values): boolean {
  return isByHand(values) && startsFromMine(values) && !showsClasses(values);
}

export function roundHint({ model: { byHand } }: Props): string {
  return byHand
    ? 'The E step’s responsibilities γ, then the M step’s sums and results.'
    : 'The E step fills in each point’s responsibilities γ.';
}

/**
 * The responsibilities, a row for each point and a column for each component,
 * over the M step's sums and results.
 */
export function RoundTable({ values, model: { n, k, dimensions, byHand }, readout }: Props): ReactNode {
  /** A readout's name has K where the component's number goes. */
  const row = (name: string, symbol: string, words = ''): ReactNode => (
    <tr key={name}>
      <th scope="row">
        {words} <Sym>{symbol}</Sym>
      </th>
      {times(k, (index) => (
        <td key={index}>
          <Readout {...readout(name.replace('K', `${index + 1}`))} {...(!byHand && { why: '·' })} />
        </td>
      ))}
    </tr>
  );
  const of = (symbol: string, i: number): string => (dimensions > 1 ? `${symbol}_${i}` : symbol);
  const deviation = (i: number): string => `(${of('x', i)} − ${of('μ', i)})`;
  const columns = times(dimensions, (i) => i + 1);
  const pairs = columns.flatMap((i) => times(i, (j) => [j + 1, i] as const));
  const pointAt = (index: number): string => coordinates(values.data.columns.map((column) => column[index]!));
  return (
    <Table label={ROUND_TITLE}>
      <Head
        names={['Point', ...times(k, (index) => <Sym>{`γ_${index + 1}`}</Sym>)]}
        tones={[undefined, ...times(k, categoryTone)]}
      />
      <tbody className="round">
        {times(n, (index) => row(`responsibility-K-of-${index + 1}`, '', pointAt(index)))}
      </tbody>
      <tbody className="round sums">
        {row('count-K', 'N_k = Σ γ')}
        {columns.map((i) => row(`sum-K-${i}`, `Σ γ ${of('x', i)}`))}
        {pairs.map(([j, i]) =>
          row(`scatter-K-${j}-${i}`, `Σ γ ${deviation(j)}${i === j ? '²' : deviation(i)}`),
        )}
      </tbody>
      <tbody className="round sums">
        {row('new-weight-K', '', 'New weight')}
        {columns.map((i) => row(`new-mean-K-${i}`, of('μ', i), 'New mean'))}
        {dimensions > 1
          ? pairs.map(([j, i]) => row(`new-covariance-K-${j}-${i}`, `Σ_${j}${i}`, 'New'))
          : row('new-covariance-K-1-1', '', 'New variance')}
      </tbody>
    </Table>
  );
}
