import type { Choices, Layout } from './layout';

// What the page asks of the reader, and what comes back. Everything here can cross to and from a worker.

/** Text that was typed or pasted, or the bytes of a file. */
export type Source = string | Uint8Array;

/** What a panel wants from a table. */
export type Want =
  | {
      readonly kind: 'numbers';
      readonly minColumns: number;
      readonly maxColumns: number;
      readonly takesClasses?: boolean;
    }
  | { readonly kind: 'categories' | 'flips' | 'two-way' }
  | { readonly kind: 'groups'; readonly outcome: 'flips' | 'counts' };

export interface Classes {
  readonly name: string;
  readonly labels: string[];
  /** For each row, the index of its label. */
  readonly codes: Uint8Array;
}

export type Values =
  | { readonly kind: 'numbers'; readonly columns: Float64Array<ArrayBuffer>[]; readonly classes?: Classes }
  | { readonly kind: 'categories'; readonly labels: string[]; readonly counts: number[] }
  | { readonly kind: 'flips'; readonly heads: number; readonly tails: number }
  | {
      readonly kind: 'two-way';
      readonly rowLabels: string[];
      readonly columnLabels: string[];
      readonly counts: number[][];
    }
  | { readonly kind: 'groups'; readonly labels: string[]; readonly sizes: number[]; readonly sums: number[] };

export interface Taken {
  readonly values: Values;
  /** How many values, from which columns. */
  readonly summary: string;
  readonly rowsTaken: number;
  readonly rowsLeftOut: number;
  /** Which rows were left out and why, and whatever else was decided on the way. */
  readonly notes: readonly string[];
}

export interface Answer {
  readonly label: string;
  /** What this answer would take. */
  readonly preview: string;
  /** All that is settled once it is given. */
  readonly choices: Choices;
}

export interface Question {
  readonly text: string;
  readonly answers: readonly Answer[];
}

/** A file under a layout, without its rows. */
export interface Outline {
  readonly layout: Layout;
  readonly format: 'workbook' | 'text file' | 'typed text';
  readonly sheets: readonly string[];
  readonly names: readonly string[];
  /** The columns that could serve the panel that asked. */
  readonly usable: readonly number[];
  /** The rows of the whole grid, in use or not. */
  readonly rowCount: number;
}

/** `outline` is there whenever the file has rows, even if nothing could be taken from them. */
export type Reading = { readonly outline?: Outline } & (
  | { readonly taken: Taken }
  | { readonly question: Question }
  | { readonly refusal: string }
);

export interface ShownRow {
  /** The line of the text, or the row of the sheet, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Why it was left out, if it was. */
  readonly reason?: string;
}

/** Told the share of a long pass that is done. */
export type OnProgress = (fraction: number) => void;

export const MAX_FILE_BYTES = 100 * 2 ** 20;
export const TOO_LARGE = 'The limit is 100 MB, and this is larger.';
