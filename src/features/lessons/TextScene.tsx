import type { ReactNode } from 'react';
import { CHAPTERS } from '../../panels/chapters';
import type { Playing } from '../../scenario/lesson';
import { useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { MathText } from '../../ui/formula/MathText';
import { practiceChapter } from '../practice/session';
import { stopPresenting } from '../present/presenting';
import { forward } from './clicker';
import { titleOf } from './describe';
import { blocksOf } from './textBlocks';
import './text.css';

/** Where a chapter's lesson leads. Any other lesson just ends. */
function AfterChapter({ name }: { name?: string }): ReactNode {
  const place = CHAPTERS.findIndex(({ id }) => id === name);
  if (place < 0) return null;
  const next = CHAPTERS[place + 1];
  return (
    <>
      <button type="button" className="primary" onClick={() => practiceChapter(name!)}>
        Practice this chapter
      </button>
      {next && <a href={`#/lesson?name=${next.id}`}>Next chapter: {next.title}</a>}
    </>
  );
}

/** A scene with no panel: its caption, as a page. */
export function TextScene({ playing: { lesson, index } }: { playing: Playing }): ReactNode {
  const present = useLab((state) => state.present);
  const isEmbedded = useLab((state) => state.embed);
  const { caption, revealed } = lesson.scenes[index]!;
  const { heading, blocks } = blocksOf(`${caption}\n\n${revealed}`);
  return (
    <article className="text-scene" tabIndex={0}>
      <div aria-live="polite">
        <h1>
          <MathText key={index}>{heading ?? titleOf(lesson)}</MathText>
        </h1>
        {blocks.map(({ text, isFormula }, at) => (
          <p key={`${index} ${at}`} className={isFormula ? 'displayed' : undefined}>
            <MathText>{text}</MathText>
          </p>
        ))}
      </div>
      <Buttons>
        {index < lesson.scenes.length - 1 && (
          <button type="button" className="primary" onClick={forward}>
            Continue
          </button>
        )}
        {index === lesson.scenes.length - 1 && !isEmbedded && !present && <AfterChapter name={lesson.name} />}
        {present && <Button onClick={stopPresenting}>Leave</Button>}
      </Buttons>
    </article>
  );
}
