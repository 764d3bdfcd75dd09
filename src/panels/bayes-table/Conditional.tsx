import type { ReactNode } from 'react';
import { Block, Head, Table } from '../../ui/Figure';
import { Note } from '../../ui/Text';
import type { Tone } from '../../ui/tone';
import type { Props } from './model';
import { decimal, outcomeOf, percentOf } from './wording';

/** The chosen row or column, rescaled, beside the marginal that it would equal under independence. */
export function Conditional({ model: { slice, names, clues, prior, marginal, flaw } }: Props): ReactNode {
  if (!slice || flaw)
    return (
      <Block title="A conditional distribution">
        <Note>
          {flaw ?? 'Choose a row or column of the joint table, and it is rescaled here to sum to 1.'}
        </Note>
      </Block>
    );
  const { isRow, at, conditional } = slice;
  const { outcomes, name } = clues[0]!;
  const given = isRow ? names[at]! : outcomeOf(clues.length, name, outcomes[at]!);
  const tone = isRow ? 'data' : 'posterior';
  const cell = (shares: typeof prior, index: number, color: Tone): ReactNode => (
    <td
      data-tone={color}
      className="with-bar"
      style={{ backgroundSize: `${100 * shares[index]!.value}% 0.2rem` }}
    >
      {percentOf(shares, index)}
    </td>
  );
  return (
    <Block
      title={`Given ${given}`}
      hint={
        conditional &&
        `The ${isRow ? 'row' : 'column'} over its sum, ${decimal((isRow ? prior : marginal)[at]!)}. Under independence it would equal the marginal.`
      }
    >
      {conditional ? (
        <Table label={`The distribution given ${given}`}>
          <Head names={[null, 'Conditional', 'Marginal']} tones={[undefined, tone, 'prior']} />
          <tbody>
            {(isRow ? outcomes : names).map((label, index) => (
              <tr key={index}>
                <th scope="row">{label}</th>
                {cell(conditional, index, tone)}
                {cell(slice.marginal, index, 'prior')}
              </tr>
            ))}
          </tbody>
        </Table>
      ) : (
        <Note>It is undefined: {given} has probability 0, so there is nothing to rescale.</Note>
      )}
    </Block>
  );
}
