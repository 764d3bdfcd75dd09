import { create } from 'zustand';
import type { Lesson } from '../../../scenario/lesson';
import { endLesson } from '../../../store/links';
import { reviseLesson } from '../../../store/playing';
import { useLab } from '../../../store/store';
import { DRAFT, holdOnly } from '../../../store/storedData';
import { namedData } from '../fileScenarios';
import { hasChanged, loadDraft, NOTHING_STORED, storeDraft, type Stored } from './storage';
import {
  currentVersion,
  isSameLesson,
  NO_VERSIONS,
  withVersion,
  type DraftLesson,
  type Version,
  type Versions,
} from './versions';

// The lesson that is being written. Every tab shares it and its undo, and only the editor changes it.

export interface Draft {
  readonly versions: Versions;
  readonly stored: Stored;
  /** How storage falls short of what this tab holds. */
  readonly trouble: 'damaged' | 'short-undo' | 'not-stored' | null;
}

export const useDraft = create<Draft>(() => ({
  versions: NO_VERSIONS,
  stored: NOTHING_STORED,
  trouble: null,
}));
const { getState, setState } = useDraft;

/**
 * Takes up what another tab wrote.
 * Work that exists only in this tab stays on top, and Undo leads to the other's.
 */
export function refreshDraft(): void {
  const mine = getState();
  if (!hasChanged(mine.stored)) return;
  const { versions, stored, isDamaged } = loadDraft();
  if (mine.trouble === 'not-stored')
    setState({ stored, versions: withVersion(versions, { lesson: currentVersion(mine.versions).lesson }) });
  else setState({ stored, versions, trouble: isDamaged ? 'damaged' : null });
}

function dataNamedIn({ all }: Versions): string[] {
  const scenes = [...new Set(all.flatMap(({ lesson }) => lesson.scenes))];
  return namedData({ lesson: { title: '', scenes } });
}

/** While the draft is playing, the screen shows its edits. Deleting the scene on screen ends the lesson. */
function updatePlaying(lesson: DraftLesson, before: DraftLesson): void {
  const { playing } = useLab.getState();
  if (!playing || !isSameLesson(playing.lesson, before)) return;
  const index = lesson.scenes.findIndex(({ id }) => id === before.scenes[playing.index]!.id);
  if (index >= 0) reviseLesson(lesson, index);
  else endLesson();
}

/** The change is made to the latest draft of any tab, so that none overwrites another's work. */
function changeVersions(change: (versions: Versions) => Versions): void {
  refreshDraft();
  const { versions: before, stored } = getState();
  const versions = change(before);
  const from = Math.max(versions.at - 1, 0);
  const withLastStep = { all: versions.all.slice(from, versions.at + 1), at: versions.at - from };
  const whole = storeDraft(versions, stored);
  const kept = whole ?? storeDraft(withLastStep, stored);
  setState({ versions, stored: kept ?? stored, trouble: whole ? null : kept ? 'short-undo' : 'not-stored' });
  updatePlaying(currentVersion(versions).lesson, currentVersion(before).lesson);
  // Large data is held for as long as Undo or Redo can bring its scene back.
  const names = dataNamedIn(versions);
  if (names.length + dataNamedIn(before).length > 0) void holdOnly(names, DRAFT);
}

export function editDraft(
  edit: (lesson: DraftLesson) => DraftLesson,
  about: Pick<Version, 'removal' | 'typing'> = {},
): void {
  changeVersions((versions) =>
    withVersion(versions, { ...about, lesson: edit(currentVersion(versions).lesson) }),
  );
}

export function undoDraft(): void {
  changeVersions(({ all, at }) => ({ all, at: Math.max(at - 1, 0) }));
}

export function redoDraft(): void {
  changeVersions(({ all, at }) => ({ all, at: Math.min(at + 1, all.length - 1) }));
}

/** Notes that a file holds this lesson, if it is the draft. */
export function noteFiled(lesson: Lesson): void {
  refreshDraft();
  if (!isSameLesson(lesson, currentVersion(getState().versions).lesson)) return;
  changeVersions(({ all, at }) => ({ all: all.with(at, { ...all[at]!, isFiled: true }), at }));
}
