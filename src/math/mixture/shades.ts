import { BLOCK, shares } from './block';
import { MAX_COMPONENTS } from './limits';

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

/** Whether a second component has more than a sixtieth of the row. */
export function isShared(shade: number): boolean {
  return shade % LEVELS > 0;
}

/** One number for the two likeliest components and the level of the blend between them. */
function shadeOf(first: number, second: number, level: number): number {
  return pureShade(first) + second * LEVELS + level;
}

/** The same shades, once the components are put in this order. */
export function reordered(shades: Uint16Array, order: readonly number[]): Uint16Array {
  const renamed = new Uint16Array(SHADE_COUNT).map((_, shade) => {
    const { first, second } = readShade(shade);
    return shadeOf(order.indexOf(first), order.indexOf(second), shade % LEVELS);
  });
  const result = new Uint16Array(shades.length);
  for (let row = 0; row < shades.length; row++) result[row] = renamed[shades[row]!]!;
  return result;
}

/**
 * Fills `shades` from the block that `expectBlock` last saw.
 * The comparisons are counted, since a branch on them could not be predicted.
 */
export function shadeBlock(shades: Uint16Array, count: number): void {
  for (let row = 0; row < shades.length; row++) {
    let first = 0;
    for (let k = 1; k < count; k++)
      first += (k - first) * +(shares[k * BLOCK + row]! > shares[first * BLOCK + row]!);
    let second = +(first === 0) & +(count > 1);
    for (let k = 1; k < count; k++)
      second += (k - second) * (+(k !== first) & +(shares[k * BLOCK + row]! > shares[second * BLOCK + row]!));
    const most = shares[first * BLOCK + row]!;
    const next = count > 1 ? shares[second * BLOCK + row]! : 0;
    shades[row] = shadeOf(first, second, ((2 * (LEVELS - 1) * next) / (most + next) + 0.5) | 0);
  }
}
