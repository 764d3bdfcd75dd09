import { memo, useId, type ReactNode } from 'react';
import type { OnChange } from '../../scenario/change';
import { checked, type List, type Quantity } from '../../scenario/inputs';
import { splitTypedList, writeTypedNumber } from '../../scenario/numberText';
import { Alert } from '../Text';
import { readNumber } from './calculator';
import { useTyping } from './useTyping';

interface ListBoxProps {
  name?: string;
  input: List<number, Quantity>;
  value: readonly number[];
  onChange: OnChange<readonly number[]>;
  label?: string;
}

/**
 * A whole list of numbers in one box, for values that make sense only together,
 * such as chances that sum to 1.
 */
export const ListBox = memo(function ListBox(props: ListBoxProps): ReactNode {
  const { name, input, value, onChange, label = input.label } = props;
  const id = useId();
  const shown = value.map((entry) => writeTypedNumber(entry, 'plain')).join(', ');
  const read = (typed: string): readonly number[] =>
    checked(
      input,
      splitTypedList(typed).map((entry) => readNumber(entry, 'plain')),
    );
  const { fault, faultId, inputProps } = useTyping(shown, read, onChange);
  return (
    <div className="wide-box">
      <label htmlFor={id}>{label}</label>
      <span className="box" data-invalid={fault ? '' : undefined}>
        <input {...inputProps} id={id} name={name} />
      </span>
      <Alert id={faultId}>{fault && `${fault} The list is still ${shown}.`}</Alert>
    </div>
  );
});
