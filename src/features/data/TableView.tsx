import { range } from 'd3-array';
import { useEffect, useState, type ReactNode } from 'react';
import { memoByObject } from '../../math/memo';
import { rowCount as rowsIn, type Data } from '../../scenario/data';
import { writeLinkNumber } from '../../scenario/numberText';
import { CSV_START, csvLines } from '../../tables/csv';
import type { NumberedRow } from '../../tables/reading';
import { Button } from '../../ui/controls/Group';
import { download } from '../../ui/download';
import { Table } from '../../ui/Figure';
import { plural, whole } from '../../ui/format';
import { pause } from './loading';

const PAGE_ROWS = 50;
const MAX_CELLS_SHOWN = 2500;
const CSV_CELLS_AT_ONCE = 20_000;

/** A table of any size, handed over a few rows at a time. */
export interface View {
  readonly names: readonly string[];
  readonly rowCount: number;
  rows(start: number, end: number): Promise<NumberedRow[]>;
  csv(start: number, end: number): Promise<string>;
}

export const viewOfData = memoByObject((data: Data): View => {
  const rowCount = rowsIn(data);
  const cells = (start: number, end: number): string[][] =>
    range(start, Math.min(end, rowCount)).map((row) =>
      data.columns.map((column) => writeLinkNumber(column[row]!)),
    );
  return {
    names: data.columns.map((_, index) => data.names[index] ?? `x${index + 1}`),
    rowCount,
    rows: (start, end) => Promise.resolve(cells(start, end).map((row, index) => [start + index + 1, row])),
    csv: (start, end) => pause().then(() => csvLines(cells(start, end))),
  };
});

async function saveCsv(view: View): Promise<void> {
  const step = Math.ceil(CSV_CELLS_AT_ONCE / view.names.length);
  const parts = [new Blob([CSV_START, csvLines([view.names])])];
  for (let start = 0; start < view.rowCount; start += step)
    parts.push(new Blob([await view.csv(start, start + step)]));
  download(new Blob(parts, { type: 'text/csv' }), 'data.csv');
}

export function TableView({ view, marked = [] }: { view: View; marked?: readonly number[] }): ReactNode {
  const { names, rowCount } = view;
  const pageRows = Math.min(PAGE_ROWS, Math.ceil(MAX_CELLS_SHOWN / names.length));
  const lastPage = Math.ceil(rowCount / pageRows) - 1;
  const [wanted, setPage] = useState(0);
  const [shown, setShown] = useState<{ view: View; rows: NumberedRow[] } | null>(null);
  const [isSaving, setSaving] = useState(false);
  const page = Math.min(wanted, lastPage);
  const start = page * pageRows;

  useEffect(() => {
    // A table that is closed meanwhile has no rows to give, and its view is on the way out.
    view.rows(start, start + pageRows).then(
      (rows) => setShown({ view, rows }),
      () => undefined,
    );
  }, [view, start, pageRows]);
  const save = (): void => {
    setSaving(true);
    saveCsv(view).then(
      () => setSaving(false),
      () => setSaving(false),
    );
  };
  const toneOf = (column: number): string | undefined => (marked.includes(column) ? 'data' : undefined);

  return (
    <div className="table-view">
      <Table label="Rows of the table">
        <thead>
          <tr>
            <th scope="col">#</th>
            {names.map((name, column) => (
              <th key={column} scope="col" data-tone={toneOf(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown?.view.names.length === names.length &&
            shown.rows.map(([line, cells], row) => (
              <tr key={row}>
                <th scope="row">{line}</th>
                {names.map((_, column) => (
                  <td key={column} data-tone={toneOf(column)}>
                    {cells[column]?.slice(0, 200)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </Table>
      <div className="buttons">
        {lastPage > 0 && (
          <>
            <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
              Previous
            </Button>
            <input
              type="range"
              aria-label="Page of the table"
              min={0}
              max={lastPage}
              value={page}
              onChange={({ target }) => setPage(Number(target.value))}
            />
            <Button disabled={page === lastPage} onClick={() => setPage(page + 1)}>
              Next
            </Button>
          </>
        )}
        <span className="note">
          {lastPage > 0 && `${whole(start + 1)}–${whole(Math.min(rowCount, start + pageRows))} of `}
          {plural(rowCount, 'row')}
        </span>
        <Button disabled={isSaving} onClick={save}>
          {isSaving ? 'Preparing…' : 'Download CSV'}
        </Button>
      </div>
    </div>
  );
}
