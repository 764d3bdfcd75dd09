import { useEffect, useState, type ReactNode } from 'react';
import { Button, Buttons } from '../../../ui/controls/Group';
import { Dialog } from '../../../ui/Dialog';
import { download, fileStem } from '../../../ui/download';
import { whole } from '../../../ui/format';
import { Alert, Note } from '../../../ui/Text';
import { figureFiles, type FigureFiles } from './figureFiles';

export interface SaveFigureProps {
  figure: HTMLElement;
  title: string;
  description: string;
  onClose: () => void;
}

type Outcome = FigureFiles | { failure: string };

/** The picture as it will be saved, and a button for each of its files. */
export function SaveFigure({ figure, title, description, onClose }: SaveFigureProps): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    let isCurrent = true;
    void figureFiles(figure, title, description)
      .catch((error: unknown) => ({ failure: error instanceof Error ? error.message : String(error) }))
      .then((result) => isCurrent && setOutcome(result));
    return () => void (isCurrent = false);
  }, [figure, title, description]);

  return (
    <Dialog title="Save this figure" className="export" onClose={onClose}>
      {!outcome && <p role="status">Drawing it…</p>}
      {outcome && 'failure' in outcome && (
        <Alert>The figure could not be saved ({outcome.failure}). Close this and try again.</Alert>
      )}
      {outcome && 'svg' in outcome && (
        <>
          <img src={outcome.preview} alt={description} width={outcome.size[0]} height={outcome.size[1]} />
          <Buttons>
            <Button onClick={() => download(outcome.png, `${fileStem(title, 'figure')}.png`)}>
              Save as PNG
            </Button>
            <Button onClick={() => download(outcome.svg, `${fileStem(title, 'figure')}.svg`)}>
              Save as SVG
            </Button>
            <Note>
              The PNG has {outcome.size.map(whole).join(' × ')} pixels and suits any slide. The SVG can be
              scaled and edited.
            </Note>
          </Buttons>
        </>
      )}
    </Dialog>
  );
}
