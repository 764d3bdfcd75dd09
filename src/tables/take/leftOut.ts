import { unitOf, type Grid } from '../grid';
import { counted, grouped, quote } from '../../scenario/refusal';

const MAX_RUNS_NAMED = 6;

interface Lines {
  readonly index: number;
  count: number;
  /** The first few runs of neighboring lines. */
  runs: [first: number, last: number][];
  unnamed: number;
  example?: string;
}

/** The rows that were not used, by reason. However many there are, it stays one sentence. */
export class LeftOut {
  private readonly reasons = new Map<string, Lines>();

  /** For each row of the grid, the place of its reason among `reasons`, from 1. */
  private readonly reasonIndexes: Uint8Array;
  count = 0;

  constructor(private readonly grid: Grid) {
    this.reasonIndexes = new Uint8Array(grid.length);
  }

  add(row: number, reason: string, example?: string): void {
    this.reasonIndexes[row] = this.addLine(this.grid.line(row), reason, example).index;
  }

  reasonFor(row: number): string | undefined {
    return [...this.reasons.keys()][this.reasonIndexes[row]! - 1];
  }

  addLine(line: number, reason: string, example?: string): Lines {
    this.count++;
    if (!this.reasons.has(reason))
      this.reasons.set(reason, { index: this.reasons.size + 1, count: 0, runs: [], unnamed: 0, example });
    const lines = this.reasons.get(reason)!;
    const run = lines.runs.at(-1);
    lines.count++;
    if (run && line <= run[1] + 1) run[1] = line;
    else if (lines.runs.length < MAX_RUNS_NAMED) lines.runs.push([line, line]);
    else lines.unnamed++;
    return lines;
  }

  notes(): string[] {
    const unit = unitOf(this.grid);
    const clauses = [...this.reasons].map(([reason, { count, runs, unnamed, example }]) => {
      const named = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
      const more = unnamed > 0 ? ` and ${grouped(unnamed)} more` : '';
      const shown = example === undefined ? '' : ` (${count > 1 ? 'such as ' : ''}${quote(example)})`;
      const isOneLine = /^\d+$/.test(named);
      const part = isOneLine && count > 1 ? `${counted(count, 'value')} in ` : '';
      return `${part}${unit}${isOneLine ? '' : 's'} ${named}${more}: ${reason}${shown}`;
    });
    return clauses.length > 0 ? [`Left out ${clauses.join('; ')}.`] : [];
  }
}
