import type { ReactNode } from 'react';
import type { Weight } from '../../math/bayes/weight';
import { Block, Table } from '../../ui/Figure';
import { percent } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em, Note } from '../../ui/Text';
import { editing, withClue } from './edits';
import type { Props } from './model';
import { decimal } from './wording';

/** A cell within this factor of independence is marked as neither above nor below it. */
const LOG_NEAR = 1e-9;

function markOf(cell: Weight, independent: Weight): string {
  if (cell.log > independent.log + LOG_NEAR) return '▲';
  return cell.log < independent.log - LOG_NEAR ? '▼' : '=';
}

/** The first clue's joint distribution with both marginals, each cell beside what independence would give. */
export function JointTable({ model, set, readout, mistake }: Props): ReactNode {
  const { names, clues, joint, marginal, prior, slice, flaw } = model;
  const { outcomes, name: clueName } = clues[0]!;
  const largest = Math.max(...joint.flat().map(({ value }) => value)) || 1;
  const isChosen = (isRow: boolean, at: number): boolean => slice?.isRow === isRow && slice.at === at;
  const sliced = (isSliced: boolean): string | undefined => (isSliced ? 'sliced' : undefined);
  // Choosing a column is taking it as the first observation.
  const choose = (isRow: boolean, at: number): unknown =>
    set(
      isRow
        ? { given: 'hypothesis', hypothesis: at + 1 }
        : editing((table) => withClue(table, 0, ({ seen }) => ({ seen: [at, ...seen.slice(1)] })), {
            given: 'outcome',
          }),
    );
  const header = (isRow: boolean, name: string, at: number): ReactNode => (
    <th key={at} scope={isRow ? 'row' : 'col'} className={sliced(isChosen(isRow, at))}>
      <button
        type="button"
        data-tone={isRow ? 'ink' : 'data'}
        aria-current={isChosen(isRow, at) || undefined}
        onClick={() => choose(isRow, at)}
      >
        {name}
      </button>
    </th>
  );
  return (
    <Block
      description="A table of the chance of each hypothesis together with each outcome, and both marginals."
      title={`Joint distribution${clues.length > 1 ? ` with ${clueName}` : ''}, before anything is seen`}
      hint="Bars are chances, ▲&nbsp;above or ▼&nbsp;below what independence would give."
      instruction="Click a name to condition."
    >
      <Table label="Joint distribution of the hypothesis and the outcome">
        <thead>
          <tr>
            <td data-tone="muted">{model.table.clues[0]!.name && clueName}</td>
            {outcomes.map((outcome, y) => header(false, outcome, y))}
            <th scope="col">Marginal</th>
          </tr>
        </thead>
        <tbody>
          {joint.map((row, h) => (
            <tr key={h}>
              {header(true, names[h]!, h)}
              {row.map((cell, y) => {
                const independent = model.independentAt(h, y);
                return (
                  <td key={y} className={sliced(isChosen(true, h) || isChosen(false, y))}>
                    <span className="share" style={{ height: `${(90 * cell.value) / largest}%` }} />
                    <Readout {...readout(`joint-${h + 1}-${y + 1}`)} />
                    {!flaw && (
                      <small title="The product of the two marginals">{`${markOf(cell, independent)} ${decimal(independent)}`}</small>
                    )}
                  </td>
                );
              })}
              <td className={sliced(isChosen(true, h))} data-tone="prior">
                {decimal(prior[h]!)}
              </td>
            </tr>
          ))}
          <tr data-tone="prior">
            <th scope="row">Marginal</th>
            {marginal.map((_, y) => (
              <td key={y} className={sliced(isChosen(false, y))}>
                <Readout {...readout(`marginal-${y + 1}`)} />
              </td>
            ))}
            <td>{!flaw && 1}</td>
          </tr>
        </tbody>
      </Table>
      {mistake && (
        <Note>
          <Em tone="mistake">{`${mistake.label}: ${percent(mistake.value)}`}</Em>, where the answer is{' '}
          {percent(mistake.answer)}.
        </Note>
      )}
    </Block>
  );
}
