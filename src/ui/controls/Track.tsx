import { useEffectEvent, useLayoutEffect, useMemo, useReducer, useRef, type ReactNode } from 'react';
import type { Tone } from '../tone';
import type { Grip } from './gestures';

interface TrackProps {
  id: string;
  name: string;
  tone: Tone;
  stop: number;
  lastStop: number;
  valueText: string;
  grip: Grip;
  onMove: (stop: number) => void;
}

/**
 * The range input of a slider. Its position is written directly, because React rewrites the name, type and value
 * of a controlled input at every render, and the browser then styles and lays it out anew.
 */
export function Track({ id, name, tone, stop, lastStop, valueText, grip, onMove }: TrackProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const fill = useRef<HTMLSpanElement>(null);
  // A move that is refused changes no prop, and the thumb must still go back.
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => {
    if (input.current!.valueAsNumber !== stop) input.current!.valueAsNumber = stop;
  });
  useLayoutEffect(() => input.current!.setAttribute('aria-valuetext', valueText), [valueText]);
  useLayoutEffect(
    () => fill.current!.style.setProperty('transform', `scaleX(${stop / lastStop})`),
    [stop, lastStop],
  );

  const onInput = useEffectEvent(() => {
    onMove(input.current!.valueAsNumber);
    renderAgain();
  });
  useLayoutEffect(() => {
    const target = input.current!;
    const listener = (): void => onInput();
    target.addEventListener('input', listener);
    return () => target.removeEventListener('input', listener);
  }, []);

  return useMemo(
    () => (
      <div className="track" data-tone={tone}>
        <span ref={fill} />
        <input
          ref={input}
          id={id}
          type="range"
          name={name}
          max={lastStop}
          onPointerDown={grip.beginSlide}
          onKeyDown={grip.beginKeyPress}
        />
      </div>
    ),
    [id, name, tone, lastStop, grip],
  );
}
