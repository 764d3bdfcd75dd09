import { useMemo, useState, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { clamp, sum } from '../../math/arrays';
import { MIN_CATEGORIES } from '../../scenario/quantities';
import { orRefusal } from '../../scenario/refusal';
import { whenReadable } from '../../ui/controls/calculator';
import { Alert } from '../../ui/Text';
import { AlertsContext, Cell, SheetContext } from './Cell';
import {
  editing,
  HEADER,
  NAMES,
  PRIOR,
  withoutHypothesis,
  withoutOutcome,
  type Place,
  type TableEdit,
} from './edits';
import type { Props } from './model';
import { withPasted } from './paste';
import { moveInSheet } from './sheetKeys';
import { inForm } from './table';
import { sumText } from './wording';

/** In `ch`, with room for the padding. */
function widthFor(names: readonly string[], least: number, most: number): number {
  return clamp(Math.max(...names.map(({ length }) => length)), least, most) + 2;
}

function dividedBy(weights: readonly number[]): string {
  const text = sumText(weights);
  return `${text === '1' ? '=' : '÷'} ${text}`;
}

interface SheetProps extends Pick<Props, 'model' | 'set' | 'isWithheld'> {
  scroller: RefObject<HTMLDivElement | null>;
  isJoint: boolean;
}

/**
 * One clue's numbers and names, as a spreadsheet.
 * Its margins show what the rows and the prior are divided by.
 */
export function Sheet({ model, set, isWithheld, isJoint, scroller }: SheetProps): ReactNode {
  const { names, flaw } = model;
  const clue = isJoint ? 0 : model.shown;
  const table = inForm(model.table, isJoint);
  const { name: clueName, outcomes, weights } = table.clues[clue]!;
  const labels = model.clues[clue]!.outcomes;
  const [alerts, setAlerts] = useState<HTMLElement | null>(null);
  const [pasteFault, setPasteFault] = useState<string>();

  const parts = useMemo(() => {
    const paste = (place: Place, text: string): void =>
      whenReadable(text, () =>
        setPasteFault(orRefusal(() => set(editing((before) => withPasted(before, place, text)))).refusal),
      );
    return { clue, isJoint, set, paste };
  }, [clue, isJoint, set]);

  const remover = (name: string, edit: TableEdit): ReactNode => {
    const remove = ({ detail }: MouseEvent): void => {
      // The next one slides under the pointer, and a double click must not take it too.
      if (detail > 1) return;
      set(editing(edit));
      scroller.current!.focus({ preventScroll: true });
    };
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Remove ${name}`}
        title={`Remove ${name}`}
        onClick={remove}
      >
        ×
      </button>
    );
  };
  const losesRows = names.length > MIN_CATEGORIES;
  // A joint table's sums are its marginals, which a question may ask for.
  const showsSums = !(isJoint && isWithheld);
  const areWhole = weights.every((row) => row.every((weight) => Number.isInteger(weight) && weight < 100));
  const widths = [
    widthFor([...names, model.clues[clue]!.name], 6, table.hypotheses.includes('') ? 12 : 10),
    ...(isJoint ? [] : [names.length > 4 ? 8.5 : 6.5]),
    ...labels.map((label) => widthFor([label], areWhole ? 2 : 5, 10) + (label.length > 2 ? 0.5 : 0)),
    5.5,
    ...(losesRows ? [3.3] : []),
  ];

  return (
    <SheetContext value={parts}>
      <AlertsContext value={alerts}>
        <div ref={scroller} className="spreadsheet" tabIndex={-1} onBlur={() => setPasteFault(undefined)}>
          <table
            aria-label={isJoint ? 'Joint table to edit' : 'Prior and likelihoods'}
            style={{ minWidth: `${sum(widths)}ch` }}
            onKeyDown={moveInSheet}
          >
            <colgroup>
              {widths.map((width, index) => (
                <col key={index} style={{ width: `${width}ch` }} />
              ))}
            </colgroup>
            <thead>
              <tr>
                <td data-tone="muted">
                  <Cell
                    row={HEADER}
                    column={NAMES}
                    value={clueName}
                    label="Name of the clue"
                    placeholder={`Clue ${clue + 1}`}
                  />
                </td>
                {!isJoint && (
                  <th scope="col" className="fixed" data-tone="prior">
                    Prior
                  </th>
                )}
                {outcomes.map((outcome, y) => (
                  <td key={y} data-tone="data">
                    <Cell
                      row={HEADER}
                      column={y}
                      value={outcome}
                      label={`Name of outcome ${y + 1}`}
                      placeholder={`Outcome ${y + 1}`}
                    />
                  </td>
                ))}
                <th scope="col" className="fixed">
                  Sum
                </th>
                {losesRows && <td className="fixed" />}
              </tr>
            </thead>
            <tbody>
              {weights.map((row, h) => (
                <tr key={h}>
                  <td>
                    <Cell
                      row={h}
                      column={NAMES}
                      value={table.hypotheses[h]!}
                      label={`Name of hypothesis ${h + 1}`}
                      placeholder={`Hypothesis ${h + 1}`}
                    />
                  </td>
                  {!isJoint && (
                    <td data-tone="prior">
                      <Cell
                        row={h}
                        column={PRIOR}
                        value={table.prior[h]!}
                        label={`Prior weight of ${names[h]}`}
                      />
                    </td>
                  )}
                  {row.map((weight, y) => (
                    <td key={y}>
                      <Cell
                        row={h}
                        column={y}
                        value={weight}
                        label={`${labels[y]} ${isJoint ? 'and' : 'given'} ${names[h]}`}
                      />
                    </td>
                  ))}
                  <td className="fixed">{showsSums && (isJoint ? sumText(row) : dividedBy(row))}</td>
                  {losesRows && (
                    <td className="fixed">{remover(names[h]!, (before) => withoutHypothesis(before, h))}</td>
                  )}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <td className="fixed">{!isJoint && 'Sum'}</td>
                {!isJoint && <td className="fixed">{dividedBy(table.prior)}</td>}
                {labels.map((label, y) => (
                  <td key={y} className="fixed">
                    {labels.length > MIN_CATEGORIES &&
                      remover(label, (before) => withoutOutcome(before, clue, y))}
                  </td>
                ))}
                <td className="fixed">{isJoint && dividedBy(weights.flat())}</td>
                {losesRows && <td className="fixed" />}
              </tr>
            </tfoot>
          </table>
        </div>
      </AlertsContext>
      <div className="sheet-alerts">
        <div ref={setAlerts} />
        <Alert>{pasteFault && `Nothing was pasted. ${pasteFault}`}</Alert>
      </div>
      <Alert>{flaw}</Alert>
    </SheetContext>
  );
}
