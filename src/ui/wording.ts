import type { Data } from '../scenario/data';
import { inFull } from './format';

/** A symbol numbered from 1, in plain text: x₁ for index 0. */
export function subscripted(symbol: string, index: number): string {
  return symbol + String(index + 1).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]!);
}

export function columnName({ names }: Data, index: number): string {
  return names[index] || subscripted('x', index);
}

/** Given numbers with all their digits: "(2, −1.5)", or one alone with no parentheses. */
export function coordinates(numbers: readonly number[]): string {
  const listed = numbers.map((value) => inFull(value)).join(',\u00a0');
  return numbers.length > 1 ? `(${listed})` : listed;
}

/** "A", "A and B", "A, B and C". */
export function inProse(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
