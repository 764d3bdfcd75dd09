import { useEffect, useId, useRef, useState, type ComponentProps } from 'react';
import type { Gesture, OnChange } from '../../scenario/change';
import { attempt } from '../../scenario/refusal';
import { whenReadable } from './calculator';
import { useGestures, useIsCurrent } from './gestures';

/** `1e` is on the way to `1e-6`, so a fault waits for a pause before it is shown. */
const PAUSE_MS = 600;

interface Draft {
  readonly text: string;
  readonly fault: string | null;
  readonly gesture: Gesture;
}

export interface Typing {
  readonly text: string;
  /** Why what is typed is refused. Show it in an `Alert` with the id `faultId`. */
  readonly fault: string | null;
  readonly faultId: string;
  readonly inputProps: ComponentProps<'input'>;
  /** Replaces the text, for a control that spreads it over several boxes. */
  readonly type: (text: string) => void;
}

/**
 * The behavior of every box. What is typed takes effect at once, always on the scenario as it was when typing
 * began. Text that is refused, and Escape, bring all of that scenario back. `shown` is the value as the box
 * writes it at rest, and `read` throws a `Refusal` for text that gives no value.
 */
export function useTyping<T>(shown: string, read: (text: string) => T, onChange: OnChange<T>): Typing {
  const gestures = useGestures();
  const [typed, setDraft] = useState<Draft | null>(null);
  const [isFaultShown, setFaultShown] = useState(false);
  const pause = useRef<number>(undefined);
  const latest = useRef<Draft>(null);
  const faultId = useId();
  // Any other change of the scenario ends the draft, even in a box that has the focus.
  const draft = useIsCurrent(typed?.gesture) ? typed : null;
  if (typed && !draft) setDraft(null);
  useEffect(() => () => clearTimeout(pause.current), []);

  const offer = (text: string, gesture: Gesture): string | null => {
    const problems: string[] = [];
    const value = attempt(problems, () => read(text));
    const fault = problems[0] ?? gesture.replace(onChange, value as T).refusal;
    if (fault) gesture.rewind();
    return fault;
  };
  const type = (text: string): void => {
    const gesture = draft?.gesture ?? gestures.begin({ showsOwnRefusals: true });
    const mine = (latest.current = { text, gesture, fault: null });
    setDraft(mine);
    setFaultShown(false);
    clearTimeout(pause.current);
    // Should the text have to wait to be read, the number that it began with must not stand in for it.
    gesture.rewind();
    whenReadable(text, () => {
      if (latest.current !== mine || !gesture.isCurrent()) return;
      const fault = offer(text, gesture);
      if (!fault) return;
      setDraft({ ...mine, fault });
      pause.current = window.setTimeout(() => setFaultShown(true), PAUSE_MS);
    });
  };
  const finish = (): void => (draft?.fault ? setFaultShown(true) : setDraft(null));
  const cancel = (): void => {
    draft?.gesture.rewind();
    latest.current = null;
    setDraft(null);
  };

  const text = draft?.text ?? shown;
  const fault = (isFaultShown && draft?.fault) || null;
  return {
    text,
    fault,
    faultId,
    type,
    inputProps: {
      type: 'text',
      autoComplete: 'off',
      autoCapitalize: 'off',
      spellCheck: false,
      enterKeyHint: 'done',
      value: text,
      'aria-invalid': fault ? true : undefined,
      'aria-describedby': fault ? faultId : undefined,
      ...(draft && { 'data-editing': '' }),
      onChange: (event) => type(event.target.value),
      onBlur: () => (draft?.fault && text.trim() === '' ? cancel() : finish()),
      onKeyDown: ({ key }) => {
        if (key === 'Enter') finish();
        if (key === 'Escape') cancel();
      },
    },
  };
}
