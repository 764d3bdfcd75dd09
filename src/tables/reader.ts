import { range } from 'd3-array';
import { counted, quote, Refusal } from '../scenario/refusal';
import { bothReadings } from './cells';
import { openFile, type TableFile } from './file';
import { cellsOf } from './grid';
import { ENCODINGS, NO_COLUMN, type Answers, type Choices } from './layout';
import { proposeLayout } from './propose/layout';
import type { OnProgress, Outline, Reading, ShownRow, Source, Want } from './reading';
import { columnsNeeded, usableColumns, whyNoColumns } from './refusals';
import { Pass } from './take/pass';
import { areSame, previewOf, takeValues } from './take/values';

/** One source, opened once. It can then be read for any panel, and with other choices. */
export interface Reader {
  read(want: Want, choices?: Choices, onProgress?: OnProgress): Reading;
  /** Whether a panel would get values or a question from it. */
  suits(want: Want, choices?: Choices): boolean;
  /** Rows of the grid, each with the reason why that reading leaves it out. */
  rows(want: Want, choices: Choices, start: number, end: number): ShownRow[];
}

/** A reading, with the pass that made it. */
type Result = Reading & { pass?: Pass };
type RaisedDoubt = readonly [question: string, answers: Answers];

/** Offers each encoding with what it makes of the first line that is not plain ASCII. */
function encodingQuestion(file: TableFile, example: string, chosen: Choices): Reading {
  const answers = file.previews(Object.keys(ENCODINGS)).map(([encoding, preview]) => ({
    label: ENCODINGS[encoding]!,
    preview,
    choices: { ...chosen, encoding },
  }));
  const text = `${quote(example.replaceAll('\0', '\uFFFD'))} is not valid in the encoding ${ENCODINGS[chosen.encoding ?? 'utf-8']}. Which one is the file in?`;
  return { question: { text, answers } };
}

/** Reads with each answer. Only if they give different values is the user asked. */
function settle(
  readWith: (choices: Choices) => Result,
  chosen: Choices,
  [text, answers]: RaisedDoubt,
): Result {
  const results = Object.entries(answers).map(([label, choices]) => ({
    label,
    choices: { ...chosen, ...choices },
    result: readWith({ ...chosen, ...choices }),
  }));
  const usable = results.filter(({ result }) => !('refusal' in result));
  // A refusal rules out a way to cut the cells, or an odd row that spoils the rest.
  // It does not show that another table is meant, that an odd row is data, or that counts are no counts.
  const { firstRow, lastRow, rowsLeftOut, countColumn } = Object.values(answers)[0]!;
  const isOpen =
    (usable[0] === results[0] ? lastRow : (firstRow ?? rowsLeftOut ?? countColumn)) !== undefined;
  const viable = isOpen && usable.length === 1 ? results : usable;
  const [{ result: first } = results[0]!] = usable;
  const isSame = ({ result }: { result: Result }): boolean =>
    'taken' in result && 'taken' in first ? areSame(result.taken, first.taken) : result === first;
  if (viable.every(isSame)) return first;
  const previewed = viable.map(({ label, choices, result }) => ({
    label,
    choices,
    preview:
      'taken' in result
        ? `${result.taken.summary}: ${previewOf(result.taken.values)}`
        : 'refusal' in result
          ? `Nothing is taken. ${result.refusal}`
          : 'One more question follows.',
  }));
  return { outline: first.outline, pass: first.pass, question: { text, answers: previewed } };
}

function markDoubt(cell: string): RaisedDoubt {
  const [point, comma] = bothReadings(cell);
  return [
    `Does ${quote(cell)} mean ${point} or ${comma}?`,
    {
      [`${point}: the decimal mark is a point`]: { decimalMark: '.' },
      [`${comma}: the decimal mark is a comma`]: { decimalMark: ',' },
    },
  ];
}

/** Nines far beyond all other values, as in -999 or 9999.9, are how many records write a gap. */
function missingCodeIn(values: Float64Array): number | undefined {
  let [least, most] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    if (values[at]! < least) least = values[at]!;
    if (values[at]! > most) most = values[at]!;
  }
  const standsAlone = (code: number): boolean =>
    values.some((value) => value !== code) && values.every((value) => value === code || value / code < 0.5);
  return [least, most].find((code) => /^[-9]99+(?:\.9+)?$/.test(String(code)) && standsAlone(code));
}

