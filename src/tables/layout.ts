export type DecimalMark = '.' | ',';

/** As the first of `columns`: a grid's rows have no names, or each of the other columns is a group. */
export const NO_COLUMN = -1;

/** Everything that decides how a file is read. Rows count a grid's rows, and columns its columns, from 0. */
export interface Layout {
  readonly sheet: number;
  readonly encoding: string;
  /** A key of `SEPARATORS`, or any other character that the file declares. */
  readonly separator: string;
  /**
   * In a list the cells are one column, however they are spread over lines.
   * Sideways, each line is a variable.
   */
  readonly arrangement: 'table' | 'list' | 'sideways';
  readonly decimalMark: DecimalMark;
  /** A number that stands for a missing value, such as -999. */
  readonly missingCode: number | null;
  /** Their cells are joined into the names. */
  readonly headerRows: readonly number[];
  /** The column that the header's first cell names. R writes no name over its row names, which makes it 1. */
  readonly firstNamedColumn: number;
  readonly firstRow: number;
  readonly lastRow: number;
  readonly rowsLeftOut: readonly number[];
  /** How many cells a row of the table has. */
  readonly width: number;
  readonly columns: readonly number[];
  /** It says how many observations each row stands for. */
  readonly countColumn: number | null;
  /** It gives the known class of each row of numbers. */
  readonly classColumn: number | null;
  /**
   * The first of `columns` names the rows of a two-way table, and the others hold its counts.
   * For two groups with a `countColumn`, that holds each group's size, and the second of `columns` its total.
   */
  readonly isCrossTable: boolean;
  readonly swapsSides: boolean;
}

/** The parts of a layout that the user has settled. The rest are proposed. */
export type Choices = Partial<Layout>;

/** The choices that each answer settles, by its label. */
export type Answers = Readonly<Record<string, Choices>>;

/** Raises a doubt between layouts. It becomes a question only if they give different values. */
export type Doubt = (question: string, answers: Answers) => void;

export const SEPARATORS: Readonly<Record<string, string>> = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Bar',
  ', ': 'Comma and space',
  '  ': 'Two spaces or more',
  ' ': 'Any space',
  '': 'None: one column',
};

export const ENCODINGS: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16, big-endian',
  'utf-8': 'UTF-8',
};
