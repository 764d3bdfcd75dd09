import { useState, type ReactNode } from 'react';
import { ExportContext, type ExportSubject } from '../../../ui/ExportButton';
import { Guard } from '../../../ui/Guard';
import { componentOf, onDemand } from '../../../ui/onDemand';

const dialogs = onDemand(() => import('./dialogs'));
const ExportDialog = componentOf(dialogs.useLoaded, 'ExportDialog');

/** Answers every `ExportButton` inside it with a dialog, whose code is downloaded when it is first opened. */
export function Exporter({ children }: { children: ReactNode }): ReactNode {
  const [subject, setSubject] = useState<ExportSubject | null>(null);
  return (
    <ExportContext value={setSubject}>
      {children}
      <Guard floats subject="Export" retryOn={subject}>
        {subject && <ExportDialog {...subject} onClose={() => setSubject(null)} />}
      </Guard>
    </ExportContext>
  );
}
