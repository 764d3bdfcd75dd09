import { deviation, max, mean, median, min, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSource } from './reader';

const WANT = { kind: 'numbers', minColumns: 1, maxColumns: 8 };
const RUNS = { seed: 13, numRuns: 500 * Number(process.env.FUZZ ?? 1) };
const NAMES = ['height', 'mass', 'pulse rate'];
const UNITS = ['cm', 'kg', '(1/min)'];
const SUMMARIES = {
  Count: ({ length }) => length,
  Total: sum,
  Mean: mean,
  'Std. Dev.': deviation,
  Median: median,
  Min: min,
  Max: max,
};

/** Measurements with one decimal that is not 0, as no row number or year has. */
const measurement = fc
  .tuple(fc.integer({ min: 40, max: 199 }), fc.integer({ min: 1, max: 9 }))
  .map(([whole, tenths]) => Number(`${whole}.${tenths}`));
const table = fc.integer({ min: 1, max: 3 }).chain((width) =>
  fc.uniqueArray(fc.array(measurement, { minLength: width, maxLength: width }), {
    minLength: 5,
    maxLength: 14,
    selector: ([first]) => first,
  }),
);

const bare = {
  separator: fc.constantFrom(',', ';', '\t', '|', '    '),
  hasLabels: fc.boolean(),
  hasDecimalCommas: fc.boolean(),
  quotesAll: fc.boolean(),
};
const dressing = fc.record({
  ...bare,
  padsRows: fc.boolean(),
  titles: fc.subarray(['Class survey', 'Taken in May, at noon', '# version 2', 'Room: 12']),
  hasGapUnderTitles: fc.boolean(),
  hasUnits: fc.boolean(),
  gaps: fc.subarray([1, 2, 4]),
  summaries: fc.shuffledSubarray(Object.keys(SUMMARIES), { maxLength: 4 }),
  hasGapOverSummaries: fc.boolean(),
  notes: fc.subarray(['Source: our class', 'Two were absent']),
});

function dressed(rows, how) {
  const { separator, hasLabels, titles = [], gaps = [], summaries = [], notes = [] } = how;
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const width = columns.length + Number(hasLabels);
  const number = (value) => String(Number(value.toFixed(2))).replace('.', how.hasDecimalCommas ? ',' : '.');
  const join = (cells) =>
    cells.map((cell) => (how.quotesAll || cell.includes(separator) ? `"${cell}"` : cell)).join(separator);
  const line = (label, cells) => join(hasLabels ? [label, ...cells] : cells);
  const alone = (text) => (how.padsRows ? join([text, ...Array(width - 1).fill('')]) : join([text]));
  const summary = (label) => {
    const values = columns.map((column) => number(SUMMARIES[label](column)));
    return hasLabels ? [line(label, values)] : [alone(label), join(values)];
  };
  return [
    ...titles.map(alone),
    ...(titles.length > 0 && how.hasGapUnderTitles ? [''] : []),
    line('name', NAMES.slice(0, columns.length)),
    ...(how.hasUnits ? [line('-', UNITS.slice(0, columns.length))] : []),
    ...rows.flatMap((row, index) => [
      ...(gaps.includes(index) ? [''] : []),
      line(`P${index}x`, row.map(number)),
    ]),
    ...(how.hasGapOverSummaries ? [''] : []),
    ...summaries.flatMap(summary),
    ...(notes.length > 0 ? ['', ...notes.map(alone)] : []),
  ].join('\n');
}

/** What each chain of answers leads to. With no question there is just one. */
function readings(reader, choices) {
  const { taken, question, refusal } = reader.read(WANT, choices);
  if (question) return question.answers.flatMap((answer) => readings(reader, answer.choices));
  return [refusal ?? taken.values.columns.map((column) => [...column])];
}
const columnsOf = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

test('a dressed table gives its values, or a question that leads to them', () =>
  fc.assert(
    fc.asyncProperty(table, dressing, async (rows, how) => {
      const text = dressed(rows, how);
      expect(readings(await openSource(text), {}), JSON.stringify(text)).toContainEqual(columnsOf(rows));
    }),
    RUNS,
  ));

test('a clean table never gets a question', () =>
  fc.assert(
    fc.asyncProperty(table, fc.record(bare), async (rows, how) => {
      const text = dressed(rows, how);
      expect(readings(await openSource(text), {}), JSON.stringify(text)).toEqual([columnsOf(rows)]);
    }),
    RUNS,
  ));
