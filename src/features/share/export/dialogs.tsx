import type { ReactNode } from 'react';
import { CopyLatex, type CopyLatexProps } from './CopyLatex';
import './dialogs.css';
import { SaveFigure, type SaveFigureProps } from './SaveFigure';

export type ExportProps = SaveFigureProps | CopyLatexProps;

export function ExportDialog(props: ExportProps): ReactNode {
  return 'figure' in props ? <SaveFigure {...props} /> : <CopyLatex {...props} />;
}
