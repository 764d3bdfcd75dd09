import { bisectRight, sort } from 'd3-array';
import { MAX_ROWS } from '../../scenario/data';
import { quote } from '../../scenario/refusal';
import { faultOf, UNDECODED, type Notation } from '../cells';
import { tooManyRows, type Row } from '../grid';
import { NO_COLUMN, type DecimalMark, type Layout } from '../layout';
import type { OnProgress } from '../reading';
import { fits, type Table } from '../table';
import { LeftOut } from './leftOut';

const PROGRESS_EVERY = 100_000;
const RETRY_AFTER = 20;

/**
 * One pass over the rows that a layout names. It guesses nothing, and records each row that it leaves out.
 */
export class Pass implements Notation {
  readonly leftOut: LeftOut;
  readonly notes: string[] = [];
  readonly decimalMark: DecimalMark;
  twoWayCell?: string;
  /** The first cell in use that is not valid in the encoding. */
  private undecoded?: string;
  rowsTaken = 0;
  private index = 0;

  constructor(
    readonly table: Table,
    readonly layout: Layout,
    private readonly onProgress: OnProgress,
  ) {
    this.leftOut = new LeftOut(table.grid);
    this.decimalMark = layout.decimalMark;
  }

  /** The line of the row that is being visited. */
  get line(): number {
    return this.table.grid.line(this.index);
  }

  /** A survey's questions often start alike, so a long name keeps its end. */
  nameOf(column: number): string {
    if (column === NO_COLUMN) return 'The table';
    const name = this.table.names[column]!;
    const [start, end] = [name.slice(0, 17).replace(/ \S*$/, ' '), name.slice(-22).replace(/^\S* /, ' ')];
    return quote(name.length > 40 ? `${start}…${end}` : name);
  }

  checkEncoding(cell: string): void {
    if (UNDECODED.test(cell)) this.undecoded ??= cell;
  }

  /**
   * A name or value in use that is not valid in the encoding. If nothing could be taken, one that may be why.
   */
  firstUndecoded(isRefused: boolean, needsDigits: boolean): string | undefined {
    const { names, sample } = this.table;
    const { columns, countColumn, classColumn } = this.layout;
    const inUse = [...columns, countColumn, classColumn].map((column) => names[column ?? -1] ?? '');
    const causes = isRefused
      ? [...names, ...sample.flat()].filter((cell) => !needsDigits || /[\d\0]/.test(cell))
      : [];
    return [...inUse, this.undecoded ?? '', ...causes].find((cell) => UNDECODED.test(cell));
  }

  /** Leaves out the row that is being visited, because of one of its cells. */
  reject(row: Row, column: number, [fault, example] = faultOf(row.cell(column))): false {
    this.checkEncoding(row.cell(column));
    const isPlain = this.layout.columns.length === 1 && column === this.layout.columns[0];
    this.leftOut.add(this.index, isPlain ? fault : `${fault} in ${this.nameOf(column)}`, example);
    return false;
  }

  /** The count in a cell, or NaN after leaving the row out. */
  countIn(row: Row, column: number): number {
    const count = row.number(column, this);
    if (Number.isSafeInteger(count) && count >= 0) return count;
    this.reject(row, column, Number.isNaN(count) ? undefined : ['not a count', row.cell(column)]);
    return NaN;
  }

  /**
   * `visit` gets each row of data with the observations that it stands for, and says whether it took it.
   * `takeRun` may first take some of a run of rows at once, and returns the first that it left.
   */
  forEachRow(
    visit: (row: Row, count: number) => boolean,
    takeRun?: (first: number, end: number) => number,
  ): void {
    const { grid } = this.table;
    const { headerRows, firstRow, lastRow, width, countColumn } = this.layout;
    const setAside = new Uint8Array(grid.length);
    for (const row of [...this.layout.rowsLeftOut, ...headerRows]) setAside[row] = 1;
    if (countColumn !== null) this.notes.push(`The counts are those in ${this.nameOf(countColumn)}.`);
    const stops = sort(
      [...this.layout.rowsLeftOut, ...headerRows, ...grid.rowsAfterBlanks, lastRow + 1],
      Number,
    );
    let [nextRun, nextProgress] = [0, PROGRESS_EVERY];

    for (let index = 0; index < grid.length; index++) {
      if (takeRun && index >= nextRun && index > firstRow && index <= lastRow) {
        const first = index;
        index = takeRun(first, Math.min(stops[bisectRight(stops, first - 1)]!, first + PROGRESS_EVERY));
        this.rowsTaken += index - first;
        // Where no row is plain, trying each one would only cost time.
        nextRun = index > first ? index : index + RETRY_AFTER;
      }
      this.index = index;
      if (index > firstRow && index <= lastRow)
        for (let blanks = grid.blanksAbove(index); blanks > 0; blanks--)
          this.leftOut.addLine(grid.line(index) - blanks, 'blank');
      if (setAside[index] || index < firstRow || index > lastRow) {
        const place = index < firstRow ? 'above the data' : 'below the data';
        if (!headerRows.includes(index))
          this.leftOut.add(index, setAside[index] ? 'not an observation' : place);
        continue;
      }
      const row = grid.row(index);
      if (fits(grid, row, width)) {
        const count = countColumn === null ? 1 : this.countIn(row, countColumn);
        if (count >= 0 && visit(row, count)) this.rowsTaken++;
      } else this.leftOut.add(index, `too ${row.length > width ? 'many' : 'few'} cells`);
      if (index < nextProgress) continue;
      nextProgress = index + PROGRESS_EVERY;
      this.onProgress(index / grid.length);
    }
    if (this.rowsTaken > MAX_ROWS) throw tooManyRows();
  }
}
