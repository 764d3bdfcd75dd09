import type { ReactNode } from 'react';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { ENCODINGS, NO_COLUMN, SEPARATORS, type Choices } from '../../tables/layout';
import { Select } from '../../ui/controls/Choices';
import { Button } from '../../ui/controls/Group';
import { withColumns, withCrossTable, withSplit } from './choices';
import { ColumnSelect } from './ColumnSelect';
import type { TableReading } from './state';

/** Past this, only the chosen columns have a box, and the rest are in a menu. */
const MAX_BOXES = 24;
const MARKS = { '.': 'Point: 1,234.5', ',': 'Comma: 1.234,5' };
const ARRANGEMENTS = { table: 'In columns', sideways: 'Along lines', list: 'One list' };

interface SettingsProps {
  reading: TableReading;
  onChange: (choices: Choices) => void;
}

interface CheckProps {
  isOn: boolean;
  isLocked?: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}

function Check({ isOn, isLocked, onChange, children }: CheckProps): ReactNode {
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

/** Ticks the columns after the first `fixed` ones, up to `most` in all. */
function ColumnBoxes({
  reading,
  onChange,
  fixed,
  most,
}: SettingsProps & { fixed: number; most: number }): ReactNode {
  const { names, usable, layout } = reading.outline;
  const [kept, ticked] = [layout.columns.slice(0, fixed), layout.columns.slice(fixed)];
  const offered = usable.filter((column) => !kept.includes(column));
  const isFull = layout.columns.length >= most;
  const tick = (column: number, isOn: boolean): void => {
    const columns = isOn
      ? [...ticked, column].sort((a, b) => a - b)
      : ticked.filter((other) => other !== column);
    onChange(withColumns(reading.choices, [...kept, ...columns]));
  };
  const boxes = offered.filter(
    (column, place) => place < (offered.length > MAX_BOXES ? 8 : MAX_BOXES) || ticked.includes(column),
  );
  return (
    <div role="group" aria-label="Columns">
      <b>Columns</b>
      {boxes.map((column) => (
        <Check
          key={column}
          isOn={ticked.includes(column)}
          isLocked={isFull && !ticked.includes(column)}
          onChange={(isOn) => tick(column, isOn)}
        >
          {names[column]}
        </Check>
      ))}
      {boxes.length < offered.length && !isFull && (
        <ColumnSelect
          label="Add"
          names={names}
          usable={offered.filter((column) => !boxes.includes(column))}
          value={null}
          onChange={(column) => tick(column, true)}
        />
      )}
    </div>
  );
}

/** What the panel takes from the table. */
export function ColumnSettings({ reading, onChange }: SettingsProps): ReactNode {
  const { want, choices, outline, table } = reading;
  const { names, usable, layout } = outline;
  const { columns, isCrossTable } = layout;
  const hasFlips = want.kind === 'flips' || (want.kind === 'groups' && want.outcome === 'flips');
  const most = want.kind === 'numbers' ? want.maxColumns : 1;
  const roles = {
    numbers: most > 1 ? [] : ['Column'],
    categories: ['Column'],
    flips: ['Column'],
    'two-way': ['Rows', 'Columns'],
    groups: ['Group', 'Outcome'],
  }[want.kind];
  // A column that is in use in the other role changes places with this one.
  const isUnnamed = columns[0] === NO_COLUMN;
  const mayBeUnnamed = isCrossTable ? want.kind === 'two-way' : want.kind === 'groups';
  const choose = (role: number, column: number): void => {
    if (role === 0 && column === NO_COLUMN) return onChange(withColumns(choices, [NO_COLUMN, ...columns]));
    if (isUnnamed)
      return onChange(
        withColumns(
          choices,
          [...new Set([column, ...columns.slice(1)])].slice(0, isCrossTable ? Infinity : 2),
        ),
      );
    const swapped = columns.map((other) => (other === column ? columns[role] : other));
    swapped[role] = column;
    onChange(
      withColumns(
        choices,
        swapped.filter((other) => other !== undefined),
      ),
    );
  };
  const spare = [...names.keys()].filter((column) => !columns.includes(column));
  const extra = (label: string, part: 'countColumn' | 'classColumn'): ReactNode => (
    <ColumnSelect
      label={label}
      none="None"
      names={names}
      usable={spare}
      value={layout[part]}
      onChange={(column) => onChange({ ...choices, columns, [part]: column < 0 ? null : column })}
    />
  );
  return (
    <div className="table-settings">
      {roles.slice(0, isCrossTable || isUnnamed ? 1 : 2).map((label, role) => (
        <ColumnSelect
          key={label}
          label={label}
          names={names}
          usable={usable}
          none={role === 0 && mayBeUnnamed ? (isCrossTable ? 'Not named' : 'Each column is one') : undefined}
          value={columns[role]}
          onChange={(column) => choose(role, column)}
        />
      ))}
      {most > 1 && <ColumnBoxes reading={reading} onChange={onChange} fixed={0} most={most} />}
      {(isCrossTable || isUnnamed) && (
        <ColumnBoxes
          reading={reading}
          onChange={onChange}
          fixed={1}
          most={isCrossTable ? MAX_CATEGORIES + 1 : 3}
        />
      )}
      {!(isCrossTable && want.kind === 'two-way') &&
        !table.dataset &&
        spare.length > 0 &&
        extra(isCrossTable ? 'Out of' : 'Counts', 'countColumn')}
      {want.kind === 'numbers' &&
        want.takesClasses &&
        !table.dataset &&
        spare.length > 0 &&
        extra('Known classes', 'classColumn')}
      {(want.kind === 'two-way' || want.kind === 'groups') && (
        <Check isOn={isCrossTable} onChange={(isOn) => onChange(withCrossTable(choices, isOn))}>
          It is already counted
        </Check>
      )}
      {hasFlips && (
        <Check isOn={layout.swapsSides} onChange={(swapsSides) => onChange({ ...choices, swapsSides })}>
          Swap {want.kind === 'groups' ? 'success and failure' : 'heads and tails'}
        </Check>
      )}
    </div>
  );
}

/** How the file is cut into cells, and how those are read. */
export function FileSettings({ reading: { choices, outline }, onChange }: SettingsProps): ReactNode {
  const { missingCode: _, ...unanswered } = choices;
  const { format, sheets, layout, names } = outline;
  const menu = <T extends string>(
    label: string,
    options: Record<T, string>,
    value: T,
    chosen: (value: T) => Choices,
  ): ReactNode => (
    <Select input={{ label, options }} value={value} onChange={(option) => onChange(chosen(option))} />
  );
  const firstColumns = Object.fromEntries(
    names.slice(0, 4).map((_, column) => [column, `Column ${column + 1}`]),
  );
  return (
    <div className="table-settings">
      {sheets.length > 1 &&
        menu('Sheet', Object.fromEntries(sheets.entries()), String(layout.sheet), (sheet) =>
          withSplit(choices, { sheet: Number(sheet) }),
        )}
      {format !== 'workbook' &&
        menu(
          'Separator',
          { [layout.separator]: layout.separator, ...SEPARATORS },
          layout.separator,
          (separator) => withSplit(choices, { separator }),
        )}
      {format === 'text file' &&
        menu('Encoding', ENCODINGS, layout.encoding, (encoding) => ({ ...choices, encoding }))}
      {menu('Decimal mark', MARKS, layout.decimalMark, (decimalMark) => ({ ...choices, decimalMark }))}
      {menu('Values', ARRANGEMENTS, layout.arrangement, (arrangement) => withSplit(choices, { arrangement }))}
      {format !== 'workbook' &&
        layout.headerRows.length > 0 &&
        names.length > 1 &&
        menu('Names start at', firstColumns, String(layout.firstNamedColumn), (column) => ({
          ...choices,
          firstNamedColumn: Number(column),
        }))}
      {'missingCode' in choices && (
        <Button onClick={() => onChange(unanswered)}>
          Missing-value code: {layout.missingCode ?? 'none'}…
        </Button>
      )}
    </div>
  );
}
