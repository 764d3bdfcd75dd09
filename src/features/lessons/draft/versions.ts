import type { Lesson, Scene } from '../../../scenario/lesson';

// The draft with its undo and redo, as pure functions.

export interface DraftScene extends Scene {
  readonly id: string;
}

export interface DraftLesson extends Lesson {
  readonly scenes: readonly DraftScene[];
}

export interface Version {
  readonly lesson: DraftLesson;
  /** What made it, as a sentence, where that took something away. */
  readonly removal?: string;
  /** What was being typed in. More of the same joins this version. */
  readonly typing?: string;
  /** It was saved as a file. */
  readonly isFiled?: boolean;
}

export interface Versions {
  /** The oldest first. Those after `at` are what Redo brings back. */
  readonly all: readonly Version[];
  readonly at: number;
}

export const EMPTY_LESSON: DraftLesson = { title: '', scenes: [] };
export const NO_VERSIONS: Versions = { all: [{ lesson: EMPTY_LESSON }], at: 0 };
const MAX_VERSIONS = 200;

export function currentVersion({ all, at }: Versions): Version {
  return all[at]!;
}

/** Old steps of typing are joined first, so that a long caption cannot push out a deletion. */
function withinLimit(all: readonly Version[]): readonly Version[] {
  if (all.length <= MAX_VERSIONS) return all;
  const midTyping = all
    .slice(0, MAX_VERSIONS / 2)
    .findIndex(({ typing }, at) => typing && all[at + 1]!.typing);
  return all.toSpliced(Math.max(midTyping, 0), 1);
}

export function withVersion({ all, at }: Versions, next: Version): Versions {
  const { typing, isFiled } = all[at]!;
  const joins = typing !== undefined && typing === next.typing && !isFiled && at === all.length - 1;
  const kept = withinLimit([...all.slice(0, joins ? at : at + 1), next]);
  return { all: kept, at: kept.length - 1 };
}

/**
 * Gives each scene that lacks one an id. It comes from the scene's place, so that every tab finds the same.
 */
export function withIds({ title, scenes }: Lesson): DraftLesson {
  return { title, scenes: scenes.map((scene, index) => ({ ...scene, id: scene.id ?? `#${index + 1}` })) };
}

/** Apart from the ids, which a link leaves out. */
export function isSameLesson(a: Lesson, b: Lesson): boolean {
  const isSameScene = ({ link, caption, revealed }: Scene, index: number): boolean => {
    const other = b.scenes[index]!;
    return link === other.link && caption === other.caption && revealed === other.revealed;
  };
  return a.title === b.title && a.scenes.length === b.scenes.length && a.scenes.every(isSameScene);
}
