import { memo, type ReactNode } from 'react';
import { categoryName } from './inputs';
import { distinguished, shortened } from '../../ui/chart/names';

const Options = memo(function Options({
  labels,
  except,
}: {
  labels: readonly string[];
  except?: number;
}): ReactNode {
  return distinguished(labels.map(categoryName)).map((name, k) => (
    <option key={k} value={k + 1} disabled={k + 1 === except}>
      {shortened(name)}
    </option>
  ));
});

interface CategorySelectProps {
  label: string;
  labels: readonly string[];
  /** Rows count from 1. */
  value: number;
  except?: number;
  onChange: (row: number) => void;
}

export function CategorySelect({ label, labels, value, except, onChange }: CategorySelectProps): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(Number(event.target.value))}>
      <Options labels={labels} except={except} />
    </select>
  );
}
