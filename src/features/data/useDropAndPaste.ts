import { useEffect } from 'react';
import { showProblems } from '../../store/actions';
import { useTables } from './state';

function isForSomethingElse({ target }: Event): boolean {
  const isTextBox =
    target instanceof Element &&
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])');
  return isTextBox || document.querySelector('dialog[open]:not(.data-dialog)') !== null;
}

/** A file may be dropped anywhere on the page, and a table pasted anywhere outside a text box. */
export function useDropAndPaste(): void {
  const tables = useTables();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hint = (isOn: boolean): boolean => document.documentElement.classList.toggle('dropping', isOn);
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

    const onDragOver = (event: DragEvent): void => {
      if (hint(hasFiles(event))) event.preventDefault();
    };
    const onDrop = (event: DragEvent): void => {
      hint(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      const { files, items } = event.dataTransfer!;
      if (files.length > 1) showProblems(['Drop one file at a time.']);
      else if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
        showProblems(['That is a folder. Open it, and drop the file inside.']);
      else if (files[0]) tables.openFile(files[0]);
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (isForSomethingElse(event)) return;
      // A spreadsheet copies its cells as text and as a picture, so text comes first.
      const [text, file] = [event.clipboardData?.getData('text/plain'), event.clipboardData?.files[0]];
      if (text) tables.loadText('the pasted text', text);
      else if (file) tables.openFile(file);
    };
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? hint(false), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, [tables]);
}
