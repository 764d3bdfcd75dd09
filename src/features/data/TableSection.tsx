import { useMemo, type ReactNode } from 'react';
import type { Values } from '../../scenario/spec';
import { useLab } from '../../store/store';
import type { Choices } from '../../tables/reading';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons } from '../../ui/controls/Group';
import { Note } from '../../ui/Text';
import { ColumnSelect } from './ColumnSelect';
import { useCurrentUse, type Attempt } from './desk';
import type { Intake } from '../../panels/intake';
import { read, readAndShow } from './loading';
import { TableView, type View } from './TableView';

function Check({
  isOn,
  isLocked,
  onChange,
  children,
}: {
  isOn: boolean;
  isLocked?: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isLocked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

function Settings({
  latest: { table, outline, choices },
  intake,
}: {
  latest: Attempt;
  intake: Intake<Values>;
}): ReactNode {
  const { sheets, sheet, names, usable, hasHeader } = outline;
  const change = (changes: Choices): void =>
    void read(table, { ...choices, endsInTotal: undefined, ...changes });
  const columns = choices.columns ?? [];
  const most = intake.kind === 'numbers' ? intake.maxColumns : 1;
  return (
    <div className="table-settings">
      {sheets.length > 1 && (
        <Select
          input={{ label: 'Sheet', options: Object.fromEntries(sheets.entries()) }}
          value={String(sheet)}
          onChange={(index) => void read(table, { sheet: Number(index) })}
        />
      )}
      {most === 1 && usable.length > 0 && (
        <ColumnSelect
          names={names}
          usable={usable}
          value={columns[0]}
          onChange={(column) => change({ columns: [column], swapsSides: false })}
        />
      )}
      {most > 1 && usable.length > 0 && (
        <div role="group" aria-label="Columns">
          <b>Columns</b>
          {usable.map((column) => (
            <Check
              key={column}
              isOn={columns.includes(column)}
              isLocked={columns.length === most && !columns.includes(column)}
              onChange={(isOn) =>
                change({
                  columns: usable.filter((other) => (other === column ? isOn : columns.includes(other))),
                })
              }
            >
              {names[column]}
            </Check>
          ))}
        </div>
      )}
      {!table.dataset && (
        <Check isOn={hasHeader} onChange={(isOn) => change({ hasHeader: isOn })}>
          It has a header
        </Check>
      )}
      {intake.kind === 'flips' && (
        <Check isOn={choices.swapsSides ?? false} onChange={(isOn) => change({ swapsSides: isOn })}>
          Swap heads and tails
        </Check>
      )}
    </div>
  );
}

/** The loaded table: what was taken from it, how to take something else, and the table itself. */
export function TableSection({ latest, intake }: { latest: Attempt; intake: Intake<Values> }): ReactNode {
  const { table, outline, choices } = latest;
  const isReadHere = useLab((state) => state.panel === latest.panel);
  const use = useCurrentUse();
  const isInUse = use?.table === table;
  const view = useMemo(
    (): View => ({
      ...outline,
      rows: (start, end) => table.rows(start, end),
      csv: (start, end) => table.csv(start, end),
    }),
    [table, outline],
  );
  return (
    <section>
      <h3>From {table.name}</h3>
      {isInUse && <p>Took {use.summary}.</p>}
      {isInUse && use.notes.length > 0 && <Note>{use.notes.join(' ')}</Note>}
      {!isInUse && (
        <Buttons>
          <Button onClick={() => void readAndShow(table, isReadHere ? choices : undefined)}>
            Use it on this panel
          </Button>
        </Buttons>
      )}
      {isReadHere && <Settings latest={latest} intake={intake} />}
      {!isReadHere && isInUse && (
        <Buttons>
          <Button onClick={() => void read(table, use.choices)}>Change what is taken</Button>
        </Buttons>
      )}
      <TableView view={view} marked={isReadHere ? choices.columns : undefined} />
    </section>
  );
}
