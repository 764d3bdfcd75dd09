import { memo, useRef, type ReactNode } from 'react';
import { useStoredData } from '../../store/storedData';
import { useLab } from '../../store/store';
import { Guard } from '../../ui/Guard';
import { onDemand } from '../../ui/onDemand';
import { intakeOf, useTables, useTablesState } from './state';
import { useDropAndPaste } from './useDropAndPaste';

const dataWindow = onDemand(() => import('./DataWindow'));

function LoadedDataWindow({ onChooseFile }: { onChooseFile: () => void }): ReactNode {
  const loaded = dataWindow.useLoaded();
  return loaded ? <loaded.DataWindow onChooseFile={onChooseFile} /> : <div aria-busy="true" hidden />;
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
