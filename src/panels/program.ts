import { times } from '../math/arrays';
import { numberCount, type Data } from '../scenario/data';
import { writeLinkNumber } from '../scenario/numberText';

/**
 * A scenario as a short program that computes the readouts from the inputs,
 * and prints one `<readout> <value>` a line. Write the texts with the `python` and `r` tags below.
 */
export interface Program {
  /** With NumPy, SciPy and scikit-learn. */
  readonly python: string;
  /** With the packages that come with R. */
  readonly r: string;
  /** What its data file holds, where that is more than the scenario's columns. */
  readonly data?: Data;
  /**
   * Readouts that come from a simulation or from random starts, and so may differ from the page's.
   * The text says so.
   */
  readonly mayDiffer?: readonly string[];
}

/** More values than this are read from a file. */
const MAX_VALUES_IN_PROGRAM = 1000;
export const DATA_FILE = 'data.csv';

/** Code that the panel itself wrote, to stand inside more code. Never give it users' text. */
export class Verbatim {
  constructor(readonly text: string) {}
}

export function verbatim(text: string): Verbatim {
  return new Verbatim(text);
}

/**
 * A string becomes a quoted literal, a list an array,
 * and data a vector (one column) or a matrix with a row for each point.
 */
type Piece = number | string | readonly number[] | readonly string[] | Data | Verbatim;

interface Language {
  readonly infinity: string;
  list(entries: string): string;
  matrix(columns: readonly string[]): string;
  file(columns: number): string;
}

const LINE_LENGTH = 84;

/** The entries, on lines of their own once they are too many for one. */
function wrapped(entries: readonly string[]): string {
  if (entries.join(', ').length <= LINE_LENGTH - 24) return entries.join(', ');
  const lines = [''];
  for (const entry of entries) {
    if (lines.at(-1)!.length + entry.length > LINE_LENGTH) lines.push('');
    lines[lines.length - 1] += `${entry}, `;
  }
  return `\n    ${lines
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n    ')
    .slice(0, -1)}\n`;
}

function literal(piece: Piece, language: Language): string {
  if (piece instanceof Verbatim) return piece.text;
  if (typeof piece === 'number') return writeLinkNumber(piece).replace('Infinity', language.infinity);
  // Both languages read JSON's escapes. R's strings cannot hold a NUL.
  if (typeof piece === 'string') return JSON.stringify(piece.replaceAll('\0', ''));
  const list = (entries: ArrayLike<number | string>): string =>
    language.list(wrapped(times(entries.length, (index) => literal(entries[index]!, language))));
  if (!('columns' in piece)) return list(piece);
  if (numberCount(piece) > MAX_VALUES_IN_PROGRAM) return language.file(piece.columns.length);
  return piece.columns.length > 1 ? language.matrix(piece.columns.map(list)) : list(piece.columns[0] ?? []);
}

function tagFor(language: Language): (strings: TemplateStringsArray, ...pieces: Piece[]) => string {
  return (strings, ...pieces) =>
    `${String.raw(strings, ...pieces.map((piece) => literal(piece, language))).trim()}\n`;
}

export const python = tagFor({
  infinity: 'np.inf',
  list: (entries) => `np.array([${entries}])`,
  matrix: (columns) => `np.column_stack([${columns.join(', ')}])`,
  file: () => `np.loadtxt("${DATA_FILE}", delimiter=",", skiprows=1, encoding="utf-8")`,
});

export const r = tagFor({
  infinity: 'Inf',
  list: (entries) => (entries ? `c(${entries})` : 'numeric(0)'),
  matrix: (columns) => `cbind(${columns.join(', ')})`,
  file: (columns) => (columns > 1 ? `as.matrix(read.csv("${DATA_FILE}"))` : `read.csv("${DATA_FILE}")[[1]]`),
});

/** R's `cat` keeps only 7 digits, so each R program defines this and prints through it. */
export const R_REPORT = verbatim(
  String.raw`report <- function(name, value) cat(name, sprintf("%.12g\n", value))`,
);
