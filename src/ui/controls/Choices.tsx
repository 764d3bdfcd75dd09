import { memo, useId, type ReactNode } from 'react';

export interface ChoiceProps<T extends string> {
  name?: string;
  input: { label: string; options: Readonly<Record<T, string>> };
  value: T;
  onChange: (value: T) => void;
}

function optionsOf<T extends string>(input: ChoiceProps<T>['input']): [T, string][] {
  return Object.entries(input.options) as [T, string][];
}

function SwitchBody<T extends string>({ input, value, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <div className="switch" role="group" aria-label={input.label}>
      {optionsOf(input).map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

/** A few options side by side, such as the views of a figure. */
export const Switch = memo(SwitchBody) as typeof SwitchBody;

function SelectBody<T extends string>({ name, input, value, onChange }: ChoiceProps<T>): ReactNode {
  const id = useId();
  return (
    <div className="select">
      <label htmlFor={id}>{input.label}</label>
      <select id={id} name={name} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {optionsOf(input).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Many options, or long ones. */
export const Select = memo(SelectBody) as typeof SelectBody;
