import { chance, short, sig } from '../../ui/format';
import { join, tex, type Tex } from '../../ui/formula/tex';
import { subscripted } from '../../ui/wording';
import type { Values } from './inputs';

/** A symbol with its index, counted from 0, where the family has more than one of it: η, η₂. */
export function indexed(symbol: string, { family }: Values, index: number): string {
  return family === 'bernoulli' ? symbol : subscripted(symbol, index);
}

export function statisticOf({ family }: Values, index: number): string {
  if (family === 'categorical') return `1[x = ${index + 1}]`;
  return index === 0 ? 'x' : '−x²/2';
}

/** Nothing here is truly infinite, though at the limits a value can be too large for a double. */
export function amount(value: number | null, digits = 4): string {
  if (value === Infinity) return '>10³⁰⁸';
  return value === -Infinity ? '<−10³⁰⁸' : short(value, digits);
}

/** A chance keeps the digits that tell it from 1. */
export function meanText({ family }: Values, mean: number): string {
  return family === 'gaussian' ? sig(mean) : chance(mean);
}

/** One number, or several in parentheses that wrap at their commas. */
export function tuple(entries: readonly number[]): Tex {
  const texts = entries.map((entry) => amount(entry));
  return texts.length === 1 ? tex`${texts[0]!}` : tex`(${join(texts, ',\\ \\allowbreak ')})`;
}
