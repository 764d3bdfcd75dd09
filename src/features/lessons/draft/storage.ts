import { attempt } from '../../../scenario/refusal';
import { randomId } from '../../../store/randomId';
import { readStored, removeStored, storedKeys, writeStored } from '../../../store/storage';
import { readContents } from '../fileFormat';
import { NO_VERSIONS, withIds, withVersion, type DraftScene, type Version, type Versions } from './versions';

// Links are long and seldom change, so each is stored once under a key of its own.
// A keystroke rewrites only the index, which has the captions and names the links by their keys.

/** Format 1 kept the draft here, as a lesson file. It opens as the newest version. */
const FILE_KEY = 'likelihood-lab:draft';
const INDEX_KEY = `${FILE_KEY}/versions`;
const LINK_PREFIX = `${FILE_KEY}/link/`;
export const UNREADABLE_KEY = `${FILE_KEY}:unreadable`;

interface Index {
  /** Every state of every scene, once. `link` is the link's key. */
  readonly scenes: readonly DraftScene[];
  readonly versions: readonly (Omit<Version, 'lesson'> & { title: string; scenes: readonly number[] })[];
  readonly at: number;
}

/** What storage held when this tab last looked. */
export interface Stored {
  readonly index: string | null;
  readonly file: string | null;
  readonly keysByLink: ReadonlyMap<string, string>;
}

export const NOTHING_STORED: Stored = { index: null, file: null, keysByLink: new Map() };

export function hasChanged({ index, file }: Stored): boolean {
  return index !== readStored('localStorage', INDEX_KEY) || file !== readStored('localStorage', FILE_KEY);
}

function readIndex(text: string, keysByLink: Map<string, string>): Versions {
  const index = JSON.parse(text) as Index;
  const links = new Map(index.scenes.map(({ link: key }) => [key, '']));
  for (const key of links.keys()) {
    const link = readStored('localStorage', LINK_PREFIX + key);
    if (link !== null) keysByLink.set(link, key);
    links.set(key, link ?? '');
  }
  const states = index.scenes.map((scene) => ({ ...scene, link: links.get(scene.link)! }));
  const all = index.versions.map(({ title, scenes, ...about }) => ({
    ...about,
    lesson: { title, scenes: scenes.map((state) => states[state]!) },
  }));
  if (!all[index.at]) throw new RangeError('The draft has no current version.');
  return { all, at: index.at };
}

/** What cannot be read is set aside, and never overwritten unseen. */
export function loadDraft(): { versions: Versions; stored: Stored; isDamaged: boolean } {
  const [index, file] = [readStored('localStorage', INDEX_KEY), readStored('localStorage', FILE_KEY)];
  const keysByLink = new Map<string, string>();
  let [versions, unreadable] = [NO_VERSIONS, ''];
  try {
    if (index !== null) versions = readIndex(index, keysByLink);
  } catch {
    unreadable = index!;
  }
  const subject = file === null ? null : attempt([], () => readContents(file))?.subject;
  if (subject && 'lesson' in subject) {
    const version = { lesson: withIds(subject.lesson) };
    versions = versions === NO_VERSIONS ? { all: [version], at: 0 } : withVersion(versions, version);
  } else unreadable ||= file ?? '';
  if (unreadable) writeStored('localStorage', UNREADABLE_KEY, unreadable);
  return { versions, stored: { index, file, keysByLink }, isDamaged: unreadable !== '' };
}

/** Changes storage from one set of links to another, removals first. False if the browser refuses one. */
function replaceLinks(from: Stored['keysByLink'], to: Stored['keysByLink']): boolean {
  const needed = new Set([...to.values()].map((key) => LINK_PREFIX + key));
  for (const key of storedKeys('localStorage'))
    if (key.startsWith(LINK_PREFIX) && !needed.has(key)) removeStored('localStorage', key);
  return [...to].every(
    ([link, key]) => from.has(link) || writeStored('localStorage', LINK_PREFIX + key, link),
  );
}

/** Stores all of `versions`. If the browser refuses, this returns null, and storage is as it was. */
export function storeDraft({ all, at }: Versions, before: Stored): Stored | null {
  const states = [...new Set(all.flatMap(({ lesson }) => lesson.scenes))];
  const places = new Map(states.map((scene, place) => [scene, place]));
  const keysByLink = new Map(states.map(({ link }) => [link, before.keysByLink.get(link) ?? randomId()]));
  const index = JSON.stringify({
    scenes: states.map((scene) => ({ ...scene, link: keysByLink.get(scene.link)! })),
    versions: all.map(({ lesson: { title, scenes }, ...about }) => ({
      ...about,
      title,
      scenes: scenes.map((scene) => places.get(scene)!),
    })),
    at,
  } satisfies Index);

  removeStored('localStorage', FILE_KEY);
  if (replaceLinks(before.keysByLink, keysByLink) && writeStored('localStorage', INDEX_KEY, index))
    return { index, file: null, keysByLink };
  replaceLinks(keysByLink, before.keysByLink);
  if (before.file !== null) writeStored('localStorage', FILE_KEY, before.file);
  return null;
}
