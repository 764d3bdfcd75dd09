import { maxIndex } from 'd3-array';
import { sum, times } from '../arrays';
import type { Pair } from '../gaussian/bivariate';
import { logJoint, type Gaussian } from './gaussians';

// The decision boundary: where the most probable component changes.

interface Corner {
  at: readonly number[];
  scores: number[];
  leader: number;
}

/** Each component's log π N(x | μ, Σ) at a point of the grid, and which is the greatest. */
function cornerAt(gaussians: readonly Gaussian[], at: readonly number[]): Corner {
  const scores = gaussians.map((gaussian) => logJoint(gaussian, at));
  return { at, scores, leader: maxIndex(scores) };
}

/** Where the two corners' leaders are level, by linear interpolation of the gap between their scores. */
function crossing(from: Corner, to: Corner): number[][] {
  if (from.leader === to.leader) return [];
  const [ahead, behind] = [from, to].map(({ scores }) => scores[from.leader]! - scores[to.leader]!);
  const share = ahead! / (ahead! - behind!) || 0;
  return [from.at.map((start, i) => start + share * (to.at[i]! - start))];
}

/** The edges of `cells` equal cells from low to high. */
function gridOver([low, high]: Pair, cells: number): number[] {
  return times(cells + 1, (i) => low + ((high - low) * i) / cells);
}

const CELLS_ON_A_LINE = 1000;
const CELLS_A_SIDE = 72;

/** The places where the likeliest component changes, found between the points of a grid. */
export function boundaryOnLine(gaussians: readonly Gaussian[], range: Pair): number[] {
  const corners = gridOver(range, CELLS_ON_A_LINE).map((x) => cornerAt(gaussians, [x]));
  return corners.slice(1).flatMap((corner, i) => crossing(corners[i]!, corner).flat());
}

/** Marching squares. In each cell of a grid, the crossings on its edges are joined at their centroid. */
export function boundaryInPlane(gaussians: readonly Gaussian[], across: Pair, up: Pair): [Pair, Pair][] {
  const ys = gridOver(up, CELLS_A_SIDE);
  const grid = gridOver(across, CELLS_A_SIDE).map((x) => ys.map((y) => cornerAt(gaussians, [x, y])));
  const segments: [Pair, Pair][] = [];
  for (let i = 0; i < CELLS_A_SIDE; i++) {
    for (let j = 0; j < CELLS_A_SIDE; j++) {
      const ring = [grid[i]![j]!, grid[i + 1]![j]!, grid[i + 1]![j + 1]!, grid[i]![j + 1]!];
      const ends = ring.flatMap((corner, side) => crossing(corner, ring[(side + 1) % 4]!));
      const middle = (axis: number): number => sum(ends.map((end) => end[axis]!)) / ends.length;
      for (const [x, y] of ends)
        segments.push([
          [x!, y!],
          [middle(0), middle(1)],
        ]);
    }
  }
  return segments;
}
