import {
  useEffect,
  useRef,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { clamp } from '../../math/arrays';
import { useGrip } from '../controls/gestures';
import type { Tone } from '../tone';
import type { Point } from './axis';
import { useSurface } from './Drawing';
import { pixelOf, px, usePlot, valueAtPixel } from './plot';

interface HandleProps {
  at: Point;
  /** Gets round values inside the axes. */
  onMove: (to: Point) => void;
  /** Called on Delete, Backspace or a double click. */
  onDelete?: () => void;
  along?: 'x' | 'both';
  /** What it is and where it is, for screen readers. */
  label: string;
  valueText: string;
  tone: Tone;
  /** A small filled disc, as for a data point, in place of the ring. */
  isPoint?: boolean;
  /** It stands only on whole numbers of x, and an arrow key moves it by at least one. */
  isWhole?: boolean;
  /** How far from its center a press still takes it, in units of the text size. */
  hitRadius?: number;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP_PX = 4;

/** Stops a finger on the element from scrolling the page. Safari ignores `touch-action` inside an SVG. */
export function useNoTouchScroll<T extends Element>(): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    const target = element.current!;
    const prevent = (event: Event): void => event.preventDefault();
    target.addEventListener('touchmove', prevent, { passive: false });
    return () => target.removeEventListener('touchmove', prevent);
  }, []);
  return element;
}

/** A point that moves by mouse, touch and arrow keys. One that lies off the chart waits at its edge. */
export function Handle({
  at,
  onMove,
  onDelete,
  along = 'both',
  label,
  valueText,
  tone,
  isPoint,
  isWhole,
  hitRadius = 1,
}: HandleProps): ReactNode {
  const { x, y, box, em } = usePlot();
  const { svg } = useSurface();
  const grip = useGrip();
  const element = useNoTouchScroll<SVGGElement>();
  /**
   * From the page's coordinates to the handle's center, fixed at the press so that the handle does not jump.
   */
  const offset = useRef<Point>([0, 0]);
  const [cx, cy] = [clamp(x(at[0]), box.left, box.right), clamp(y(at[1]), box.top, box.bottom)];

  const moveTo = (toX: number | null, toY: number | null): void =>
    grip.add(() =>
      onMove([
        toX === null
          ? at[0]
          : isWhole
            ? Math.round(x.invert(clamp(toX, x(Math.ceil(x.domain[0])), x(Math.floor(x.domain[1]))))) + 0
            : valueAtPixel(x, toX),
        along === 'x' || toY === null ? at[1] : valueAtPixel(y, toY),
      ]),
    );

  const press = (event: PointerEvent<SVGGElement>): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    offset.current = [cx - event.clientX, cy - event.clientY];
    grip.beginDrag();
  };
  const drag = (event: PointerEvent<SVGGElement>): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      moveTo(event.clientX + offset.current[0], event.clientY + offset.current[1]);
  };
  const remove = (): void => {
    if (!onDelete) return;
    // Focus would otherwise fall back to the top of the page.
    const handles = [...svg.querySelectorAll<SVGGElement>('.handle')];
    if (element.current?.nextElementSibling?.classList.contains('point') !== true) {
      handles[handles.indexOf(element.current!) - 1]?.focus();
    }
    onDelete();
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key === 'Delete' || event.key === 'Backspace') return remove();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    grip.beginKeyPress();
    const step = Math.max(KEY_STEP_PX * (event.shiftKey ? 8 : 1), isWhole ? x(1) - x(0) : 0);
    const [across, down] = along === 'both' ? arrow : [arrow[0] - arrow[1], arrow[1] - arrow[0]];
    moveTo(across ? cx + across * step : null, down ? cy + down * step : null);
  };

  return (
    <g
      ref={element}
      className={`handle along-${along}${isPoint ? ' point' : ''}`}
      data-tone={tone}
      transform={`translate(${px(cx)} ${px(cy)})`}
      tabIndex={0}
      role="slider"
      aria-label={label}
      aria-valuenow={Math.round(100 * ((cx - box.left) / (box.right - box.left))) || 0}
      aria-valuetext={valueText}
      onPointerDown={press}
      onPointerMove={drag}
      onDoubleClick={remove}
      onKeyDown={key}
    >
      <circle className="hit-area" r={hitRadius * em} />
      <circle className="knob" r={(isPoint ? 0.42 : 0.52) * em} />
    </g>
  );
}

/** Catches a click or tap on empty parts of the chart, as for adding a point. Put it before the handles. */
export function ClickArea({ onClick }: { onClick: (at: Point) => void }): ReactNode {
  const { x, y, box } = usePlot();
  const { svg } = useSurface();
  return (
    <rect
      className="click-area"
      x={box.left}
      y={box.top}
      width={box.right - box.left}
      height={box.bottom - box.top}
      onClick={(event) => {
        // The second click of a double click means nothing more.
        if (event.detail > 1) return;
        const [across, down] = pixelOf(event, svg);
        onClick([valueAtPixel(x, across), valueAtPixel(y, down)]);
      }}
    />
  );
}
