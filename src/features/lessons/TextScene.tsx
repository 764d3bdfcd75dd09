import type { ReactNode } from 'react';
import { stopPresenting } from '../present/presenting';
import type { Playing } from '../../scenario/lesson';
import { useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { MathText } from '../../ui/formula/MathText';
import { forward } from './clicker';
import { titleOf } from './describe';
import { blocksOf } from './textBlocks';
import './text.css';

/** A scene with no panel: its caption, as a page. */
export function TextScene({ playing: { lesson, index } }: { playing: Playing }): ReactNode {
  const present = useLab((state) => state.present);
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
        {present && <Button onClick={stopPresenting}>Leave</Button>}
      </Buttons>
    </article>
  );
}
