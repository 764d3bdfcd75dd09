import { clamp } from '../../math/arrays';
import type { Tone } from '../tone';
import type { Point } from './axis';
import type { Occupancy } from './occupancy';
import { textWidth, type Box } from './plot';

export interface LabelRequest {
  text: string;
  tone: Tone;
  /** Pixels that the label may stand beside, the best first. */
  anchors: () => readonly Point[];
  /** Between the anchor and the label, in units of the text size. */
  gap?: number;
  /** Tries on the anchors themselves first, and not beside them. */
  isCentered?: boolean;
  /** Keeps to the left (−1) or the right (1) of its anchors. */
  side?: number;
  /** Stands in for the text where that would cover something, or leave the place that it is centered on. */
  brief?: string;
  /** The path or the one pixel that it names. A label that ends up far from it gets a leader. */
  subject?: readonly Point[];
}

type Leader = [from: Point, to: Point];

interface Spot {
  text: string;
  /** The anchor that it stands by. */
  foot: Point;
  /** It stands left (−1) or right (1) of its foot, or else above, on or below it (0). */
  across: number;
  /** The center of the text. */
  at: Point;
  /** A line from the text to its subject. */
  leader: Leader | null;
  cost: number;
  isOnAnchor: boolean;
}

export type PlacedLabel = Spot & { tone: Tone; isBrief: boolean };

/** Where a label may stand relative to its anchor, the best first. */
const SIDES: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [0, 1],
];
/** How much farther out each round of the search goes, in units of the text size. */
const FARTHER = [0, 1.2, 2.6, 4.4];
/** Any farther from its subject, and a label could be taken for a neighbor's. */
const MAX_UNLED = 1.1;
/** Kept free around the text, and twice over above the foot of the chart, where bars and ticks stand. */
const MARGIN = 0.2;

export function halfSizeOf(text: string, em: number): Point {
  return [textWidth(text, em) / 2 + MARGIN * em, 0.5 * em];
}

export function nearestOnSegment([x0, y0]: Point, [x1, y1]: Point, [x, y]: Point): Point {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return [x0 + share * dx, y0 + share * dy];
}

/** The nearest place to `center` that keeps a label inside the box. */
export function keptInside(center: Point, half: Point, { left, right, top, bottom }: Box, em: number): Point {
  return [
    clamp(center[0], left + half[0], Math.max(left + half[0], right - half[0])),
    clamp(center[1], top + half[1], bottom - half[1] - MARGIN * 2 * em),
  ];
}

/** The shortest line from a label's edge to its subject, unless the two are close enough without one. */
function leaderOf([x, y]: Point, half: Point, subject: readonly Point[], em: number): Leader | null {
  const edgeToward = (pixel: Point): Point => [
    clamp(pixel[0], x - half[0], x + half[0]),
    clamp(pixel[1], y - half[1], y + half[1]),
  ];
  let leader: Leader | null = null;
  let best = Infinity;
  for (const [i, corner] of subject.entries()) {
    const to = nearestOnSegment(subject[i - 1] ?? corner, corner, edgeToward(corner));
    const from = edgeToward(to);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length <= MAX_UNLED * em) return null;
    // Of equally short lines, the one nearest the middle of the text.
    const score = length + 0.1 * Math.abs(from[0] - x);
    if (score < best) [leader, best] = [[from, to], score];
  }
  return leader;
}

/** The first spot that covers nothing, or else the one that covers least. */
function bestSpot(request: LabelRequest, occupancy: Occupancy, em: number): Spot | undefined {
  const { text, gap = 0.45, isCentered, side, subject = [] } = request;
  const anchors = request.anchors();
  const half = halfSizeOf(text, em);
  const allowed = side ? SIDES.filter(([across]) => across === side) : SIDES;
  const rounds = FARTHER.map((farther) => ({ sides: allowed, distance: (gap + farther) * em }));
  if (isCentered) rounds.unshift({ sides: [[0, 0]], distance: 0 });
  let best: Spot | undefined;
  for (const { sides, distance } of rounds) {
    for (const foot of anchors) {
      for (const [across, down] of sides) {
        const x = foot[0] + across * (half[0] + distance);
        const y = foot[1] + down * (half[1] + distance * (across ? 0.5 : 1));
        const at = keptInside([x, y], half, occupancy.box, em);
        const least = best?.cost ?? Infinity;
        const covering = occupancy.cost(at, half, least);
        if (covering >= least) continue;
        const leader = leaderOf(at, half, subject, em);
        const cost = covering + (leader ? occupancy.costAlong(...leader, em) : 0);
        if (cost < least) best = { text, foot, across, at, leader, cost, isOnAnchor: distance === 0 };
        if (cost === 0) return best;
      }
    }
  }
  return best;
}

/**
 * Greedy placement: each label in turn takes its best spot, which the later ones then keep off.
 * One with no anchor is null.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  occupancy: Occupancy,
  em: number,
): (PlacedLabel | null)[] {
  return requests.map((request) => {
    const { text, tone, brief = text, isCentered } = request;
    let spot = bestSpot(request, occupancy, em);
    if (spot && brief !== text && (spot.cost > 0 || (isCentered && !spot.isOnAnchor)))
      spot = bestSpot({ ...request, text: brief }, occupancy, em);
    if (!spot) return null;
    const [halfWidth, halfHeight] = halfSizeOf(spot.text, em);
    occupancy.reserve(spot.at, [halfWidth, halfHeight + MARGIN * em]);
    occupancy.addLine(spot.leader ?? []);
    return { tone, isBrief: spot.text !== text, ...spot };
  });
}
