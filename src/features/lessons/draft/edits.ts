import type { Scene } from '../../../scenario/lesson';
import { randomId } from '../../../store/randomId';
import { editDraft } from './store';
import { EMPTY_LESSON, type DraftScene, type Version } from './versions';

// Scenes are named by id, because another tab may have moved or deleted any of them.

type About = Pick<Version, 'removal' | 'typing'>;

function editScenes(edit: (scenes: readonly DraftScene[]) => readonly DraftScene[], about?: About): void {
  editDraft((lesson) => ({ ...lesson, scenes: edit(lesson.scenes) }), about);
}

/** Adding and erasing are separate steps, so that Undo brings back what was erased. */
export function typingIn(field: string, before: string, after: string): About {
  return { typing: `${field} ${after.length > before.length ? 'grows' : 'shrinks'}` };
}

/** Returns the id of the first. `title` is for a draft that has none. */
export function addScenes(scenes: readonly Scene[], title = ''): string {
  const added = scenes.map((scene) => ({ ...scene, id: randomId() }));
  editDraft((lesson) => ({ title: lesson.title || title, scenes: [...lesson.scenes, ...added] }));
  return added[0]!.id;
}

export function changeScene(id: string, change: Partial<Scene>, about?: About): void {
  editScenes((all) => all.map((scene) => (scene.id === id ? { ...scene, ...change, id } : scene)), about);
}

export function moveScene(id: string, by: 1 | -1): void {
  editScenes((all) => {
    const from = all.findIndex((scene) => scene.id === id);
    return all[from] && all[from + by] ? all.with(from, all[from + by]!).with(from + by, all[from]) : all;
  });
}

export function deleteScene(id: string, removal: string): void {
  editScenes((all) => all.filter((scene) => scene.id !== id), { removal });
}

export function startOver(): void {
  editDraft(() => EMPTY_LESSON, { removal: 'The lesson is cleared.' });
}
