import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { CATALOG } from '../allPanels';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { MAX_SCENES, sceneLink, type Lesson, type Scene } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { askToPersist } from '../../store/storage';
import { currentScenario, showsText, useLab } from '../../store/store';
import { Button, Buttons } from '../../ui/controls/Group';
import { plural } from '../../ui/format';
import { Alert, Note } from '../../ui/Text';
import { panelTitleOf, titleOf } from './describe';
import { addScenes, changeScene, deleteScene, moveScene, startOver, typingIn } from './draft/edits';
import { editDraft, redoDraft, refreshDraft, undoDraft, useDraft } from './draft/store';
import { currentVersion, isSameLesson, type Versions } from './draft/versions';
import { DraftWarnings } from './DraftWarnings';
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

/** The draft's versions, kept up with what other tabs do. */
function useVersions(): Versions {
  useLayoutEffect(() => {
    refreshDraft();
    addEventListener('storage', refreshDraft);
    return () => removeEventListener('storage', refreshDraft);
  }, []);
  return useDraft((draft) => draft.versions);
}

export function DraftEditor({ onPlay, onShare }: DraftEditorProps): ReactNode {
  const versions = useVersions();
  const { lesson, removal, isFiled } = currentVersion(versions);
  const playing = useLab((state) => state.playing);
  const whyNoScreen = useLab((state) =>
    state.page !== null || showsText(state) ? 'Open a panel first.' : undefined,
  );
  // Once its scene is gone, the choice falls to the scene in that place.
  const [chosen, choose] = useState<{ id: string; index: number }>();
  const [fault, setFault] = useState<string>();
  const editor = useRef<HTMLDivElement>(null);
  const { scenes } = lesson;
  const isPlaying = playing !== null && isSameLesson(playing.lesson, lesson);
  const found = scenes.findIndex(({ id }) => id === chosen?.id);
  const place = found >= 0 ? found : (chosen?.index ?? (isPlaying ? playing.index : MAX_SCENES));
  const index = Math.min(place, scenes.length - 1);
  const scene = scenes[index];
  // The choice is then fixed, so that a scene added in another tab does not take the editor over.
  if (scene && (scene.id !== chosen?.id || index !== chosen.index)) choose({ id: scene.id, index });
  useEffect(() => {
    editor.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  const append = (added: readonly Scene[], title = ''): void => {
    const isPastLimit = scenes.length + added.length > MAX_SCENES;
    setFault(isPastLimit ? `A lesson can have at most ${MAX_SCENES} scenes.` : undefined);
    if (isPastLimit) return;
    flushSync(() => choose({ id: addScenes(added, title), index: scenes.length }));
    editor.current?.querySelector('textarea')?.focus();
    if (scenes.length === 0) askToPersist();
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
          onChange={({ target: { value: title } }) =>
            editDraft((draft) => ({ ...draft, title }), typingIn('title', lesson.title, title))
          }
        />
        <Button
          whyNot={whyNoScreen}
          onClick={() => append([{ link: screenLink(), caption: '', revealed: '' }])}
        >
          Add this screen
        </Button>
        <Button onClick={() => append([{ link: '', caption: '', revealed: '' }])}>Add text</Button>
        {playing && !isPlaying && (
          <Button onClick={() => append(playing.lesson.scenes, titleOf(playing.lesson))}>
            Copy in the open lesson
          </Button>
        )}
        <Button onClick={undoDraft} disabled={versions.at === 0}>
          Undo
        </Button>
        <Button onClick={redoDraft} disabled={versions.at === versions.all.length - 1}>
          Redo
        </Button>
      </Buttons>
      {scene ? (
        <div ref={editor} className="scenes">
          <ol aria-label="Scenes">
            {scenes.map((one, at) => (
              <li key={one.id}>
                <button
                  type="button"
                  aria-current={at === index || undefined}
                  onClick={() => choose({ id: one.id, index: at })}
                >
                  <b>
                    {at + 1}. {panelTitleOf(one)}
                  </b>{' '}
                  {one.caption.replace(/^# /, '').slice(0, 80)}
                </button>
              </li>
            ))}
          </ol>
          <div className="scene" role="group" aria-label={`Scene ${index + 1}`}>
            <SceneEditor
              key={scene.id}
              scene={scene}
              onChange={(change, field) =>
                changeScene(
                  scene.id,
                  change,
                  field && typingIn(`${scene.id} ${field}`, scene[field], change[field]!),
                )
              }
            />
            <Buttons>
              <Button onClick={() => onPlay(lesson, index)}>Show</Button>
              <Button onClick={() => moveScene(scene.id, -1)} disabled={index === 0}>
                Move up
              </Button>
              <Button onClick={() => moveScene(scene.id, 1)} disabled={index === scenes.length - 1}>
                Move down
              </Button>
              <Button
                whyNot={whyNoScreen}
                onClick={() =>
                  changeScene(
                    scene.id,
                    { link: screenLink(scene) },
                    { removal: `Scene ${index + 1} now has this screen.` },
                  )
                }
              >
                Use this screen
              </Button>
              <Button onClick={() => deleteScene(scene.id, `Scene ${index + 1} is deleted.`)}>Delete</Button>
            </Buttons>
          </div>
        </div>
      ) : (
        <Note>
          Set up a panel as you want to show it, add it here as a scene, and give it a caption. A scene can
          also be text alone. The draft stays in this browser.
        </Note>
      )}
      <DraftWarnings lesson={lesson} />
      <Alert>{fault}</Alert>
      <Buttons>
        {scene && (
          <>
            <Button onClick={() => onPlay(lesson, 0)}>Play {plural(scenes.length, 'scene')}</Button>
            <Button onClick={() => onShare(lesson)}>Share…</Button>
            <Button onClick={() => void saveLesson(lesson).then(setFault)}>Save as a file</Button>
            <Button onClick={startOver}>Start over</Button>
          </>
        )}
        <span role="status">{removal}</span>
      </Buttons>
      {scene && (
        <Note>
          {isFiled
            ? 'This lesson is saved as a file.'
            : 'No file holds these changes. A browser may clear what a site stores, so save the lesson as a file to keep it.'}
        </Note>
      )}
    </section>
  );
}
