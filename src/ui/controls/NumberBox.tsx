import { memo, useLayoutEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { OnChange } from '../../scenario/change';
import { checked, type Quantity } from '../../scenario/inputs';
import { writeTypedNumber } from '../../scenario/numberText';
import { Alert } from '../Text';
import { readNumber } from './calculator';
import { useTyping } from './useTyping';

/** Past this many characters the box widens, so that a billion shows whole. */
const SHORT_TEXT = 8;

export interface NumberBoxProps {
  input: Quantity;
  value: number;
  onChange: OnChange<number>;
  /** The accessible name. By default, the input's label. */
  label?: string;
}

/**
 * As with a `Track`, React must leave it alone in a drag.
 * So its text is written directly, and its events are heard outside it.
 */
const Input = memo(function Input(props: ComponentProps<'input'>): ReactNode {
  return <input {...props} />;
});

/** Takes exact values, and arithmetic, as people type them. */
export function NumberBox({ input, value, onChange, label = input.label }: NumberBoxProps): ReactNode {
  const { style, min } = input;
  const read = (typed: string): number => checked(input, readNumber(typed, style));
  const { text, fault, faultId, inputProps } = useTyping(writeTypedNumber(value, style), read, onChange);
  const { value: _, onChange: onType, onBlur, onKeyDown, ...attributes } = inputProps;
  const element = useRef<HTMLInputElement>(null);
  const [firstText] = useState(text);
  useLayoutEffect(() => {
    if (element.current!.value !== text) element.current!.value = text;
  });
  return (
    <>
      <span
        className={text.length > SHORT_TEXT ? 'box long' : 'box'}
        data-invalid={fault ? '' : undefined}
        {...{ onChange: onType, onBlur, onKeyDown }}
      >
        <Input
          {...attributes}
          ref={element}
          defaultValue={firstText}
          // An iPhone's number pads have no minus sign.
          inputMode={min < 0 ? 'text' : style === 'count' ? 'numeric' : 'decimal'}
          aria-label={style === 'percent' ? `${label}, in percent` : label}
        />
        {style === 'percent' && <span aria-hidden="true">%</span>}
      </span>
      <Alert id={faultId}>{fault && `${fault} ${label} is still ${input.describe(value)}.`}</Alert>
    </>
  );
}
