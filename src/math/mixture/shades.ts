import { expectBlock } from './block';
import { BLOCK, shares } from './buffers';
import type { Mixture } from './component';
import { ROWS_PER_PAUSE, type Task } from './em';
import { MAX_COMPONENTS } from './limits';
import type { Points } from './points';

// A row's shade packs its two most responsible components, and how they split it, into one small number.

const LEVELS = 16;
export const SHADE_COUNT = MAX_COMPONENTS * MAX_COMPONENTS * LEVELS;

/** The shade of a row that belongs to one component alone. */
export function pureShade(k: number): number {
  return k * MAX_COMPONENTS * LEVELS;
}

/** The most responsible component. */
export function leaderOf(shade: number): number {
  return Math.floor(shade / (MAX_COMPONENTS * LEVELS));
}

/** `share` is the second component's, from 0 to 1/2. */
export function readShade(shade: number): { first: number; second: number; share: number } {
  const pair = Math.floor(shade / LEVELS);
  return {
    first: leaderOf(shade),
    second: pair % MAX_COMPONENTS,
    share: (shade % LEVELS) / (LEVELS - 1) / 2,
  };
}

function shadeOfRow(row: number, count: number): number {
  let first = 0;
  let second = 0;
  let most = 0;
  let next = 0;
  for (let k = 0; k < count; k++) {
    const share = shares[k * BLOCK + row]!;
    if (share > most) {
      second = first;
      next = most;
      first = k;
      most = share;
    } else if (share > next) {
      second = k;
      next = share;
    }
  }
  return pureShade(first) + second * LEVELS + Math.round((2 * (LEVELS - 1) * next) / (most + next));
}

/** An E step that keeps only each row's shade. */
export function* shadesOf(points: Points, mixture: Mixture): Task<Uint16Array> {
  const shades = new Uint16Array(points.rows);
  for (let first = 0; first < points.rows; first += BLOCK) {
    if (first % ROWS_PER_PAUSE === 0) yield;
    const size = Math.min(BLOCK, points.rows - first);
    expectBlock(points, mixture, first, size);
    for (let row = 0; row < size; row++) shades[first + row] = shadeOfRow(row, mixture.length);
  }
  return shades;
}
