import type { ReactNode } from 'react';
import { Select } from '../../ui/controls/Choices';

interface ColumnSelectProps {
  name?: string;
  names: readonly string[];
  /** The columns on offer, if not all. */
  usable?: readonly number[];
  value: number | undefined;
  onChange: (column: number) => void;
}

/** An option's value is its header, so that a script can pick by either. */
export function ColumnSelect({ name, names, usable, value, onChange }: ColumnSelectProps): ReactNode {
  const headers = names.filter((_, column) => usable?.includes(column) ?? true);
  const options = Object.fromEntries([
    ...(value === undefined ? [['', 'Choose…']] : []),
    ...headers.map((header) => [header, header]),
  ]) as Record<string, string>;
  return (
    <Select
      name={name}
      input={{ label: 'Column', options }}
      value={names[value ?? -1] ?? ''}
      onChange={(header) => header && onChange(names.indexOf(header))}
    />
  );
}
