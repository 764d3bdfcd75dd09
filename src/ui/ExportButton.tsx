import { memo, type ReactNode } from 'react';
import { Guard } from './Guard';
import { onDemand } from './onDemand';
import type { ExportProps } from '../features/share/export/dialogs';

const dialogs = onDemand(() => import('../features/share/export/dialogs'));

function Loaded(props: ExportProps): ReactNode {
  const module = dialogs.useLoaded();
  return module && <module.ExportDialog {...props} />;
}

/** The dialog that saves a figure or copies formulas. Its code is downloaded when it is first opened. */
export function Export(props: ExportProps): ReactNode {
  return (
    <Guard subject="Export">
      <Loaded {...props} />
    </Guard>
  );
}

const NAMES = { figure: 'Save this figure', formula: 'Copy as LaTeX' };

/** Its props never change, so a drag never renders it. */
export const ExportButton = memo(function ExportButton(props: {
  kind: keyof typeof NAMES;
  setOpen: (isOpen: boolean) => void;
}): ReactNode {
  const { kind, setOpen } = props;
  return (
    <button
      type="button"
      className="export-button"
      aria-label={NAMES[kind]}
      title={NAMES[kind]}
      aria-haspopup="dialog"
      onClick={() => setOpen(true)}
    >
      {kind === 'formula' ? (
        'LaTeX'
      ) : (
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11" />
        </svg>
      )}
    </button>
  );
});
