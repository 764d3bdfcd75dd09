import { createContext, memo, use, type ClipboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { ChangeResult } from '../../scenario/change';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { useTyping } from '../../ui/controls/useTyping';
import { Alert } from '../../ui/Text';
import { editing, withName, withWeight, type Place } from './edits';
import type { Props } from './model';
import { isBlock, readWeight } from './paste';
import { cellText } from './wording';

/** What all the cells of a sheet share. */
interface SheetParts extends Pick<Place, 'clue' | 'isJoint'> {
  set: Props['set'];
  paste: (place: Place, text: string) => void;
}

export const SheetContext = createContext<SheetParts | null>(null);

/** Where faults are shown, since the sheet would clip them. Only a cell with a fault reads it. */
export const AlertsContext = createContext<HTMLElement | null>(null);

interface CellProps extends Pick<Place, 'row' | 'column'> {
  /** A name or a weight. */
  value: string | number;
  label: string;
  placeholder?: string;
}

/** One box of the sheet. As in a spreadsheet, arriving selects its text, so that typing replaces it. */
export const Cell = memo(function Cell({ row, column, value, label, placeholder }: CellProps): ReactNode {
  const { clue, isJoint, set, paste } = use(SheetContext)!;
  const place = { clue, isJoint, row, column };
  const isName = typeof value === 'string';
  const shown = isName ? value : cellText(value);
  const change = (to: string | number): ChangeResult =>
    set(
      editing((table) =>
        typeof to === 'string' ? withName(table, place, to) : withWeight(table, place, to),
      ),
    );
  const { fault, faultId, inputProps } = useTyping<string | number>(
    shown,
    isName ? String : readWeight,
    change,
  );
  const alerts = fault && use(AlertsContext);
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData.getData('text/plain');
    if (!isBlock(text)) return;
    event.preventDefault();
    paste(place, text);
  };
  return (
    <span className={isName ? 'box name' : 'box'} data-invalid={fault ? '' : undefined}>
      <input
        {...inputProps}
        {...{ placeholder, onPaste }}
        aria-label={label}
        title={shown}
        inputMode={isName ? 'text' : 'decimal'}
        enterKeyHint="next"
        maxLength={MAX_LABEL_LENGTH}
        onFocus={({ target }) => target.select()}
      />
      {alerts && createPortal(<Alert id={faultId}>{`${fault} ${label} is still ${shown}.`}</Alert>, alerts)}
    </span>
  );
});
