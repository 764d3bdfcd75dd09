import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { CopyLatex, type CopyLatexProps } from './CopyLatex';
import './dialogs.css';
import { SaveFigure, type SaveFigureProps } from './SaveFigure';

export type ExportProps = SaveFigureProps | CopyLatexProps;

/** It stands outside the figure or step that opened it, clear of their styles. */
export function ExportDialog(props: ExportProps): ReactNode {
  return createPortal(
    'figure' in props ? <SaveFigure {...props} /> : <CopyLatex {...props} />,
    document.body,
  );
}
