import { memo, useEffect, type ReactNode } from 'react';
import { showProblems } from '../../store/actions';
import { useKeeper } from '../../store/dataKeeper';
import { Guard } from '../../ui/Guard';
import { onDemand } from '../../ui/onDemand';
import { currentIntake, useDesk, withReader } from './desk';
import { useOpenFile } from './useOpenFile';

const workspace = onDemand(() => import('./Workspace'));

function LoadedWorkspace(): ReactNode {
  const loaded = workspace.useLoaded();
  return loaded && <loaded.Workspace />;
}

function isForSomethingElse({ target }: Event): boolean {
  const isTextBox =
    target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox])');
  return isTextBox || document.querySelector('dialog[open]:not(.data-dialog)') !== null;
}

/** A file dropped anywhere on the page, or a table pasted outside a text box, goes to the panel. */
function useDropAndPaste(): void {
  const openFile = useOpenFile();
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
      const [file, another] = event.dataTransfer!.files;
      if (another) showProblems(['Drop one file at a time.']);
      else if (file) openFile(file);
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (!currentIntake() || isForSomethingElse(event)) return;
      // A spreadsheet copies its cells as text and as a picture, so text comes first.
      const [text, file] = [event.clipboardData?.getData('text/plain'), event.clipboardData?.files[0]];
      if (text) withReader('the pasted text', ({ load }) => load('the pasted text', text));
      else if (file) openFile(file);
    };
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? hint(false), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, [openFile]);
}

/** The part of data loading that belongs to the whole page: drops, pastes, progress, questions and the dialog. */
export const DataDesk = memo(function DataDesk(): ReactNode {
  useDropAndPaste();
  const isReading = useDesk(({ reading }) => reading !== null);
  const isNeeded = useDesk(({ isOpen, trouble }) => isOpen || trouble !== null) || isReading;
  const isStoring = useKeeper(({ writes }) => writes > 0);
  return (
    <div className="data-desk" aria-busy={isReading || isStoring || undefined}>
      {isNeeded && (
        <Guard subject="The table reader" retryOn={null}>
          <LoadedWorkspace />
        </Guard>
      )}
    </div>
  );
});
