import { csvParseRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../scenario/refusal';
import { readNumber } from './cells';
import { csvLines } from './csv';
import { firstRows } from './grid';
import { openSource } from './reader';
import { textGrid } from './textGrid';

const runs = (count) => ({ seed: 4, numRuns: count * Number(process.env.FUZZ ?? 1) });
const MANY = { kind: 'numbers', minColumns: 1, maxColumns: 8 };
const WANTS = [MANY, { kind: 'categories' }, { kind: 'flips' }];

const double = fc.double({ min: -1e100, max: 1e100, noNaN: true }).map((value) => value + 0);
const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''));

test('a number reads as JavaScript reads it, to the last bit', () => {
  const decimal = fc
    .tuple(fc.integer(), fc.nat(), fc.nat(6))
    .map(([whole, rest, zeros]) => `${whole}.${'0'.repeat(zeros)}${rest}`);
  fc.assert(
    fc.property(fc.oneof(double.map(String), decimal), (text) => {
      expect(readNumber(text)).toBe(Number(text));
      expect(readNumber(text.replace('.', ','), { decimalMark: ',' })).toBe(Number(text));
    }),
    runs(3000),
  );
});

test('cells split as d3-dsv joined them', () => {
  const cell = textOf(['a', '1', '"', ',', ';', '\t', '\n', '\r\n', ' ', 'é'], 5).map((text) =>
    `x${text}`.trim(),
  );
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 6 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), (cells, separator) => {
      expect(firstRows(textGrid(dsvFormat(separator).formatRows(cells), separator), 10)).toEqual(cells);
    }),
    runs(500),
  );
});

test('runs of plain rows give the same numbers as rows read one by one', () => {
  const cell = fc.oneof(
    { weight: 5, arbitrary: textOf(['1', '23', '456', '0', '.', ',', '-'], 4) },
    textOf(['1', '7654321', '.', ',', ';', '"', "'", ' ', 'e', '€', '\n', '\r\n'], 4),
  );
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom(',', ';', '\t', ''),
      fc.constantFrom('.', ','),
      (cells, separator, decimalMark) => {
        const grid = textGrid(cells.map((row) => row.join(separator)).join('\n'), separator);
        const targets = [...(separator ? [undefined] : []), new Float64Array(grid.length)];
        for (let first = 0; first < grid.length; first++) {
          const end = grid.readRun({
            first,
            end: grid.length,
            targets,
            offset: first,
            notation: { decimalMark },
          });
          for (let row = first; row < end; row++) {
            expect(grid.row(row).length).toBe(targets.length);
            expect(targets.at(-1)[row]).toBe(grid.row(row).number(targets.length - 1, { decimalMark }));
          }
        }
      },
    ),
    runs(500),
  );
});

const saving = fc.record({
  separator: fc.constantFrom(',', ';', '\t', ', ', '    '),
  locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE'),
  useGrouping: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  hasTitle: fc.boolean(),
  hasHeader: fc.boolean(),
  rowNames: fc.constantFrom('none', 'id', 'unnamed', 'name'),
  hasTotal: fc.boolean(),
  hasGap: fc.boolean(),
});

function saved(
  rows,
  { separator, locale, useGrouping, lineEnd, quotesAll, hasTitle, hasHeader, rowNames, hasTotal, hasGap },
) {
  const format = (value) => value.toLocaleString(locale, { useGrouping });
  const line = (first, cells) =>
    [...(rowNames === 'none' ? [] : [first]), ...cells]
      .map((cell) => (quotesAll || (cell.includes(',') && separator.startsWith(',')) ? `"${cell}"` : cell))
      .join(separator);
  const totals = rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0));
  const body = rows.map((row, index) =>
    line(rowNames === 'name' ? `P${index}x` : String(index + 1), row.map(format)),
  );
  if (hasGap) body.splice(1, 0, '');
  return [
    ...(hasTitle ? ['Results of our survey', ''] : []),
    ...(hasHeader
      ? [line(rowNames === 'unnamed' ? '' : rowNames, ['weight', 'length', 'cost'].slice(0, totals.length))]
      : []),
    ...body,
    ...(hasTotal && rowNames !== 'none' ? [line('Total', totals.map(format))] : []),
  ].join(lineEnd);
}

