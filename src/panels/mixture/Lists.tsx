import type { ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import type { ChangeResult } from '../../scenario/change';
import { ListBox } from '../../ui/controls/ListBox';
import { resized } from './edits';
import { spec, type ListKey, type Values } from './inputs';

interface ListsProps {
  keys: readonly ListKey[];
  values: Values;
  onEdit: (edit: (values: Values) => Partial<Values>) => ChangeResult;
}

const LABELS: Partial<Record<ListKey, string>> = {
  sds: 'Spreads σ',
  'means-2': 'Means up',
  'sds-2': 'Spreads up',
};

/**
 * A box for each list, with one entry a component.
 * A longer or shorter list adds or drops the last components.
 */
export function Lists({ keys, values, onEdit }: ListsProps): ReactNode {
  return keys.map((key) => (
    <ListBox
      key={key}
      name={`all-${key}`}
      input={spec.inputs[key]}
      label={LABELS[key]}
      // The slider leaves weights with twelve digits.
      value={key === 'weights' ? values.weights.map((weight) => roundTo(weight, 4)) : values[key]}
      onChange={(list) => onEdit((before) => ({ ...resized(before, list.length), [key]: list }))}
    />
  ));
}
