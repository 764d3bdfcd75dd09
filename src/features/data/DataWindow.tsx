import type { ReactNode } from 'react';
import { DataDialog } from './DataDialog';
import { useTablesState } from './state';
import { Status } from './Status';
import './status.css';
import './dataWindow.css';
import './tableView.css';

/** The dialog; or, while that is closed, a floating box with the progress, the question or the refusal. */
export function DataWindow({ onChooseFile }: { onChooseFile: () => void }): ReactNode {
  const isDialogOpen = useTablesState((state) => state.isDialogOpen);
  return isDialogOpen ? <DataDialog onChooseFile={onChooseFile} /> : <Status className="floating" />;
}
