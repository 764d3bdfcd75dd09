import { clamp } from '../../math/arrays';
import { roundTo } from '../../math/simplest';
import { chance, short, sig } from '../../ui/format';
import { join, tex, type Tex } from '../../ui/formula/tex';
import type { Model } from './model';

/** Nothing here is truly infinite, though at the limits a value can be too large for a double. */
export function amount(value: number | null, digits = 4): string {
  if (value === Infinity) return '>10³⁰⁸';
  return value === -Infinity ? '<−10³⁰⁸' : short(value, digits);
}

export function meanText({ family }: Model, mean: number): string {
  return family.hasChances ? chance(mean) : sig(mean);
}

/** One number, or several in parentheses that wrap at their commas. */
export function tuple(entries: readonly number[]): Tex {
  const texts = entries.map((entry) => amount(entry));
  return texts.length === 1 ? tex`${texts[0]!}` : tex`(${join(texts, ',\\ \\allowbreak ')})`;
}

/**
 * A value that comes from η has more digits than its box holds. It keeps those that count next to `scale`.
 */
export function forBox(value: number, scale = value): number {
  if (roundTo(value, 12) === value) return value;
  return roundTo(value, clamp(6 + Math.floor(Math.log10(Math.abs(value / scale))), 6, 17));
}
