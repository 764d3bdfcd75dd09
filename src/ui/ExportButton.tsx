import { createContext, use, type ReactNode } from 'react';
import type { Tex } from './formula/tex';

export type ExportSubject =
  | { title: string; figure: HTMLElement; description: string }
  | { title: string; formulas: readonly Tex[] };

/** Opens the dialog that saves a figure or copies formulas. The frame of the page provides it. */
export const ExportContext = createContext<(subject: ExportSubject) => void>(() => {});

const NAMES = { figure: 'Save this figure', formula: 'Copy as LaTeX' };
const FACES = {
  formula: 'LaTeX',
  figure: (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d="M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11" />
    </svg>
  ),
};

export function ExportButton({
  kind,
  subject,
}: {
  kind: keyof typeof NAMES;
  subject: () => ExportSubject;
}): ReactNode {
  const open = use(ExportContext);
  return (
    <button
      type="button"
      className="export-button"
      aria-label={NAMES[kind]}
      title={NAMES[kind]}
      aria-haspopup="dialog"
      onClick={() => open(subject())}
    >
      {FACES[kind]}
    </button>
  );
}
