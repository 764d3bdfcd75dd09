import { max, range } from 'd3-array';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Choices } from '../../tables/layout';
import type { ShownRow } from '../../tables/reading';
import { Button } from '../../ui/controls/Group';
import { Table } from '../../ui/Figure';
import { rowActions } from './choices';
import { PAGE_ROWS, Pager, usePage } from './Pager';
import type { TableReading } from './state';

const PAGE_COLUMNS = 20;

interface FileViewProps {
  reading: TableReading;
  /** Without it, rows cannot be picked. */
  onChange?: (choices: Choices) => void;
}

/** The rows on view. The last ones stay until the next arrive, so that nothing flickers. */
function useRows(
  reading: TableReading,
  start: number,
): { reading: TableReading; start: number; rows: ShownRow[] } {
  const [shown, setShown] = useState({ reading, start, rows: [] as ShownRow[] });
  useEffect(() => {
    const { table, want, choices } = reading;
    // A table that is closed meanwhile has no rows to give, and its view is on the way out.
    table.rows({ want, choices }, start, start + PAGE_ROWS).then(
      (rows) => setShown({ reading, start, rows }),
      () => undefined,
    );
  }, [reading, start]);
  return shown;
}

/**
 * The file as it is, with its header, the rows in use and the rows left out marked.
 * A row can be picked and changed.
 */
export function FileView({ reading, onChange }: FileViewProps): ReactNode {
  const { table, want, choices, outline } = reading;
  const [start, turnTo] = usePage(outline.rowCount);
  const shown = useRows(reading, start);
  const [picked, pick] = useState(-1);
  const group = useId();
  // The view turns and scrolls to the first column in use.
  const leading = Math.max(0, outline.layout.columns[0] ?? 0);
  const [turned, setTurned] = useState<{ leading: number; page: number }>();
  const columnPage = turned?.leading === leading ? turned.page : Math.floor(leading / PAGE_COLUMNS);
  const leadingHead = useRef<HTMLTableCellElement>(null);
  const hasRows = shown.rows.length > 0;
  useEffect(() => {
    const [head, frame] = [leadingHead.current, leadingHead.current?.closest('.table-scroll')];
    if (hasRows && head && frame) frame.scrollLeft = head.offsetLeft + head.offsetWidth - frame.clientWidth;
  }, [leading, hasRows]);

  const { names, layout } = shown.reading.outline;
  const width = Math.max(names.length, max(shown.rows, ({ cells }) => cells.findLastIndex(Boolean) + 1) ?? 0);
  const firstColumn = PAGE_COLUMNS * (columnPage % Math.ceil(width / PAGE_COLUMNS));
  const columns = range(firstColumn, Math.min(width, firstColumn + PAGE_COLUMNS));
  const inUse = [...layout.columns, layout.countColumn, layout.classColumn];
  const toneOf = (column: number): string | undefined => (inUse.includes(column) ? 'data' : undefined);
  const pickedRow = shown.rows[picked - shown.start];
  const { firstRow, lastRow } = outline.layout;
  const lines = (from: number, to: number): Promise<string> =>
    table.csv({ want, choices }, firstRow + from, firstRow + to);

  return (
    <div className="table-view">
      <Table label="Rows of the file">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Use</th>
            {columns.map((column) => (
              <th
                key={column}
                ref={column === leading ? leadingHead : undefined}
                scope="col"
                data-tone={toneOf(column)}
                title={names[column]}
              >
                <span>{names[column] ?? `Column ${column + 1}`}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.rows.map(({ line, cells, reason }, index) => {
            const row = shown.start + index;
            const isOutside =
              row < layout.firstRow || row > layout.lastRow || layout.rowsLeftOut.includes(row);
            const role = layout.headerRows.includes(row)
              ? 'header'
              : reason || isOutside
                ? 'left out'
                : 'data';
            return (
              <tr
                key={index}
                data-role={role}
                data-picked={(onChange && row === picked) || undefined}
                onClick={() => pick(row)}
              >
                <th scope="row">
                  <label>
                    {onChange && (
                      <input type="radio" name={group} checked={row === picked} onChange={() => pick(row)} />
                    )}
                    {line}
                  </label>
                </th>
                <td>{role}</td>
                {columns.map((column) => (
                  <td key={column} data-tone={role === 'data' ? toneOf(column) : undefined}>
                    {cells[column]?.slice(0, 200)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </Table>
      {onChange && (
        <div className="buttons row-actions" role="group" aria-label="The picked row">
          <span className="note">
            {pickedRow
              ? `Row ${pickedRow.line}${pickedRow.reason ? ` is left out: ${pickedRow.reason}` : ''}`
              : 'Pick a row to make it the header or to leave it out.'}
          </span>
          {pickedRow &&
            rowActions(choices, outline.layout, picked, outline.rowCount).map(([label, changed], place) => (
              <Button key={place} onClick={() => onChange(changed)}>
                {label}
              </Button>
            ))}
        </div>
      )}
      <Pager
        rowCount={outline.rowCount}
        start={start}
        onTurn={turnTo}
        csv={{ names: outline.names, rowCount: lastRow + 1 - firstRow, lines }}
      >
        {width > PAGE_COLUMNS && (
          <label className="note column-pager">
            Columns {firstColumn + 1}–{columns.at(-1)! + 1} of {width}
            <input
              type="range"
              min={0}
              max={Math.ceil(width / PAGE_COLUMNS) - 1}
              value={firstColumn / PAGE_COLUMNS}
              onChange={({ target }) => setTurned({ leading, page: Number(target.value) })}
            />
          </label>
        )}
      </Pager>
    </div>
  );
}
