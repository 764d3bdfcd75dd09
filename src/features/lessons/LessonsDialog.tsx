import { useState, type ReactNode } from 'react';
import type { Lesson } from '../../scenario/lesson';
import { playLesson } from '../../store/playing';
import { Dialog } from '../../ui/Dialog';
import { plural } from '../../ui/format';
import { Alert } from '../../ui/Text';
import { BUILT_IN } from './builtIn/list';
import { DraftEditor } from './DraftEditor';
import { openFile } from './files';
import './dialog.css';

interface LessonsDialogProps {
  onClose: () => void;
  onShare: (lesson: Lesson) => void;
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
      <div className="built-in">
        {BUILT_IN.map((lesson) => (
          <button key={lesson.name} type="button" onClick={() => play(lesson)}>
            <b>{lesson.title}</b>{' '}
            <small>
              {lesson.about} {plural(lesson.scenes.length, 'scene')}.
            </small>
          </button>
        ))}
      </div>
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
