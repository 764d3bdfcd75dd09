import { useState, type ReactNode } from 'react';

import { Button } from '../../ui/controls/Group';

import { plural, whole } from '../../ui/format';
import { CsvButton } from './CsvButton';
import type { CsvSource } from './csvFile';

export const PAGE_ROWS = 50;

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
  const [page, lastPage] = [start / PAGE_ROWS, Math.ceil(rowCount / PAGE_ROWS) - 1];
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
      <CsvButton source={csv}>Download CSV</CsvButton>
    </div>
  );
}
