import type { Data } from '../scenario/data';

/** A symbol numbered from 1, in plain text: x₁ for index 0. */
export function subscripted(symbol: string, index: number): string {
  return symbol + String(index + 1).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]!);
}

export function columnName({ names }: Data, index: number): string {
  return names[index] || subscripted('x', index);
}
