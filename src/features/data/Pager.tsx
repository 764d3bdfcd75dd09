import { useState, type ReactNode } from 'react';
import { CSV_START, csvLines } from '../../tables/csv';
import { Button } from '../../ui/controls/Group';
import { download } from '../../ui/download';
import { plural, whole } from '../../ui/format';

export const PAGE_ROWS = 50;
const CSV_CELLS_AT_ONCE = 20_000;

/** A table of any size, handed over a few rows at a time. */
export interface CsvSource {
  readonly names: readonly string[];
  readonly rowCount: number;
  lines(start: number, end: number): Promise<string>;
}

async function saveCsv(source: CsvSource): Promise<void> {
  const step = Math.ceil(CSV_CELLS_AT_ONCE / source.names.length);
  const parts = [new Blob([CSV_START, csvLines([source.names])])];
  for (let start = 0; start < source.rowCount; start += step)
    parts.push(new Blob([await source.lines(start, Math.min(source.rowCount, start + step))]));
  download(new Blob(parts, { type: 'text/csv' }), 'data.csv');
}

/** The first row of the page on view, and how to turn to another page. */
export function usePage(rowCount: number): [start: number, turnTo: (page: number) => void] {
  const [wanted, turnTo] = useState(0);
  return [PAGE_ROWS * Math.max(0, Math.min(wanted, Math.ceil(rowCount / PAGE_ROWS) - 1)), turnTo];
}

interface PagerProps {
  rowCount: number;
  start: number;
  onTurn: (page: number) => void;
  csv: CsvSource;
  children?: ReactNode;
}

export function Pager({ rowCount, start, onTurn, csv, children }: PagerProps): ReactNode {
  const [isSaving, setSaving] = useState(false);
  const [page, lastPage] = [start / PAGE_ROWS, Math.ceil(rowCount / PAGE_ROWS) - 1];
  const save = (): void => {
    setSaving(true);
    const done = (): void => setSaving(false);
    saveCsv(csv).then(done, done);
  };
  return (
    <div className="buttons">
      {lastPage > 0 && (
        <>
          <Button disabled={page === 0} onClick={() => onTurn(page - 1)}>
            Previous
          </Button>
          <input
            type="range"
            aria-label="Page of the table"
            min={0}
            max={lastPage}
            value={page}
            onChange={({ target }) => onTurn(Number(target.value))}
          />
          <Button disabled={page === lastPage} onClick={() => onTurn(page + 1)}>
            Next
          </Button>
        </>
      )}
      <span className="note">
        {lastPage > 0 && `${whole(start + 1)}–${whole(Math.min(rowCount, start + PAGE_ROWS))} of `}
        {plural(rowCount, 'row')}
      </span>
      {children}
      <Button disabled={isSaving} onClick={save}>
        {isSaving ? 'Preparing…' : 'Download CSV'}
      </Button>
    </div>
  );
}
