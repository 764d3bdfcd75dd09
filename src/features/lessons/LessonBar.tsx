import { useRef, type ReactNode } from 'react';
import type { Playing } from '../../scenario/lesson';
import { leaveLesson, restoreScene } from '../../store/playing';
import { isWithheld, useLab, type LabState } from '../../store/store';
import { Button } from '../../ui/controls/Group';
import { MathText } from '../../ui/formula/MathText';
import { usePublishedHeight } from '../../ui/usePublishedHeight';
import { back, forward } from './clicker';
import { titleOf } from './describe';
import './bar.css';

export { TextScene } from './TextScene';

/** Going to another panel does not answer the scene's question. */
function isAnswered({ playing, panel, timelines, reveal }: LabState): boolean {
  const scene = playing?.opened;
  if (!scene?.ask) return true;
  const { ask } = timelines[scene.panel]!.now;
  return ask === null || (ask === scene.ask && panel === scene.panel && reveal !== null);
}

export function LessonBar({ playing: { lesson, index, showsText } }: { playing: Playing }): ReactNode {
  const bar = useRef<HTMLElement>(null);
  const showsAll = useLab(isAnswered);
  const isAsking = useLab(isWithheld);
  const isEmbedded = useLab((state) => state.embed);
  const { caption, revealed } = lesson.scenes[index]!;
  usePublishedHeight(bar, '--above');

  return (
    <section ref={bar} className="lesson-bar" aria-label="Lesson">
      <div className="lesson-place">
        <b title={titleOf(lesson)}>{titleOf(lesson)}</b>
        <div className="buttons">
          <Button onClick={back} disabled={index === 0}>
            Previous
          </Button>
          <span aria-live="polite" aria-atomic="true">
            <span className="spoken">Scene </span>
            {index + 1} of {lesson.scenes.length}
          </span>
          <Button onClick={forward} disabled={index === lesson.scenes.length - 1 && !isAsking}>
            Next
          </Button>
        </div>
      </div>
      {/* A long caption scrolls, which the keyboard must be able to do too. */}
      {!showsText && (
        <p className="lesson-caption" aria-live="polite" tabIndex={0}>
          <MathText key={index}>{caption}</MathText>{' '}
          {showsAll && revealed && (
            <span className="lesson-revealed">
              <MathText>{revealed}</MathText>
            </span>
          )}
        </p>
      )}
      <div className="lesson-tools">
        <Button onClick={restoreScene} disabled={showsText}>
          Restore scene
        </Button>
        {!isEmbedded && <Button onClick={leaveLesson}>End lesson</Button>}
      </div>
    </section>
  );
}
