import type { Point } from './axis';
import { halfSizeOf, keptInside, nearestOnSegment, type LabelRequest, type PlacedLabel } from './placeLabels';
import type { Box } from './plot';

/** How far a label is carried before all are placed afresh, in units of the text size. */
const MAX_CARRY = 3;

/** From `foot` to the nearest point of `path`. */
function shiftTo(path: readonly Point[], foot: Point): Point {
  let shift: Point = [Infinity, Infinity];
  for (let i = 0; i < path.length; i++) {
    const nearest = nearestOnSegment(path[i - 1] ?? path[i]!, path[i]!, foot);
    const across = nearest[0] - foot[0];
    const down = nearest[1] - foot[1];
    if (across ** 2 + down ** 2 < shift[0] ** 2 + shift[1] ** 2) shift = [across, down];
  }
  return shift;
}

function carried(label: PlacedLabel, request: LabelRequest, box: Box, em: number): PlacedLabel | null {
  const shift = shiftTo(request.subject?.length ? request.subject : request.anchors(), label.foot);
  if (request.tone !== label.tone || Math.hypot(...shift) > MAX_CARRY * em) return null;
  const moved = (point: Point): Point => [point[0] + shift[0], point[1] + shift[1]];
  const text = label.isBrief ? (request.brief ?? request.text) : request.text;
  const half = halfSizeOf(text, em);
  // Text that grows does so away from its subject.
  const growth = label.across * (half[0] - halfSizeOf(label.text, em)[0]);
  return {
    ...label,
    text,
    at: keptInside(moved([label.at[0] + growth, label.at[1]]), half, box, em),
    leader: label.leader && [moved(label.leader[0]), moved(label.leader[1])],
  };
}

function collide(a: PlacedLabel, b: PlacedLabel, em: number): boolean {
  return (
    Math.abs(a.at[1] - b.at[1]) < em &&
    Math.abs(a.at[0] - b.at[0]) < halfSizeOf(a.text, em)[0] + halfSizeOf(b.text, em)[0]
  );
}

/**
 * Moves each label of an earlier placement along with its subject, so that in a drag labels glide and nothing
 * is searched for. Null once that will not do: the labels are others, one has gone far, or two would meet.
 */
export function carryLabels(
  placed: readonly (PlacedLabel | null)[],
  requests: readonly LabelRequest[],
  box: Box,
  em: number,
): PlacedLabel[] | null {
  if (placed.length !== requests.length) return null;
  const labels: PlacedLabel[] = [];
  for (const [index, earlier] of placed.entries()) {
    const request = requests[index]!;
    if (!earlier && request.anchors().length === 0) continue;
    const label = earlier && carried(earlier, request, box, em);
    if (!label || labels.some((other) => collide(label, other, em))) return null;
    labels.push(label);
  }
  return labels;
}
