import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { Buttons } from '../controls/Group';
import { Dialog } from '../Dialog';
import { whole } from '../format';
import { Alert, Note } from '../Text';
import { figureFiles, type FigureFiles } from './figureFiles';

export interface SaveFigureProps {
  figure: RefObject<HTMLElement | null>;
  title: string;
  description: string;
  onClose: () => void;
}

type Outcome = { svg: string; png: string; size: FigureFiles['size'] } | { failure: string };

function fileName(title: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['figure']).join('-').slice(0, 60);
}

/** The picture as it will be saved, and a link to each of its files. */
export function SaveFigure({ figure, title, description, onClose }: SaveFigureProps): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    let isCurrent = true;
    const made = figureFiles(figure.current!, title, description).then(
      ({ svg, png, size }) => ({ svg: URL.createObjectURL(svg), png: URL.createObjectURL(png), size }),
      (error: unknown) => ({ failure: error instanceof Error ? error.message : String(error) }),
    );
    void made.then((result) => isCurrent && setOutcome(result));
    return () => {
      isCurrent = false;
      void made.then(
        (result) => 'svg' in result && [result.svg, result.png].forEach((url) => URL.revokeObjectURL(url)),
      );
    };
  }, [figure, title, description]);

  return (
    <Dialog title="Save this figure" className="export" onClose={onClose}>
      {!outcome && <p role="status">Drawing it…</p>}
      {outcome && 'failure' in outcome && (
        <Alert>The figure could not be saved ({outcome.failure}). Close this and try again.</Alert>
      )}
      {outcome && 'svg' in outcome && (
        <>
          <img src={outcome.png} alt={description} width={outcome.size[0]} height={outcome.size[1]} />
          <Buttons>
            <a className="button" href={outcome.png} download={`${fileName(title)}.png`}>
              Save as PNG
            </a>
            <a className="button" href={outcome.svg} download={`${fileName(title)}.svg`}>
              Save as SVG
            </a>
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
