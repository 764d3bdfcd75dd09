import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Quantity } from '../../scenario/inputs';
import { readTypedNumber, Unreadable, writeTypedNumber } from '../../scenario/numberText';
import { Refusal } from '../../scenario/refusal';
import { beginGesture, showProblems } from '../../store/actions';
import { useLab } from '../../store/store';
import { Alert } from '../Text';
import { endTyping } from './gestures';

/** `1e` is on the way to `1e-6`, so a fault waits for a pause before it is shown. */
const PAUSE_MS = 600;
/** Past this many characters the box widens, so that a billion shows whole. */
const SHORT_TEXT = 8;

export interface NumberBoxProps {
  input: Quantity;
  value: number;
  onChange: (value: number) => void;
  /** The accessible name. By default, the input's label. */
  label?: string;
}

interface Draft {
  text: string;
  fault: string | null;
  /** The value before this number was begun. */
  before: number;
  /** The value that the draft expects. Any other came from elsewhere, and ends the draft. */
  left: number;
  /** The store's count when this was typed. Another scenario ends the draft, even in a box that has the focus. */
  arrivals: number;
}

function judge(text: string, input: Quantity): number | Refusal {
  try {
    const value = readTypedNumber(text, input.style);
    const fault = input.fault(value);
    return fault ? new Refusal(fault) : value;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A value within its own limits can still break a rule of the panel. That refusal too is shown at the box. */
function offer(value: number, onChange: (value: number) => void): number | Refusal {
  showProblems([]);
  onChange(value);
  const { problems } = useLab.getState();
  if (problems.length === 0) return value;
  showProblems([]);
  return new Refusal(problems.join(' '));
}

/** Takes exact values as people type them. It is never rewritten while they type, and keeps the last good value. */
export function NumberBox({ input, value, onChange, label = input.label }: NumberBoxProps): ReactNode {
  const [typed, setDraft] = useState<Draft | null>(null);
  const [hasFocus, setFocus] = useState(false);
  const [isFaultShown, setFaultShown] = useState(false);
  const pause = useRef<number>(undefined);
  const faultId = useId();
  const arrivals = useLab((state) => state.arrivals);
  const draft = typed?.arrivals === arrivals && (hasFocus || typed.left === value) ? typed : null;
  const fault = isFaultShown ? draft?.fault : null;
  const text = draft?.text ?? writeTypedNumber(value, input.style);
  if (typed && !draft) setDraft(null);
  useEffect(() => () => clearTimeout(pause.current), []);

  const type = (next: string): void => {
    beginGesture(false);
    const read = judge(next, input);
    const verdict = typeof read === 'number' && read !== value ? offer(read, onChange) : read;
    const before = draft && next.startsWith(draft.text) ? draft.before : value;
    // On the way to a refused 150, the 1 and the 15 were accepted. Neither was meant, so they are taken back.
    const left = typeof verdict === 'number' ? verdict : verdict instanceof Unreadable ? value : before;
    setDraft({
      text: next,
      before,
      left,
      arrivals,
      fault: typeof verdict === 'number' ? null : verdict.message,
    });
    setFaultShown(false);
    clearTimeout(pause.current);
    if (typeof verdict === 'number') return;
    pause.current = window.setTimeout(() => setFaultShown(true), PAUSE_MS);
    if (left !== value) onChange(left);
  };
  const finish = (): void => {
    if (draft?.fault) setFaultShown(true);
    else setDraft(null);
  };

  return (
    <>
      <span className={text.length > SHORT_TEXT ? 'box long' : 'box'} data-invalid={fault ? '' : undefined}>
        <input
          type="text"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="done"
          aria-label={input.style === 'percent' ? `${label}, in percent` : label}
          aria-invalid={fault ? true : undefined}
          aria-describedby={fault ? faultId : undefined}
          data-editing={draft ? '' : undefined}
          value={text}
          onChange={(event) => type(event.target.value)}
          onFocus={() => setFocus(true)}
          onBlur={() => {
            setFocus(false);
            finish();
            endTyping();
          }}
          onKeyDown={(event) => {
            if (event.key === 'Enter') finish();
            if (event.key === 'Escape') setDraft(null);
            if (event.key === 'Enter' || event.key === 'Escape') endTyping();
          }}
        />
        {input.style === 'percent' && <span aria-hidden="true">%</span>}
      </span>
      <Alert id={faultId}>{fault && `${fault} ${label} is still ${input.describe(value)}.`}</Alert>
    </>
  );
}
