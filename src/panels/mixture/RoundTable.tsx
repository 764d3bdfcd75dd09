import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { Table } from '../../ui/Figure';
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

/** The responsibilities, a row for each point and a column for each component, over the M step's sums and results. */
export function RoundTable({ values, model: { n, k, dimensions, byHand }, readout }: Props): ReactNode {
  const row = (heading: ReactNode, name: (component: number) => string): ReactNode => (
    <tr key={name(1)}>
      <th scope="row">{heading}</th>
      {times(k, (index) => (
        <td key={index}>
          <Readout {...readout(name(index + 1))} {...(!byHand && { why: '·' })} />
        </td>
      ))}
    </tr>
  );
  const of = (symbol: string, i: number): string => (dimensions > 1 ? `${symbol}_${i + 1}` : symbol);
  const deviation = (i: number): string => `(${of('x', i)} − ${of('μ', i)})`;
  const pairs = times(dimensions, (i) => times(i + 1, (j) => [j, i] as const)).flat();
  return (
    <Table label={ROUND_TITLE}>
      <thead>
        <tr>
          <th scope="col">Point</th>
          {times(k, (index) => (
            <th key={index} scope="col" data-tone={categoryTone(index)}>
              <Sym>{`γ_${index + 1}`}</Sym>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="round">
        {times(n, (point) =>
          row(
            coordinates(values.data.columns.map((column) => column[point]!)),
            (component) => `responsibility-${component}-of-${point + 1}`,
          ),
        )}
      </tbody>
      <tbody className="round sums">
        {row(<Sym>N_k = Σ γ</Sym>, (component) => `count-${component}`)}
        {times(dimensions, (i) =>
          row(<Sym>{`Σ γ ${of('x', i)}`}</Sym>, (component) => `sum-${component}-${i + 1}`),
        )}
        {pairs.map(([j, i]) =>
          row(
            <Sym>{`Σ γ ${deviation(j)}${i === j ? '²' : deviation(i)}`}</Sym>,
            (component) => `scatter-${component}-${j + 1}-${i + 1}`,
          ),
        )}
      </tbody>
      <tbody className="round sums">
        {row('New weight', (component) => `new-weight-${component}`)}
        {times(dimensions, (i) =>
          row(
            <>
              New mean <Sym>{of('μ', i)}</Sym>
            </>,
            (component) => `new-mean-${component}-${i + 1}`,
          ),
        )}
        {pairs.map(([j, i]) =>
          row(
            dimensions > 1 ? (
              <>
                New <Sym>{`Σ_${j + 1}${i + 1}`}</Sym>
              </>
            ) : (
              'New variance'
            ),
            (component) => `new-covariance-${component}-${j + 1}-${i + 1}`,
          ),
        )}
      </tbody>
    </Table>
  );
}
