import { memo, useEffect, useRef, type ReactNode } from 'react';
import { showProblems } from '../../store/actions';
import { useStoredData } from '../../store/storedData';
import { useLab } from '../../store/store';
import { Guard } from '../../ui/Guard';
import { onDemand } from '../../ui/onDemand';
import { intakeOf, useTables, useTablesState } from './state';

const dataWindow = onDemand(() => import('./DataWindow'));

function LoadedDataWindow({ onChooseFile }: { onChooseFile: () => void }): ReactNode {
  const loaded = dataWindow.useLoaded();
  return loaded ? <loaded.DataWindow onChooseFile={onChooseFile} /> : <div aria-busy="true" hidden />;
}

function isForSomethingElse({ target }: Event): boolean {
  const isTextBox =
    target instanceof Element &&
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])');
  return isTextBox || document.querySelector('dialog[open]:not(.data-dialog)') !== null;
}

/** A file may be dropped anywhere on the page, and a table pasted anywhere outside a text box. */
function useDropAndPaste(): void {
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

/**
 * Where data enters the page: the file input, drops and pastes, with their progress, questions and dialog.
 */
export const DataInlet = memo(function DataInlet(): ReactNode {
  useDropAndPaste();
  const tables = useTables();
  const fileInput = useRef<HTMLInputElement>(null);
  const takesData = useLab((state) => state.page !== null || intakeOf(state) !== undefined);
  const isReading = useTablesState(({ progress }) => progress !== null);
  const isNeeded = useTablesState(({ isDialogOpen, holdup }) => isDialogOpen || holdup !== null) || isReading;
  const isStoring = useStoredData(({ writes }) => writes > 0);
  return (
    <div className="data-inlet" aria-busy={isReading || isStoring || undefined}>
      {takesData && (
        <input
          type="file"
          hidden
          ref={fileInput}
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Emptied, so that the same file can be chosen again after an edit.
            target.value = '';
            if (file) tables.openFile(file);
          }}
        />
      )}
      {isNeeded && (
        <Guard floats subject="The table reader" retryOn={null}>
          <LoadedDataWindow onChooseFile={() => fileInput.current!.click()} />
        </Guard>
      )}
    </div>
  );
});
