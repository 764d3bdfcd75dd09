import { useEffect, useRef, type ReactNode } from 'react';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import type { Want } from '../../tables/reading';
import { Button, Buttons } from '../../ui/controls/Group';
import { Note } from '../../ui/Text';
import { useTables, useTablesState } from './state';

/** A browser edits this much text a line at a time, in seconds, so it is replaced in one piece. */
const LONG_EDIT = 2000;
/** A text box takes seconds to lay out this much, so it goes straight to the reader. */
const MAX_PASTE = 100_000;

function promptFor(want: Want | undefined): [wanted: string, example: string] {
  if (!want) return ['numbers, categories or a whole table', 'height, weight\n172.5, 68\n181.2, 77'];
  if (want.kind === 'numbers')
    return want.maxColumns === 1
      ? ['a column of numbers', '172.5, 168, 181.2']
      : [
          `${want.minColumns} to ${want.maxColumns} columns of numbers`,
          'height, weight\n172.5, 68\n181.2, 77',
        ];
  if (want.kind === 'groups')
    return want.outcome === 'flips'
      ? ['a column of two groups, and one of two values', 'group, bought\nA, yes\nB, no']
      : ['a column of two groups, and one of counts', 'group, calls\nA, 3\nB, 5'];
  if (want.kind === 'two-way')
    return [
      'two columns of categories, or a grid of counts',
      'bowl, vanilla, chocolate\nfirst, 30, 10\nsecond, 20, 20',
    ];
  if (want.kind === 'flips')
    return ['a column of two values, such as H and T, 1 and 0, or yes and no', 'H T T H H'];
  return [`a column of ${MIN_CATEGORIES} to ${MAX_CATEGORIES} categories`, 'red, blue, red, green'];
}

export function TypingBox({ want, onChooseFile }: { want?: Want; onChooseFile: () => void }): ReactNode {
  const tables = useTables();
  const typed = useTablesState((state) => state.typed);
  const box = useRef<HTMLTextAreaElement>(null);
  const [wanted, example] = promptFor(want);

  useEffect(() => {
    const area = box.current!;
    const onBeforeInput = (event: InputEvent): void => {
      const inserted = event.inputType === 'insertLineBreak' ? '\n' : (event.data ?? '');
      const length = area.selectionEnd - area.selectionStart + inserted.length;
      if (
        length < LONG_EDIT ||
        !event.cancelable ||
        !/^(?:delete|insert)(?!ByDrag|FromDrop)/.test(event.inputType)
      )
        return;
      event.preventDefault();
      area.setRangeText(inserted, area.selectionStart, area.selectionEnd, 'end');
      tables.setTyped(area.value);
    };
    area.addEventListener('beforeinput', onBeforeInput);
    return () => area.removeEventListener('beforeinput', onBeforeInput);
  }, [tables]);

  return (
    <section>
      <label htmlFor="typed-data">Type or paste {wanted}.</label>
      <textarea
        id="typed-data"
        ref={box}
        rows={4}
        spellCheck={false}
        wrap="off"
        placeholder={example}
        value={typed}
        onChange={({ target }) => tables.setTyped(target.value)}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text/plain');
          if (text.length < MAX_PASTE) return;
          event.preventDefault();
          tables.loadText('the pasted text', text);
        }}
      />
      <Buttons>
        <Button disabled={typed.trim() === ''} onClick={() => tables.loadText('the typed text', typed)}>
          Use these values
        </Button>
        <Button onClick={onChooseFile}>Choose a file…</Button>
      </Buttons>
      <Note>
        CSV, text, .xlsx, .xls or .ods, up to a million rows. You can also drop a file anywhere on the page.
        It stays on this device.
      </Note>
    </section>
  );
}
