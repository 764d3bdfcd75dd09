import type { KeyboardEvent } from 'react';

type Move = readonly [down: number, across: number];

const MOVES: Record<string, Move> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Left and Right move the caret through text that is being edited, and leave the cell only from its ends. */
function leavesCell(
  { selectionStart: start, selectionEnd: end, value }: HTMLInputElement,
  across: number,
): boolean {
  return (start === 0 && end === value.length) || (start === end && end === (across < 0 ? 0 : value.length));
}

/** The boxes and buttons that lie in one direction from a cell, nearest first. */
function beyond(from: HTMLTableCellElement, [down, across]: Move): HTMLElement[] {
  const { rows } = from.closest('table')!;
  const found: HTMLElement[] = [];
  let [row, column] = [from.closest('tr')!.rowIndex, from.cellIndex];
  for (let cell; (cell = rows[(row += down)]?.cells[(column += across)]);) {
    const control = cell.querySelector<HTMLElement>('input, button');
    if (control) found.push(control);
  }
  return found;
}

/**
 * A spreadsheet's keys: arrows, Ctrl and an arrow for the far end, Enter for the cell
 * below, F2 to edit in place.
 */
export function moveInSheet(event: KeyboardEvent): void {
  const { key, shiftKey, target } = event;
  const cell = (target as Element).closest<HTMLTableCellElement>('td, th');
  const box = target instanceof HTMLInputElement ? target : null;
  if (key === 'F2') box?.setSelectionRange(box.value.length, box.value.length);
  // Escape is for the typing, and must not also close a dialog.
  if (key === 'Escape' && box?.hasAttribute('data-editing')) event.preventDefault();
  const move: Move | undefined =
    key === 'Enter' && box ? [shiftKey ? -1 : 1, 0] : shiftKey ? undefined : MOVES[key];
  if (!cell || !move || event.altKey || event.nativeEvent.isComposing) return;
  if (box && move[1] !== 0 && !leavesCell(box, move[1])) return;
  event.preventDefault();
  const controls = beyond(cell, move);
  const boxes = controls.filter((control) => control instanceof HTMLInputElement);
  // A second Enter must not land on a button that removes something.
  (event.ctrlKey || event.metaKey ? boxes.at(-1) : key === 'Enter' ? boxes[0] : controls[0])?.focus();
}
