import { strToU8, zipSync } from 'fflate';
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
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${i}.xml"/>`)}</Relationships>`,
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
