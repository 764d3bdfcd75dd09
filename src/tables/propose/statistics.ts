import { max, mean, median, min, sum, variance } from 'd3-array';
import { readNumber } from '../cells';
import type { DecimalMark } from '../layout';

// The summaries that people write under a column: their labels, and the values that each may have.

export type Statistic = (values: number[]) => (number | undefined)[];

/** Divided by N − 1, by N, and that of the mean. */
const variances = (values: number[]): number[] =>
  [1, 1 - 1 / values.length, 1 / values.length].map((factor) => factor * variance(values)!);

const TOTAL =
  /^(?:(?:grand |sub-?)?(?:totals?|totale|totaal)|sum|summe|somme|suma|gesamt|合計|合计|итого|Σ)(?: ?\(.*\)|[ .]\w+)?[.:]?$|\btotal:?$/i;

const STATISTICS: [label: RegExp, Statistic][] = [
  [TOTAL, (values) => [sum(values), values.length]],
  [/\b(?:mean|average|avg|mittelwert|moyenne|promedio)\b|^media$/i, (values) => [mean(values)]],
  [/^(?:all|overall):?$/i, (values) => [mean(values), sum(values)]],
  [/^m[eé]dian/i, (values) => [median(values)]],
  [
    /^(?:s\.?d|std|sem?)\b|^st(?:d|andard|\.)? ?(?:dev|err|abw)/i,
    (values) => variances(values).map(Math.sqrt),
  ],
  [/^var(?:ian[cz]e?)?\b/i, variances],
  [/^(?:n|count|rows)[.:]?$/i, (values) => [values.length]],
  [/^min(?:imum)?[.:]?$/i, (values) => [min(values)]],
  [/^max(?:imum)?[.:]?$/i, (values) => [max(values)]],
  [/^range:?$/i, (values) => [max(values)! - min(values)!]],
];

export const anyStatistic: Statistic = (values) => STATISTICS.flatMap(([, compute]) => compute(values));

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
