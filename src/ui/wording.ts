import type { Data } from '../scenario/data';
import { short } from './format';

/** A symbol numbered from 1, in plain text: x₁ for index 0. */
export function subscripted(symbol: string, index: number): string {
  return symbol + String(index + 1).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]!);
}

export function columnName({ names }: Data, index: number): string {
  return names[index] || subscripted('x', index);
}

/** Given numbers with all their digits: "(2, −1.5)", or one alone with no parentheses. */
export function coordinates(numbers: readonly number[]): string {
  const listed = numbers.map((value) => short(value, 12)).join(',\u00a0');
  return numbers.length > 1 ? `(${listed})` : listed;
}
