import { deviation, max, mean, median, min, sum, variance } from 'd3-array';
import { readNumber } from './cells';
import type { DecimalMark } from './layout';

// The summaries that people write under a column: their labels, and the values that each may have.

export type Statistic = (values: number[]) => (number | undefined)[];

/** Divided by N − 1, and by N. */
const bothWays = (spread = NaN, { length }: number[], power: number): number[] => [
  spread,
  spread * (1 - 1 / length) ** power,
];

export const TOTAL =
  /^(?:(?:grand |sub-?)?(?:totals?|totale|totaal)|sum|summe|somme|suma|gesamt|合計|合计|итого|Σ)(?: ?\(.*\)|[ .]\w+)?[.:]?$|\btotal:?$/i;

const STATISTICS: [label: RegExp, Statistic][] = [
  [TOTAL, (values) => [sum(values), values.length]],
  [
    /\b(?:mean|average|avg|mittelwert|moyenne|promedio)\b|^(?:all|overall|media):?$/i,
    (values) => [mean(values), sum(values)],
  ],
  [/^m[eé]dian/i, (values) => [median(values)]],
  [
    /^(?:s\.?d\b|std\b|st[d.]? ?dev|standard ?(?:dev|abw|err)|sem?\b)/i,
    (values) => [...bothWays(deviation(values), values, 0.5), deviation(values)! / Math.sqrt(values.length)],
  ],
  [/^var(?:ian[cz]e?)?\b/i, (values) => bothWays(variance(values), values, 1)],
  [/^(?:n|count|rows)[.:]?$/i, (values) => [values.length]],
  [/^min(?:imum)?[.:]?$/i, (values) => [min(values)]],
  [/^max(?:imum)?[.:]?$/i, (values) => [max(values)]],
  [/^range:?$/i, (values) => [max(values)! - min(values)!]],
];

export function statisticNamed(label: string): Statistic | undefined {
  return STATISTICS.find(([pattern]) => pattern.test(label))?.[1];
}

/** Whether a cell is `expected`, rounded to the digits that it has and by no more than 2%. */
export function isRoundingOf(cell: string, expected: number | undefined, decimalMark: DecimalMark): boolean {
  const value = readNumber(cell, { decimalMark });
  const decimals =
    (/^\d*/.exec(cell.split(decimalMark)[1] ?? '')?.[0].length ?? 0) + (cell.endsWith('%') ? 2 : 0);
  const slack = Math.min(0.5001 * 10 ** -decimals, 0.02 * Math.abs(value)) + 1e-12 * Math.abs(value);
  return Math.abs(expected! - value) <= slack;
}
