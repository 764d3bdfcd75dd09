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

/** As in track.css. */
const THUMB_REM = 1.15;

/** The thumb's center travels half its width short of each end. The input rounds and clamps the result. */
function stopAt(clientX: number, input: HTMLInputElement): number {
  const { left, width } = input.getBoundingClientRect();
  const thumb = THUMB_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (Number(input.max) * (clientX - left - thumb / 2)) / (width - thumb);
}

/**
 * The range input of a slider. Its position is written directly, because React rewrites the name,
 * type and value of a controlled input at every render, and the browser then styles and lays it out anew.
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
    const listening = new AbortController();
    const { signal } = listening;
    const hear = (event: Event): void => {
      // React, if it heard of it, would rewrite the input as well.
      event.stopPropagation();
      onInput();
    };
    target.addEventListener('input', hear, { signal });
    // iOS moves a slider only from its thumb, so a finger anywhere on the track is followed here.
    const follow = ({ pointerType, clientX }: PointerEvent): void => {
      if (pointerType !== 'touch') return;
      const before = target.valueAsNumber;
      target.valueAsNumber = stopAt(clientX, target);
      if (target.valueAsNumber !== before) onInput();
    };
    // A finger that has only landed may be about to scroll, so it counts once it moves or lifts.
    target.addEventListener('pointermove', follow, { signal });
    target.addEventListener('pointerup', follow, { signal });
    return () => listening.abort();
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
