import { useSyncExternalStore } from 'react';
import type { Lesson } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { attempt, type Refusal } from '../../scenario/refusal';
import { readStored, writeStored } from '../../store/storage';
import { useLab } from '../../store/store';
import { keepData, recallData, releaseData } from '../../store/storedData';
import { readContents, writeContents } from './fileFormat';
import { namedData } from './fileScenarios';

// The lesson that is being written. Every tab shares it, and only the editor changes it.

const KEY = 'likelihood-lab:draft';
const NOT_STORED =
  'This browser does not let the page store your lesson, so a reload will lose it. Save it as a file.';

export const EMPTY_LESSON: Lesson = { title: '', scenes: [] };

export interface Draft {
  readonly lesson: Lesson;
  /** Why it will not survive a reload. */
  readonly warning?: string;
  /** The last change took something away. It can be undone until the next one, even after the dialog was closed. */
  readonly removal?: { readonly message: string; readonly before: Lesson };
}

let draft: Draft = { lesson: EMPTY_LESSON };
/** What storage held when this tab last looked. */
let stored: string | null = null;
const listeners = new Set<() => void>();

export function isSameLesson(a: Lesson, b: Lesson): boolean {
  return a === b || (a.title === b.title && JSON.stringify(a.scenes) === JSON.stringify(b.scenes));
}

function publish(next: Draft): void {
  draft = next;
  for (const listener of listeners) listener();
}

/** Takes up what another tab wrote, unless this one has work that exists nowhere else. */
function refresh(): void {
  const text = readStored('localStorage', KEY);
  if (text === null || text === stored || draft.warning === NOT_STORED) return;
  stored = text;
  const subject = attempt([], () => readContents(text))?.subject;
  if (subject && 'lesson' in subject) return publish({ lesson: subject.lesson });
  writeStored('localStorage', `${KEY}:unreadable`, text);
  publish({
    ...draft,
    warning: `The stored draft is damaged, or from a newer copy of Likelihood Lab. It is set aside in this browser’s local storage, as ${KEY}:unreadable.`,
  });
}

async function holdData(lesson: Lesson, before: Lesson): Promise<void> {
  const [needed, held] = [namedData({ lesson }), namedData({ lesson: before })];
  if (held.some((name) => !needed.includes(name))) void releaseData(needed);
  for (const name of needed.filter((other) => !held.includes(other))) {
    const data = await recallData(name);
    if (data) await keepData(data);
  }
}

/** While the draft is playing, the bar shows its edits. Deleting the scene on screen ends the lesson. */
function updatePlaying(lesson: Lesson, before: Lesson): void {
  const { playing, catalog } = useLab.getState();
  if (!playing || !isSameLesson(playing.lesson, before)) return;
  const moved = lesson.scenes.indexOf(before.scenes[playing.index]!);
  if (moved >= 0) return useLab.setState({ playing: { ...playing, lesson, index: moved } });
  const edited = lesson.scenes.length === before.scenes.length ? lesson.scenes[playing.index] : undefined;
  const opened = (edited && readLink(edited.link, catalog).link?.scenario) ?? null;
  useLab.setState({ playing: edited ? { ...playing, lesson, opened } : null });
}

/** The change is made to the latest draft of any tab, so that none overwrites another's work. A `message` makes it a removal. */
export function editDraft(change: (lesson: Lesson) => Lesson, message?: string): void {
  refresh();
  const before = draft.lesson;
  const lesson = change(before);
  const text = writeContents({ subject: { lesson }, tables: new Map() });
  const isStored = writeStored('localStorage', KEY, text);
  if (isStored) stored = text;
  publish({
    lesson,
    warning: isStored ? undefined : NOT_STORED,
    removal: message ? { message, before } : undefined,
  });
  updatePlaying(lesson, before);
  holdData(lesson, before).catch((error: Refusal) => publish({ ...draft, warning: error.message }));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', refresh);
  refresh();
  return () => listeners.delete(listener);
}

export function useDraft(): Draft {
  return useSyncExternalStore(subscribe, () => draft);
}
