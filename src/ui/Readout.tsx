import type { ReactNode } from 'react';
import { sig } from './format';
import { Sym } from './Text';
import type { Tone } from './tone';

export interface ReadoutProps {
  /** The name that scripts find it by. Each name stands once on the page. */
  name?: string;
  value: number | null;
  /** The value as it is shown. By default, three significant digits. */
  text?: string;
  /** Why the value is undefined, shown in its place: "no flips yet". */
  why?: string;
  tone?: Tone;
}

export function Readout({ name, value, text = sig(value), why, tone }: ReadoutProps): ReactNode {
  const isExplained = value === null && why !== undefined;
  return (
    <span
      className={isExplained ? 'readout why' : 'readout'}
      data-tone={tone}
      data-quantity={name}
      data-value={name && (value ?? '')}
    >
      {isExplained ? why : text}
    </span>
  );
}

/** Rows of a name and a number. */
export function Readouts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="readouts">{children}</dl>;
}

/** One row of `Readouts`. Give it a readout's props, or children for anything longer. */
export function Row(
  props: { label: ReactNode; symbol?: string; tone?: Tone } & (ReadoutProps | { children: ReactNode }),
): ReactNode {
  const { label, symbol, tone, ...rest } = props;
  return (
    <div>
      <dt data-tone={tone}>
        {label}
        {symbol && ' '}
        {symbol && <Sym>{symbol}</Sym>}
      </dt>
      <dd>{'children' in rest ? rest.children : <Readout {...rest} />}</dd>
    </div>
  );
}
