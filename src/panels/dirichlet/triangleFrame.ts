import type { Patch } from '../../math/distributions/dirichletCells';
import type { Point } from '../../ui/chart/axis';
import type { Surface } from '../../ui/chart/Drawing';

export const RISE = Math.sqrt(3) / 2;

/** A patch of the triangle, placed on the screen. */
export interface Frame {
  patch: Patch;
  /** The top corner, in pixels. */
  apex: Point;
  side: number;
}

/** The pixel of a point given by its three shares of the frame, each from 0 to 1. */
export function pixelIn({ apex, side }: Frame, [top, left, right]: readonly number[]): Point {
  return [apex[0] + ((right! - left!) * side) / 2, apex[1] + (1 - top!) * side * RISE];
}

export function pixelOfShares(frame: Frame, shares: readonly number[]): Point {
  const { lows, span } = frame.patch;
  return pixelIn(
    frame,
    shares.map((share, corner) => (share - lows[corner]!) / span),
  );
}

export function sharesAtPixel({ apex, side, patch }: Frame, [x, y]: Point): number[] {
  const [down, across] = [(y - apex[1]) / (side * RISE), (x - apex[0]) / side];
  return [1 - down, down / 2 - across, down / 2 + across].map(
    (part, corner) => patch.lows[corner]! + part * patch.span,
  );
}

/**
 * The line on which one corner's share is `part` of the frame.
 * It starts on the edge that carries that corner's scale.
 */
export function levelLine(frame: Frame, corner: number, part: number): [Point, Point] {
  const toward = (other: number): Point =>
    pixelIn(
      frame,
      [0, 1, 2].map((k) => (k === corner ? part : k === other % 3 ? 1 - part : 0)),
    );
  return [toward(corner + 2), toward(corner + 1)];
}

/** The three corners of a patch, as shares. */
export function cornersOfPatch({ lows, span }: Patch): number[][] {
  return lows.map((_, corner) => lows.with(corner, lows[corner]! + span));
}

/**
 * The posterior's triangle is as large as fits. The prior's stands in the empty space at its upper left,
 * and grows to the same size where the figure is wide. `scaleRoom` is kept free between them.
 */
export function layOut(
  { width, height, em }: Surface,
  scaleRoom: number,
): Record<'prior' | 'posterior', Omit<Frame, 'patch'>> {
  const [above, below, margin] = [2.9 * em, 2.9 * em, 0.5 * em];
  const side = Math.max(1, Math.min((height - above - below) / RISE, 0.8 * width));
  const fixed = 2 * margin + side / 2 + scaleRoom + em;
  const small = Math.max(1, Math.min(side, (width - fixed) / 1.5));
  const left = margin + Math.max(0, width - fixed - 1.5 * small) / 3;
  const top = above + Math.max(0, height - above - below - side * RISE) / 2;
  return {
    prior: { apex: [left + small / 2, top], side: small },
    posterior: { apex: [width - left - side / 2, top], side },
  };
}