function codeDoubt(missingCode: number): RaisedDoubt {
  return [
    `Does ${missingCode} stand for a missing value?`,
    { 'Yes: leave it out': { missingCode }, 'No: it is a measurement': { missingCode: null } },
  ];
}

function read(file: TableFile, want: Want, chosen: Choices, onProgress: OnProgress): Result {
  const readWith = (choices: Choices): Result => read(file, want, choices, onProgress);
  let outline: Outline | undefined;
  let pass: Pass | undefined;
  let reading: Reading;
  const doubts: RaisedDoubt[] = [];
  try {
    const { layout, table, markGround } = proposeLayout(file, want, chosen, (question, answers) => {
      if (Object.keys(Object.values(answers)[0]!).some((part) => !(part in chosen)))
        doubts.push([question, answers]);
    });
    if (doubts[0]) return settle(readWith, chosen, doubts[0]);
    const usable = usableColumns(table, want);
    const sheets = file.sheets.map(({ name, isHidden }) => (isHidden ? `${name} (hidden)` : name));
    outline = {
      layout,
      format: file.format,
      sheets,
      names: table.names,
      usable,
      rowCount: table.grid.length,
    };
    pass = new Pass(table, layout, onProgress);
    const [found, needed] = [
      layout.columns.filter((column) => column !== NO_COLUMN).length,
      columnsNeeded(want),
    ];
    if (layout.firstRow > layout.lastRow) throw new Refusal('It has a header, but no values below it.');
    if (layout.columns.some((column) => column >= layout.width))
      throw new Refusal('A chosen column is gone.');
    if (found < needed)
      throw new Refusal(
        chosen.columns
          ? `Choose at least ${counted(needed, 'column')}.`
          : whyNoColumns(table, want, usable.length, found),
      );
    const taken = takeValues(pass, want);
    const { twoWayCell } = pass;
    if (twoWayCell && markGround === 'none') return settle(readWith, chosen, markDoubt(twoWayCell));
    const mayHaveCode = taken.values.kind === 'numbers' && !('missingCode' in chosen);
    const code = mayHaveCode && taken.values.columns.map(missingCodeIn).find(Boolean);
    if (code) return settle(readWith, chosen, codeDoubt(code));
    const notes = [...taken.notes];
    if (twoWayCell && markGround === 'custom' && layout.separator !== ',')
      notes.push(
        `The ${layout.decimalMark === '.' ? 'point' : 'comma'} in ${quote(twoWayCell)} is read as a decimal mark.`,
      );
    if (layout.firstNamedColumn === 1 && !('firstNamedColumn' in chosen))
      notes.push('The header is one cell short, so the first column is read as row names.');
    const summary =
      sheets.length > 1 ? `${taken.summary}, on sheet ${quote(sheets[layout.sheet]!)}` : taken.summary;
    reading = { taken: { ...taken, summary, notes } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reading = { refusal: error.message };
  }
  // Whoever picks UTF-8 knowingly has accepted its faults.
  const undecoded =
    file.format === 'text file' &&
    chosen.encoding !== 'utf-8' &&
    pass?.firstUndecoded('refusal' in reading, want.kind === 'numbers');
  return { ...(undecoded ? encodingQuestion(file, undecoded, chosen) : reading), outline, pass };
}

export async function openSource(source: Source): Promise<Reader> {
  const file = await openFile(source);
  let last: { request: string; pass?: Pass } | undefined;
  const reader: Reader = {
    read: (want, choices = {}, onProgress = () => undefined) => {
      const { pass, ...reading } = read(file, want, choices, onProgress);
      last = { request: JSON.stringify([want, choices]), pass };
      return reading;
    },
    suits: (want, choices) => !('refusal' in reader.read(want, choices)),
    rows: (want, choices, start, end) => {
      if (last?.request !== JSON.stringify([want, choices])) reader.read(want, choices);
      if (!last!.pass) return [];
      const {
        table: { grid },
        leftOut,
      } = last!.pass;
      return range(start, Math.min(grid.length, end)).map((row) => ({
        line: grid.line(row),
        cells: cellsOf(grid.row(row)),
        reason: leftOut.reasonFor(row),
      }));
    },
  };
  return reader;
}
