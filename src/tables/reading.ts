// What the page asks of the reader, and what comes back. Everything here can cross to and from a worker.

export type Mark = '.' | ',';

/** Text that was typed or pasted, or the bytes of a file. */
export type Source = string | Uint8Array;

/** What a panel wants from a table. */
export type Want =
  | { readonly kind: 'numbers'; readonly minColumns: number; readonly maxColumns: number }
  | { readonly kind: 'categories' | 'flips' };

/** What the user has settled about a table. The reader works out the rest. */
export interface Choices {
  readonly sheet?: number;
  readonly separator?: string;
  /** The cells are one list of values, however they are spread over lines. */
  readonly isList?: boolean;
  /** Each variable runs along a line, not down a column. */
  readonly isSideways?: boolean;
  readonly hasHeader?: boolean;
  readonly decimalMark?: Mark;
  readonly endsInTotal?: boolean;
  readonly columns?: readonly number[];
  readonly swapsSides?: boolean;
}

export interface Question {
  readonly text: string;
  readonly answers: readonly { readonly label: string; readonly choices: Choices }[];
}

/** The table can be read in two ways, and only the user knows which is meant. */
export class Ambiguity extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

export interface Outline {
  readonly sheets: readonly string[];
  readonly sheet: number;
  readonly names: readonly string[];
  /** The columns that could serve the panel that asked. */
  readonly usable: readonly number[];
  readonly rowCount: number;
  readonly hasHeader: boolean;
}

export type Values =
  | { readonly kind: 'numbers'; readonly columns: Float64Array<ArrayBuffer>[] }
  | { readonly kind: 'categories'; readonly labels: string[]; readonly counts: number[] }
  | { readonly kind: 'flips'; readonly heads: number; readonly tails: number };

export interface Taken {
  readonly values: Values;
  readonly columns: readonly number[];
  /** How many values, from which columns. */
  readonly summary: string;
  /** The rows that were left out and why, and whatever else was decided on the way. */
  readonly notes: readonly string[];
}

/** `outline` is there whenever a table was found, even if nothing could be taken from it. */
export type Outcome = { readonly outline?: Outline } & (
  | { readonly taken: Taken }
  | { readonly question: Question }
  | { readonly refusal: string }
);

/** A row as it is shown: its line number, and its cells. */
export type NumberedRow = readonly [line: number, cells: readonly string[]];

/** Told the share of a long pass that is done. */
export type OnProgress = (fraction: number) => void;

export const MAX_FILE_BYTES = 100 * 2 ** 20;
export const TOO_LARGE = 'The limit is 100 MB, and this is larger.';
