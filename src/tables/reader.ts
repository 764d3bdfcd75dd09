import chardet from 'chardet';
import { least, range } from 'd3-array';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../scenario/quantities';
import { counted, quote, Refusal } from '../scenario/refusal';
import { isWord } from './cells';
import { suitability } from './columns';
import { cellsOf } from './grid';
import {
  Ambiguity,
  MAX_FILE_BYTES,
  TOO_LARGE,
  type Choices,
  type NumberedRow,
  type OnProgress,
  type Outcome,
  type Outline,
  type Source,
  type Taken,
  type Want,
} from './reading';
import { upright } from './sideways';
import { splitText } from './splitText';
import { tableOf, type Table } from './table';
import { takeCategories, takeFlips } from './takeCategories';
import { takeNumbers } from './takeNumbers';
import { sheetsOf, type Sheet } from './workbook';

/** One source, opened once. It can then be read for any panel, and with other choices. */
export interface Reader {
  take(want: Want, choices?: Choices, onProgress?: OnProgress): Outcome;
  /** Rows of the table that was last read, counted from the first one under its header. */
  rows(start: number, end: number): NumberedRow[];
}

const NOT_TEXT = 'It is a binary file, or text in an unknown encoding. Choose a CSV, text or .xlsx file.';

/** chardet takes 0.1 s a megabyte, so it is shown 16 kB: from where the file first strays from ASCII. */
function tellingPart(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first]! < 128) first++;
  const start = first < bytes.length ? first - (first % 4096) : 0;
  return bytes.subarray(start, start + 16_384);
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(chardet.detect(tellingPart(bytes)) ?? undefined).decode(bytes);
  } catch {
    throw new Refusal(NOT_TEXT);
  }
}

async function contentOf(source: Source): Promise<string | Sheet[]> {
  if (source.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
  if (typeof source === 'string') return source;
  const signature = String.fromCharCode(...source.subarray(0, 4));
  if (signature === 'PK\x03\x04') return sheetsOf(source);
  if (signature === '\xD0\xCF\x11\xE0')
    throw new Refusal('It is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.');
  const text = textOf(source);
  const start = text.slice(0, 4000);
  const unprintable = start.match(/[^\P{C}\s\p{Cf}]|\uFFFD/gu)?.length ?? 0;
  if (signature === '%PDF' || unprintable > 3 + start.length / 25) throw new Refusal(NOT_TEXT);
  return text;
}

function whyNoColumn(table: Table, want: Want, usable: readonly number[], found: number): string {
  const others = usable.length > found ? ' You can pick the columns yourself.' : '';
  if (want.kind !== 'numbers')
    return `No column has ${want.kind === 'flips' ? 'just two values, such as H and T' : `${MIN_CATEGORIES} to ${MAX_CATEGORIES} categories`}.${others}`;
  if (found > 0)
    return `This panel needs ${want.minColumns} columns of measurements, and this has ${counted(found, 'column')}.${others}`;
  const example = table.sample.flat().find(isWord);
  if (others) return `No column holds measurements, only identifiers or text.${others}`;
  return `It has no column of numbers${example ? `, only text such as ${quote(example)}` : ''}.`;
}

function takeFrom(
  table: Table,
  want: Want,
  columns: readonly number[],
  choices: Choices,
  onProgress: OnProgress,
): Taken {
  if (want.kind === 'numbers') return takeNumbers(table, columns, choices, onProgress);
  return want.kind === 'flips'
    ? takeFlips(table, columns[0]!, choices, onProgress)
    : takeCategories(table, columns[0]!, onProgress);
}

/** The first sheet that suits as well as any, so that a page of notes is passed over. */
function firstSheet(sheets: readonly Sheet[], want: Want): number {
  return (
    least(range(sheets.length), (index) => {
      try {
        const table = tableOf(sheets[index]!.grid);
        return suitability(table, want).grade + (table.grid.length - table.firstRow < 3 ? 2.5 : 0);
      } catch (error) {
        if (error instanceof Refusal || error instanceof Ambiguity)
          return error instanceof Ambiguity ? 0 : 10;
        throw error;
      }
    }) ?? 0
  );
}

export async function openSource(source: Source): Promise<Reader> {
  const content = await contentOf(source);
  const sheets = typeof content === 'string' ? [] : content;
  let current: { key: string; table: Table } | undefined;

  const tableFor = (choices: Choices, sheet: number): Table => {
    const key = JSON.stringify([
      sheet,
      choices.separator,
      choices.isList,
      choices.isSideways,
      choices.hasHeader,
    ]);
    if (current?.key !== key) {
      const grid = typeof content === 'string' ? splitText(content, choices) : content[sheet]!.grid;
      current = { key, table: tableOf(upright(grid, choices.isSideways), choices.hasHeader) };
    }
    return current.table;
  };

  return {
    take: (want, choices = {}, onProgress = () => undefined) => {
      let outline: Outline | undefined;
      try {
        const sheet = choices.sheet ?? firstSheet(sheets, want);
        const table = tableFor(choices, sheet);
        const { usable, firstChoice } = suitability(table, want);
        const { names, grid, firstRow, headerRow } = table;
        outline = {
          sheets: sheets.map(({ name }) => name),
          sheet,
          names,
          usable,
          rowCount: grid.length - firstRow,
          hasHeader: headerRow !== undefined,
        };
        const columns = choices.columns ?? firstChoice;
        const needed = want.kind === 'numbers' ? want.minColumns : 1;
        if (columns.length < needed)
          throw new Refusal(
            choices.columns
              ? `Choose at least ${counted(needed, 'column')}.`
              : whyNoColumn(table, want, usable, columns.length),
          );
        const taken = takeFrom(table, want, columns, choices, onProgress);
        const summary =
          sheets.length > 1 ? `${taken.summary}, on sheet ${quote(sheets[sheet]!.name)}` : taken.summary;
        return { outline, taken: { ...taken, summary, notes: [...taken.notes, ...table.notes] } };
      } catch (error) {
        if (error instanceof Ambiguity) return { outline, question: error.question };
        if (error instanceof Refusal) return { outline, refusal: error.message };
        throw error;
      }
    },
    rows: (start, end) => {
      const { grid, firstRow } = current!.table;
      return range(firstRow + start, Math.min(grid.length, firstRow + end)).map((row) => [
        grid.line(row),
        cellsOf(grid.row(row)),
      ]);
    },
  };
}
