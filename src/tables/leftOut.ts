import { counted, grouped, quote } from '../scenario/refusal';

const MAX_RUNS_NAMED = 6;

interface Lines {
  count: number;
  /** The first few runs of neighboring lines. */
  runs: [first: number, last: number][];
  unnamed: number;
  example?: string;
}

/** The rows that were not used, by reason. However many there are, it stays one sentence. */
export class LeftOut {
  private readonly reasons = new Map<string, Lines>();

  add(reason: string, line: number, example?: string): void {
    if (!this.reasons.has(reason)) this.reasons.set(reason, { count: 0, runs: [], unnamed: 0, example });
    const lines = this.reasons.get(reason)!;
    const run = lines.runs.at(-1);
    lines.count++;
    if (run && line <= run[1] + 1) run[1] = line;
    else if (lines.runs.length < MAX_RUNS_NAMED) lines.runs.push([line, line]);
    else lines.unnamed++;
  }

  /** `unit` is what the source calls a row: a line of a text, or a row of a sheet. */
  notes(unit: string): string[] {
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
