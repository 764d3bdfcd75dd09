import { memo, useMemo, type ReactNode } from 'react';
import { cellMasses } from '../../math/distributions/dirichletCells';
import { makeScale, ticksOf, type Point } from '../../ui/chart/axis';
import { useSurface } from '../../ui/chart/Drawing';
import { HeatMap } from '../../ui/chart/HeatMap';
import { Reading, usePointer } from '../../ui/chart/Hover';
import { pathThrough, px, textWidth } from '../../ui/chart/plot';
import type { Tone } from '../../ui/tone';
import { holds } from './corners';
import { levelLine, pixelIn, pixelOfShares, RISE, sharesAtPixel, type Frame } from './triangleFrame';
import { fitted, nameWidth } from '../../ui/chart/names';

const PIXELS_PER_BAND = 3;
const MAX_BANDS = 180;

/**
 * The parts of a triangle take arrays that are made anew at each step. Equal contents need no new drawing.
 */
function memoByContents<P extends object>(Part: (props: P) => ReactNode): (props: P) => ReactNode {
  return memo(Part, (before, after) => JSON.stringify(before) === JSON.stringify(after));
}

function bandsOf({ side }: Frame): number {
  return Math.min(MAX_BANDS, Math.ceil(side / PIXELS_PER_BAND));
}

/** The outline, moved outward by `outset` pixels. */
function outline(frame: Frame, outset = 0): string {
  const beyond = outset / (frame.side * RISE);
  const corner = (k: number): Point => pixelIn(frame, [-beyond, -beyond, -beyond].with(k, 1 + 2 * beyond));
  return `${pathThrough([0, 1, 2].map(corner))}Z`;
}

interface BeliefProps {
  frame: Frame;
  shapes: readonly number[];
  tone: Tone;
}

/**
 * Each cell is inked by its probability.
 * The ink levels off, so that an infinite rim does not bleach the rest.
 */
export const Heat = memoByContents(function Heat({ frame, shapes, tone }: BeliefProps): ReactNode {
  const bands = bandsOf(frame);
  const shades = useMemo(() => {
    const { masses, typical } = cellMasses(shapes, frame.patch, bands);
    const halfInk = 1.5 * (Math.min(...shapes) < 1 ? Math.min(typical, 0.3 / bands ** 1.5) : typical);
    for (let row = 0; row < bands; row++) {
      const [first, last] = [(2 * row + 1) * bands - 1 - row, (2 * row + 1) * bands - 1 + row];
      for (let cell = first; cell <= last; cell++) masses[cell]! /= masses[cell]! + halfInk;
      // The ink runs on past the edges, and is trimmed there, so that they are not jagged.
      masses.fill(masses[first]!, Math.max(first - 2, 2 * row * bands), first);
      masses.fill(masses[last]!, last, Math.min(last + 3, 2 * (row + 1) * bands));
    }
    return masses;
  }, [shapes, frame.patch, bands]);
  const { apex, side } = frame;
  const cell = side / bands;
  const left = apex[0] - side / 2 + cell / 4;
  return (
    <>
      <HeatMap
        shades={shades}
        columns={2 * bands}
        tone={tone}
        box={{ left, top: apex[1], right: left + side, bottom: apex[1] + side * RISE }}
      />
      <path className="trim" d={outline(frame, 1.25 * cell)} strokeWidth={2.5 * cell} />
    </>
  );
});

interface RimProps {
  frame: Frame;
  title: string;
  names: readonly string[];
  tone: Tone;
  hasScales?: boolean;
}

/** Each corner's scale runs along the edge that rises toward it, with grid lines across the triangle. */
function Scales({ frame }: { frame: Frame }): ReactNode {
  const { em, width } = useSurface();
  const { lows, span } = frame.patch;
  const ticks = lows.flatMap((low, corner) =>
    ticksOf({ domain: [low, low + span] }, frame.side, (text) => Math.max(3 * em, textWidth(text, em) + em))
      .filter(({ at }) => at > 0.08 && at < 0.92)
      .map(({ at, text }) => ({ corner, text, line: levelLine(frame, corner, at) })),
  );
  return (
    <>
      <path className="mesh" d={ticks.map(({ line }) => pathThrough(line)).join('')} />
      {ticks.map(({ corner, text, line: [[x, y]] }) => {
        const [across, down, anchor] = (
          [
            [0.5, 0.3, 'start'],
            [-0.45, -0.1, 'end'],
            [-0.3, 1.2, 'middle'],
          ] as const
        )[corner]!;
        return (
          (corner !== 0 || x + textWidth(text, em) + across * em < width) && (
            <text
              key={`${corner} ${text}`}
              className="axis-label"
              x={px(x + across * em)}
              y={px(y + down * em)}
              textAnchor={anchor}
            >
              {text}
            </text>
          )
        );
      })}
    </>
  );
}

/** The outline, the title above it, and the corners' names. */
export const Rim = memoByContents(function Rim({
  frame,
  title,
  names,
  tone,
  hasScales,
}: RimProps): ReactNode {
  const { em } = useSurface();
  const { apex, side } = frame;
  const base = apex[1] + side * RISE + (hasScales ? 2.45 : 1.15) * em;
  // The two names under the base share its length, and the one at the apex leaves room for the legend.
  const roomFor = (corner: number): number => {
    if (corner === 0) return hasScales ? side / 2 - 0.2 * em : side;
    return Math.max(side / 2, side - nameWidth(names[3 - corner]!, em)) - 0.3 * em;
  };
  const name = (corner: number, x: number, y: number, anchor: 'start' | 'middle' | 'end'): ReactNode => (
    <text className={hasScales ? 'label' : 'axis-label'} x={px(x)} y={px(y)} textAnchor={anchor}>
      {fitted(names[corner]!, roomFor(corner), em)}
    </text>
  );
  return (
    <>
      {hasScales && <Scales frame={frame} />}
      <g data-tone={tone}>
        <path className="line thin" d={outline(frame)} />
        <text className="label" x={px(apex[0])} y={px(apex[1] - 1.9 * em)} textAnchor="middle">
          {title}
        </text>
      </g>
      {name(0, apex[0], apex[1] - 0.55 * em, 'middle')}
      {name(1, apex[0] - side / 2, base, 'start')}
      {name(2, apex[0] + side / 2, base, 'end')}
    </>
  );
});

type DrawsProps = BeliefProps & { draw: (shapes: readonly number[]) => number[][]; seed: number };

/** Each dot is one possible die. */
export const Draws = memoByContents(function Draws({ frame, shapes, tone, draw }: DrawsProps): ReactNode {
  let path = '';
  for (const shares of draw(shapes)) {
    if (holds(frame.patch, shares)) path += `${pathThrough([pixelOfShares(frame, shares)])}h0`;
  }
  return <path className="draws" data-tone={tone} d={path} />;
});

/** Reads off the three shares under the pointer. */
export function SharesReading({
  frames,
  names,
}: {
  frames: readonly Frame[];
  names: readonly string[];
}): ReactNode {
  const { em } = useSurface();
  const pointer = usePointer();
  const frame = pointer && frames.find((one) => holds(one.patch, sharesAtPixel(one, pointer)));
  if (!frame) return null;
  const { lows, span } = frame.patch;
  const text = sharesAtPixel(frame, pointer)
    .map(
      (share, k) =>
        `${fitted(names[k]!, 6 * em, em)} ${makeScale({ domain: [lows[k]!, lows[k]! + span] }, [0, 1]).format(share)}`,
    )
    .join(' · ');
  return <Reading at={pointer} text={text} tone="ink" />;
}
