import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { write } from 'hucre';
import { expect, test } from 'vitest';
import { openSource } from './reader';

const ONE = { kind: 'numbers', minColumns: 1, maxColumns: 1 };
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Each sheet maps addresses, in reading order, to values. */
function workbook(sheets, extraFiles = {}) {
  const cell = ([address, value]) =>
    typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rowOf = ([address]) => address.replace(/\D/g, '');
  const sheetXml = (cells) =>
    [...new Set(cells.map(rowOf))]
      .map(
        (row) =>
          `<row r="${Number(row)}">${cells
            .filter((one) => rowOf(one) === row)
            .map(cell)
            .join('')}</row>`,
      )
      .join('');
  const each = (write) => Object.keys(sheets).map(write).join('');
  const files = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="r" Type="${OFFICE}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${OFFICE}/styles" Target="styles.xml"/>${each((_, i) => `<Relationship Id="r${i}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${i}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((cells, i) => [
        `xl/worksheets/sheet${i}.xml`,
        `<worksheet><sheetData>${sheetXml(Object.entries(cells))}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    {
      ...Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
      ...extraFiles,
    },
    { level: 1 },
  );
}

test('passes over a sheet of notes, offers the others, and names rows as the sheet does', async () => {
  const reader = await openSource(
    workbook({
      Notes: { A1: 'Version', B1: 2 },
      Empty: {},
      May: { C3: 'mass', C4: 1.234, C5: 'lost', C6: 250, C7: '2,5' },
      June: { A1: 'mass', A2: 7, A3: 9, A4: 4 },
    }),
  );
  const { taken, outline } = reader.read(ONE);
  expect(outline.sheets).toEqual(['Notes', 'Empty', 'May', 'June']);
  expect([...taken.values.columns[0]]).toEqual([1.234, 250, 2.5]);
  expect(taken.summary).toBe('3 values from “mass”, on sheet “May”');
  expect(taken.notes).toEqual(['Left out row 5: not a number (“lost”).']);
  expect([...reader.read(ONE, { sheet: 3 }).taken.values.columns[0]]).toEqual([7, 9, 4]);
  expect(reader.read(ONE, { sheet: 1 }).refusal).toMatch(/empty/);
});

test('refuses what would not fit in memory, and what is damaged', async () => {
  const sound = { Data: { A1: 1, A2: 5 } };
  await expect(openSource(workbook(sound, { 'big.xml': new Uint8Array(101 * 2 ** 20) }))).rejects.toThrow(
    /100 MB/,
  );
  await expect(openSource(workbook({ Data: { A1: 1, XFD1048576: 2 } }))).rejects.toThrow(/stray value/);
  await expect(openSource(workbook(sound).slice(0, 200))).rejects.toThrow(/damaged/);
});

const writtenAs = async (format, sheet) =>
  openSource(await write({ format, sheets: [{ name: 'Data', ...sheet }] }));

test('reads OpenDocument', async () => {
  const reader = await writtenAs('ods', { rows: [['mass'], [1.234], [250]] });
  expect([...reader.read(ONE).taken.values.columns[0]]).toEqual([1.234, 250]);
});

test('passes over hidden sheets in .xls', async () => {
  const reader = await openSource(readFileSync(new URL('cases/hidden-sheets.xls', import.meta.url)));
  const { taken, outline } = reader.read(ONE);
  expect(outline.sheets).toEqual(['Früher (hidden)', 'Старое (hidden)', 'Data']);
  expect([...taken.values.columns[0]]).toEqual([1.234, 250, 7.5]);
});

test('passes over a hidden sheet in .ods', async () => {
  const sheets = Object.entries({ Old: [8, 3, 5], Data: [1.5, 7, 2] }).map(([name, values]) => ({
    name,
    rows: ['mass', ...values].map((value) => [value]),
  }));
  const files = unzipSync(await write({ format: 'ods', sheets }));
  const style =
    '<style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>';
  const xml = strFromU8(files['content.xml'])
    .replace('<office:body', `<office:automatic-styles>${style}</office:automatic-styles>$&`)
    .replace('table:name="Old"', '$& table:style-name="ta2"');
  const { taken, outline } = (await openSource(zipSync({ ...files, 'content.xml': strToU8(xml) }))).read(ONE);
  expect(outline.sheets).toEqual(['Old (hidden)', 'Data']);
  expect([...taken.values.columns[0]]).toEqual([1.5, 7, 2]);
});

test('a label that is merged down counts for each of its rows', async () => {
  const rows = [
    ['pet', 'mass'],
    ['cat', 4.5],
    [null, 3.5],
    [null, 5.5],
    ['dog', 20.5],
    ['cat', 4.2],
  ];
  const reader = await writtenAs('xlsx', {
    rows,
    merges: [{ startRow: 1, endRow: 3, startCol: 0, endCol: 0 }],
  });
  expect(reader.read({ kind: 'categories' }).taken.values.counts).toEqual([4, 1]);
});

test('says what an error, an unsaved formula and a time are', async () => {
  const cells = [
    '<c t="inlineStr"><is><t>x</t></is></c>',
    '<c><v>1.5</v></c>',
    '<c t="e"><v>#DIV/0!</v></c>',
    '<c><f>A2*2</f></c>',
    '<c s="1"><v>0.625</v></c>',
    '<c s="2"><v>7.5</v></c>',
    '<c><v>2.5</v></c>',
  ];
  const reader = await openSource(
    workbook(
      { Data: {} },
      {
        'xl/worksheets/sheet0.xml': strToU8(
          `<worksheet><sheetData>${cells.map((cell) => `<row>${cell}</row>`).join('')}</sheetData></worksheet>`,
        ),
        'xl/styles.xml': strToU8(
          '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0_M"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="21"/><xf numFmtId="164"/></cellXfs></styleSheet>',
        ),
      },
    ),
  );
  const { taken } = reader.read(ONE);
  expect([...taken.values.columns[0]]).toEqual([1.5, 7.5, 2.5]);
  expect(taken.notes).toEqual([
    'Left out row 3: a spreadsheet error (“#DIV/0!”); row 4: a formula with no saved value; row 5: not a number (“15:00:00”).',
  ]);
});

test('names what a zipped table is', () =>
  expect(openSource(zipSync({ 'heights.csv': strToU8('x\n1') }))).rejects.toThrow(
    /zip archive.*heights\.csv/,
  ));
