import { useId, type ReactNode } from 'react';
import type { OnChange } from '../../scenario/change';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { Alert } from '../Text';
import { useTyping } from './useTyping';

interface TextBoxProps {
  /** The accessible name. */
  label: string;
  value: string;
  onChange: OnChange<string>;
  /** What stands for the name while the box is empty. */
  placeholder?: string;
  id?: string;
}

/** A name in the user's own words. */
export function TextBox({ label, value, onChange, placeholder, id }: TextBoxProps): ReactNode {
  const { fault, faultId, inputProps } = useTyping(value, String, onChange);
  return (
    <>
      <input
        {...inputProps}
        {...{ id, placeholder }}
        aria-label={label}
        title={value}
        maxLength={MAX_LABEL_LENGTH}
      />
      <Alert id={faultId}>{fault}</Alert>
    </>
  );
}

/** The same under its label: `<NameBox {...field('condition')} />`. */
export function NameBox({
  input,
  ...props
}: Omit<TextBoxProps, 'label'> & { input: { label: string } }): ReactNode {
  const id = useId();
  return (
    <div className="wide-box">
      <label htmlFor={id}>{input.label}</label>
      <TextBox {...props} id={id} label={input.label} />
    </div>
  );
}