test('a table that is saved another way is read right, or else one answer to a question reads it right', async () => {
  // The first row has one decimal, so no column can pass for row numbers or years.
  const value = fc
    .tuple(fc.integer({ min: -9e6, max: 9e6 }), fc.constantFrom(1, 10, 100, 1000))
    .map(([digits, scale]) => digits / scale);
  const tenths = fc.integer({ min: 100, max: 99_999 }).map((whole) => whole + 0.5);
  const table = fc.integer({ min: 1, max: 3 }).chain((width) => {
    const row = (cell) => fc.array(cell, { minLength: width, maxLength: width });
    return fc
      .tuple(row(tenths), fc.array(row(value), { minLength: 3, maxLength: 8 }))
      .map(([first, rest]) => [first, ...rest]);
  });
  const readings = (reader, choices) => {
    const { taken, question, refusal } = reader.read(MANY, choices);
    if (question)
      return question.answers.flatMap((answer) => readings(reader, { ...choices, ...answer.choices }));
    return [refusal ?? taken.values.columns.map((column) => [...column])];
  };
  await fc.assert(
    fc.asyncProperty(table, saving, async (rows, how) => {
      const text = saved(rows, how);
      const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
      expect(readings(await openSource(text), {}), JSON.stringify(text)).toContainEqual(columns);
    }),
    runs(600),
  );
});

test('a downloaded table opens with the same numbers', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(double, double), { minLength: 1, maxLength: 20 }), async (rows) => {
      const text = csvLines([['=a', 'b, "c"'], ...rows.map((row) => row.map(String))]);
      const { taken } = (await openSource(text)).read(MANY, { columns: [0, 1], rowsLeftOut: [] });
      expect(
        taken.values.columns.map((column) => [...column]),
        text,
      ).toEqual([0, 1].map((column) => rows.map((row) => row[column])));
    }),
    runs(300),
  );
});

test('no cell of a download is a formula, and numbers stay numbers', () => {
  const cells = ['=1+1', '+A1', '-2+3', '@SUM(A1)', '\t=1', 'a;=1', '-1.5', '+2', '-1e-7', 'a=b'];
  expect(csvParseRows(csvLines([cells]))[0]).toEqual([
    "'=1+1",
    "'+A1",
    "'-2+3",
    "'@SUM(A1)",
    "'\t=1",
    "a;'=1",
    '-1.5',
    '+2',
    '-1e-7',
    'a=b',
  ]);
});

test('any text or bytes give values, a question or a refusal, and never a crash', async () => {
  const pieces = [
    '1',
    '23',
    '456',
    '0',
    '.',
    ',',
    ';',
    '\t',
    ' ',
    '  ',
    '\n',
    '\n',
    '\r',
    '"',
    '-',
    'e',
    '%',
    'NA',
    'H',
    'T',
    'x',
    'Total',
    '# ',
    '|',
    '[1]',
    '[',
    ']',
    '(',
    ')',
    '=',
    'count',
    ':',
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(textOf(pieces, 60), fc.uint8Array({ maxLength: 60 })),
      fc.constantFrom({}, { headerRows: [0] }, { headerRows: [] }),
      async (source, chosen) => {
        const reader = await openSource(source).catch((error) => {
          expect(error).toBeInstanceOf(Refusal);
        });
        for (const want of reader ? WANTS : []) {
          const { taken, question, refusal } = reader.read(want, chosen);
          expect(taken?.summary ?? question?.text ?? refusal).not.toMatch(/undefined|NaN|^$/);
          for (const { choices } of question?.answers ?? [])
            expect(reader.read(want, choices).question?.text).not.toBe(question.text);
          const { columns = [], counts = [], heads = 0 } = taken?.values ?? {};
          expect([...columns.flatMap((column) => [...column]), ...counts, heads].every(Number.isFinite)).toBe(
            true,
          );
        }
      },
    ),
    runs(2000),
  );
});
