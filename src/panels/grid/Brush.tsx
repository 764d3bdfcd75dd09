import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { useSurface } from '../../ui/chart/Drawing';
import { useNoTouchScroll } from '../../ui/chart/Handle';
import { Reading } from '../../ui/chart/Hover';
import { pixelOf, usePlot } from '../../ui/chart/plot';
import { useGrip } from '../../ui/controls/gestures';
import { percent } from '../../ui/format';
import { heightsOf, withStroke, type Touch } from './edits';
import type { Props } from './model';
import { pointText } from './wording';

/** However fine the grid, so many presses of an arrow cross it. */
const KEY_STOPS = 40;
const KEY_RISE = 0.1;

/** Draws the prior with a pointer or the keys. A stroke, or a held key, is one undo step. */
export function Brush({ values, model, set }: Pick<Props, 'values' | 'model' | 'set'>): ReactNode {
  const { x, y, box, em } = usePlot();
  const { svg } = useSurface();
  const grip = useGrip();
  const element = useNoTouchScroll<SVGRectElement>();
  const lastTouch = useRef<Touch>(null);
  const [place, setPlace] = useState(0.5);
  const [isKeyed, setKeyed] = useState(false);
  const { points, step, prior } = model;
  const last = points.length - 1;
  const cursor = Math.round(place * last);
  const height = heightsOf(values)[cursor]!;
  const text = `${percent(prior.masses[cursor]!)} at ${pointText(model, points[cursor]!)}`;

  const stroke = (from: Touch, to: Touch): void => grip.add(() => set((now) => withStroke(now, from, to)));
  const paint = (event: PointerEvent): void => {
    const [across, down] = pixelOf(event, svg);
    const index = clamp(Math.round((x.invert(across) - values.from) / step), 0, last);
    // Zero is what matters most, so the foot of the chart draws it.
    const touch: Touch = [index, down > box.bottom - 3 ? 0 : y.invert(Math.max(down, box.top))];
    stroke(lastTouch.current ?? touch, touch);
    lastTouch.current = touch;
  };
  const key = (event: KeyboardEvent): void => {
    const stride = Math.ceil(last / KEY_STOPS);
    const move = { ArrowLeft: -stride, ArrowRight: stride, Home: -last, End: last }[event.key];
    const rise = { ArrowUp: KEY_RISE, ArrowDown: -KEY_RISE, Delete: -height, Backspace: -height }[event.key];
    if (move === undefined && rise === undefined) return;
    event.preventDefault();
    setKeyed(true);
    grip.beginKeyPress();
    const next = clamp(cursor + (move ?? 0), 0, last);
    setPlace(next / last);
    if (rise !== undefined)
      stroke([cursor - (stride >> 1), height + rise], [cursor + (stride >> 1), height + rise]);
    else if (event.shiftKey) stroke([cursor, height], [next, height]);
  };

  return (
    <>
      <rect
        ref={element}
        className="click-area prior-brush"
        x={box.left - em / 2}
        y={box.top}
        width={box.right - box.left + em}
        height={box.bottom - box.top + 0.4 * em}
        tabIndex={0}
        role="slider"
        aria-label="Draw the prior. Left and right move, up and down change the weight, Shift carries it along, and Delete makes it 0."
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={cursor}
        aria-valuetext={text}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setKeyed(false);
          grip.beginDrag();
          lastTouch.current = null;
          paint(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && paint(event)}
        onKeyDown={key}
        onKeyUp={({ key: released }) => released === 'Tab' && setKeyed(true)}
        onBlur={() => setKeyed(false)}
      />
      {isKeyed && <Reading at={[x(points[cursor]!), y(height)]} text={text} tone="prior" />}
    </>
  );
}
