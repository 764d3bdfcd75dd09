import { useState, type ReactNode } from 'react';
import { ExportContext, type ExportSubject } from '../../../ui/ExportButton';
import { Guard } from '../../../ui/Guard';
import { onDemand } from '../../../ui/onDemand';
import type { ExportProps } from './dialogs';

const dialogs = onDemand(() => import('./dialogs'));

function Loaded(props: ExportProps): ReactNode {
  const module = dialogs.useLoaded();
  return module && <module.ExportDialog {...props} />;
}

/** Answers every `ExportButton` inside it with a dialog, whose code is downloaded when it is first opened. */
export function Exporter({ children }: { children: ReactNode }): ReactNode {
  const [subject, setSubject] = useState<ExportSubject | null>(null);
  return (
    <ExportContext value={setSubject}>
      {children}
      <Guard floats subject="Export" retryOn={subject}>
        {subject && <Loaded {...subject} onClose={() => setSubject(null)} />}
      </Guard>
    </ExportContext>
  );
}
