import { useRef, useState, type ReactNode } from 'react';
import { copyText } from '../clipboard';
import { Button, Buttons } from '../../../ui/controls/Group';
import { Dialog } from '../../../ui/Dialog';
import { Formula } from '../../../ui/formula/Formula';
import type { Tex } from '../../../ui/formula/tex';
import { Note } from '../../../ui/Text';
import { latexOf } from './latex';

export interface CopyLatexProps {
  title: string;
  formulas: readonly Tex[];
  onClose: () => void;
}

/** The text is always there to select, since the clipboard may be refused. */
function Source({ formula, number }: { formula: Tex; number: number }): ReactNode {
  const text = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  const latex = latexOf(formula);
  const copy = async (): Promise<void> => {
    if (await copyText(latex)) return setStatus('Copied.');
    text.current!.focus();
    setStatus('The browser does not let this page copy. The text is selected, so copy it yourself.');
  };
  return (
    <div className="latex">
      <Formula>{formula}</Formula>
      <textarea
        ref={text}
        aria-label={`Formula ${number} as LaTeX`}
        readOnly
        rows={3}
        value={latex}
        onFocus={(event) => event.target.select()}
      />
      <Buttons>
        <Button onClick={() => void copy()}>
          Copy<span className="spoken"> formula {number}</span>
        </Button>
        <span role="status">{status}</span>
      </Buttons>
    </div>
  );
}

export function CopyLatex({ title, formulas, onClose }: CopyLatexProps): ReactNode {
  return (
    <Dialog title={`${title}, as LaTeX`} className="export" onClose={onClose}>
      {formulas.map((formula, index) => (
        <Source key={index} formula={formula} number={index + 1} />
      ))}
      <Note>Paste it in math mode, in a document that loads amsmath and amssymb.</Note>
    </Dialog>
  );
}
