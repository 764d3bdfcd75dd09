import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { CATALOG } from '../../panels/list';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { MAX_SCENES, sceneLink, type Lesson, type Scene } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { currentScenario, useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { plural } from '../../ui/format';
import { Alert, Note } from '../../ui/Text';
import { panelTitleOf, titleOf } from './describe';
import { editDraft, EMPTY_LESSON, isSameLesson, useDraft } from './draft';
import { saveLesson } from './files';
import { SceneEditor } from './SceneEditor';

interface DraftEditorProps {
  onPlay: (lesson: Lesson, index: number) => void;
  onShare: (lesson: Lesson) => void;
}

/** A scene that is taken again keeps its question, or its text for after Reveal would show at once. */
function screenLink(replaced?: Scene): string {
  const screen = currentScenario();
  const before = replaced && readLink(replaced.link, CATALOG).link?.scenario;
  const ask = screen.ask ?? (before?.panel === screen.panel ? before.ask : null);
  return sceneLink({ ...screen, ask }, CATALOG);
}

function withScenes(change: (scenes: readonly Scene[]) => readonly Scene[]): (lesson: Lesson) => Lesson {
  return (lesson) => ({ ...lesson, scenes: change(lesson.scenes) });
}

export function DraftEditor({ onPlay, onShare }: DraftEditorProps): ReactNode {
  const { lesson, warning, removal } = useDraft();
  const playing = useLab((state) => state.playing);
  const [chosen, choose] = useState<number>();
  const [fault, setFault] = useState<string>();
  const editor = useRef<HTMLDivElement>(null);
  const { scenes } = lesson;
  const isPlaying = playing !== null && isSameLesson(playing.lesson, lesson);
  const index = Math.min(chosen ?? (isPlaying ? playing.index : MAX_SCENES), scenes.length - 1);
  const scene = scenes[index];
  // The choice is then fixed, so that a scene added in another tab does not take the editor over.
  if (scene && chosen === undefined) choose(index);
  useEffect(() => {
    editor.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  const append = (added: readonly Scene[], title = ''): void => {
    const isPastLimit = scenes.length + added.length > MAX_SCENES;
    setFault(isPastLimit ? `A lesson can have at most ${MAX_SCENES} scenes.` : undefined);
    if (isPastLimit) return;
    flushSync(() => {
      editDraft((draft) => ({ title: draft.title || title, scenes: [...draft.scenes, ...added] }));
      choose(scenes.length);
    });
    editor.current?.querySelector('textarea')?.focus();
  };
  const changed = (change: Partial<Scene>): ((lesson: Lesson) => Lesson) =>
    withScenes((all) => all.map((one, at) => (at === index ? { ...one, ...change } : one)));
  const move = (to: number): void => {
    editDraft(withScenes((all) => all.toSpliced(index, 1).toSpliced(to, 0, ...all.slice(index, index + 1))));
    choose(to);
  };

  return (
    <section className="draft" aria-labelledby="draft-title">
      <h3 id="draft-title">Your lesson</h3>
      <Buttons>
        <input
          type="text"
          aria-label="Title"
          placeholder="Title"
          maxLength={MAX_LABEL_LENGTH}
          value={lesson.title}
          onChange={({ target: { value: title } }) => editDraft((draft) => ({ ...draft, title }))}
        />
        <button
          type="button"
          className="primary"
          onClick={() => append([{ link: screenLink(), caption: '', revealed: '' }])}
        >
          Add this screen
        </button>
        {playing && !isPlaying && (
          <Button onClick={() => append(playing.lesson.scenes, titleOf(playing.lesson))}>
            Copy in the open lesson
          </Button>
        )}
      </Buttons>
      {scene ? (
        <div ref={editor} className="scenes">
          <ol aria-label="Scenes">
            {scenes.map((one, at) => (
              <li key={at}>
                <button type="button" aria-current={at === index || undefined} onClick={() => choose(at)}>
                  <b>
                    {at + 1}. {panelTitleOf(one)}
                  </b>{' '}
                  {one.caption.slice(0, 80)}
                </button>
              </li>
            ))}
          </ol>
          <div className="scene" role="group" aria-label={`Scene ${index + 1}`}>
            <SceneEditor scene={scene} onChange={(change) => editDraft(changed(change))} />
            <Buttons>
              <Button onClick={() => onPlay(lesson, index)}>Show</Button>
              <Button onClick={() => move(index - 1)} disabled={index === 0}>
                Move up
              </Button>
              <Button onClick={() => move(index + 1)} disabled={index === scenes.length - 1}>
                Move down
              </Button>
              <Button
                onClick={() =>
                  editDraft(changed({ link: screenLink(scene) }), `Scene ${index + 1} now has this screen.`)
                }
              >
                Use this screen
              </Button>
              <Button
                onClick={() =>
                  editDraft(
                    withScenes((all) => all.toSpliced(index, 1)),
                    `Scene ${index + 1} is deleted.`,
                  )
                }
              >
                Delete
              </Button>
            </Buttons>
          </div>
        </div>
      ) : (
        <Note>
          Set up a panel as you want to show it, add it here as a scene, and give it a caption. The draft
          stays in this browser.
        </Note>
      )}
      <Alert>{fault ?? warning}</Alert>
      <Buttons>
        {scene && (
          <>
            <Button onClick={() => onPlay(lesson, 0)}>Play {plural(scenes.length, 'scene')}</Button>
            <Button onClick={() => onShare(lesson)}>Share…</Button>
            <Button onClick={() => void saveLesson(lesson).then(setFault)}>Save as a file</Button>
            <Button onClick={() => editDraft(() => EMPTY_LESSON, 'The lesson is cleared.')}>
              Start over
            </Button>
          </>
        )}
        <span role="status">{removal?.message}</span>
        {removal && <Button onClick={() => editDraft(() => removal.before)}>Undo</Button>}
      </Buttons>
    </section>
  );
}
