import { useState, type ReactNode } from 'react';
import { Select } from '../../ui/controls/Choices';

/**
 * Past this, a menu in the dialog gets its options only while it is in use, since they are slow to redraw.
 */
const MANY_COLUMNS = 200;

interface ColumnSelectProps {
  name?: string;
  label?: string;
  names: readonly string[];
  /** The columns on offer, if not all. */
  usable?: readonly number[];
  value: number | null | undefined;
  /** What to call no column, where that is a choice. */
  none?: string;
  /** No column is -1. */
  onChange: (column: number) => void;
}

/** An option's value is its header, so that a script can pick by either. */
export function ColumnSelect({
  name,
  label = 'Column',
  names,
  usable,
  value,
  none,
  onChange,
}: ColumnSelectProps): ReactNode {
  const [isInUse, setInUse] = useState(false);
  const isFilled = isInUse || name !== undefined || names.length <= MANY_COLUMNS;
  const offered = new Set(isFilled ? (usable ?? names.keys()) : []).add(value ?? -1);
  const chosen = names[value ?? -1] ?? '';
  const options = Object.fromEntries([
    ...(none !== undefined || chosen === '' ? [['', none ?? 'Choose…']] : []),
    ...names.filter((_, column) => offered.has(column)).map((header) => [header, header]),
  ]) as Record<string, string>;
  return (
    <div
      className="column-select"
      onFocus={() => setInUse(true)}
      onPointerDown={() => setInUse(true)}
      onBlur={() => setInUse(false)}
    >
      <Select
        name={name}
        input={{ label, options }}
        value={chosen}
        onChange={(header) => (header || none) && onChange(names.indexOf(header))}
      />
    </div>
  );
}
