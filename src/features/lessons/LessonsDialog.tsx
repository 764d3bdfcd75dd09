import { useState, type ReactNode } from 'react';
import type { Lesson } from '../../scenario/lesson';
import { playLesson } from '../../store/playing';
import { Dialog } from '../../ui/Dialog';
import { plural } from '../../ui/format';
import { Alert } from '../../ui/Text';
import type { BuiltInLesson } from './builtIn/lesson';
import { CHAPTER_LESSONS, LECTURES } from './builtIn/list';
import { DraftEditor } from './DraftEditor';
import { openFile } from './files';
import './dialog.css';

interface LessonsDialogProps {
  onClose: () => void;
  onShare: (lesson: Lesson) => void;
}

interface ShelfProps {
  title: string;
  lessons: readonly BuiltInLesson[];
  onPlay: (lesson: Lesson) => void;
}

function Shelf({ title, lessons, onPlay }: ShelfProps): ReactNode {
  return (
    <div className="shelf">
      <h3>{title}</h3>
      <div className="built-in">
        {lessons.map((lesson) => (
          <button key={lesson.name} type="button" onClick={() => onPlay(lesson)}>
            <b>{lesson.title}</b> <span>{plural(lesson.scenes.length, 'scene')}</span>{' '}
            <small>{lesson.about}</small>
          </button>
        ))}
      </div>
    </div>
  );
}

function OpenFile({ onOpened }: { onOpened: () => void }): ReactNode {
  const [fault, setFault] = useState<string>();
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files!;
    if (!file) return;
    setFault(undefined);
    const refusal = await openFile(file);
    // So that the same file can be chosen again, once it is mended.
    input.value = '';
    if (refusal) setFault(refusal);
    else onOpened();
  };
  return (
    <section className="open-file">
      <label>
        <b>Open a lesson or scenario file</b>
        <input type="file" accept=".json,application/json" onChange={(event) => void open(event.target)} />
      </label>
      <Alert>{fault}</Alert>
    </section>
  );
}

export function LessonsDialog({ onClose, onShare }: LessonsDialogProps): ReactNode {
  const play = (lesson: Lesson, index = 0): void => {
    playLesson(lesson, index);
    onClose();
  };
  return (
    <Dialog title="Lessons" className="lessons" onClose={onClose}>
      <Shelf title="The course, a chapter at a time" lessons={CHAPTER_LESSONS} onPlay={play} />
      <Shelf title="Two lectures, with their derivations" lessons={LECTURES} onPlay={play} />
      <DraftEditor onPlay={play} onShare={onShare} />
      <p>
        <a href="#/sheet" onClick={onClose}>
          Make a problem sheet
        </a>
        , to link or to print, with a key.
      </p>
      <OpenFile onOpened={onClose} />
    </Dialog>
  );
}
