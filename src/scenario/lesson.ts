import { memoOfLatest } from '../math/memo';
import {
  FULL_PAGE,
  MAX_LINK_LENGTH,
  MAX_UNPACKED_BYTES,
  modeKeys,
  shortest,
  writeLink,
  type Modes,
} from './link';
import type { Catalog, Scenario } from './spec';
import { asSent, endingSafely } from './transit';

// A lesson, and how its link is written. Reading one back is in features/lessons/, which loads on demand.

export const MAX_SCENES = 100;
export const MAX_CAPTION_LENGTH = 1000;
/** Leaves room in a link for the scene's number and the modes. */
const MAX_QUERY_LENGTH = MAX_LINK_LENGTH - 50;

export interface Scene {
  /**
   * Stays with the scene when it is edited or moved, and is unique in its lesson.
   * Links name a built-in scene by it.
   */
  readonly id?: string;
  /**
   * A panel's link without its `#/`, or empty for a scene that is its caption alone.
   * As text it passes the one validator, and playing with it cannot alter it.
   */
  readonly link: string;
  readonly caption: string;
  /** The rest of the caption, which waits until the scene's question is revealed. */
  readonly revealed: string;
}

export interface Lesson {
  readonly title: string;
  readonly scenes: readonly Scene[];
  /** Only a built-in lesson has one. It stands for the whole lesson in a link. */
  readonly name?: string;
}

export interface Playing {
  readonly lesson: Lesson;
  /** From 0. */
  readonly index: number;
  /** The scene as it opened, or null if it has no link that can be read. */
  readonly opened: Scenario | null;
  /** The scene's text stands in place of any panel. */
  readonly showsText?: boolean;
}

/** Everything that a lesson's link says. */
export interface LessonLink extends Modes {
  readonly lesson: Lesson;
  readonly index: number;
  /** The link of what was on screen, if the scene had been played with. */
  readonly screen: string | null;
}

export interface ReadLessonLink {
  link: LessonLink | null;
  problems: string[];
}

export function isLessonLink(fragment: string): boolean {
  return /^#?\/?lesson\/?(\?|$)/i.test(asSent(fragment));
}

/** A scenario's link without its `#/`, to stand inside a lesson's. */
function bareLink(scenario: Scenario, catalog: Catalog, shorten = shortest): string {
  return writeLink({ scenario, ...FULL_PAGE }, catalog, shorten).fragment.slice('#/'.length);
}

/** Left plain where it can be: scenes are much alike, so a lesson packs best as a whole. */
export function sceneLink(scenario: Scenario, catalog: Catalog): string {
  const shorten = (query: string): string =>
    query.length < MAX_QUERY_LENGTH ? query : shortest(query, catalog);
  return bareLink(scenario, catalog, shorten);
}

function queryOf({ name, title, scenes }: Lesson, catalog: Catalog): string | null {
  if (name) return `name=${name}`;
  if (scenes.reduce((length, { link }) => length + link.length, 0) > MAX_UNPACKED_BYTES) return null;
  const keys = new URLSearchParams({ title });
  for (const [index, { link, caption, revealed }] of scenes.entries()) {
    if (link || !caption) keys.set(`link-${index + 1}`, link);
    if (caption) keys.set(`caption-${index + 1}`, caption);
    if (revealed) keys.set(`revealed-${index + 1}`, revealed);
  }
  const query = shortest(keys.toString(), catalog);
  return query.length <= MAX_QUERY_LENGTH ? query : null;
}

const rememberQuery = memoOfLatest<string | null>();

/** The keys that carry a lesson, or null if they are too long for a link. A lesson is packed only once. */
export function lessonQuery(lesson: Lesson, catalog: Catalog): string | null {
  return rememberQuery(lesson, 'query', () => queryOf(lesson, catalog));
}

export function writeLessonLink(lesson: Lesson, index: number, modes: Modes, catalog: Catalog): string {
  const scene = index > 0 ? `&scene=${(lesson.name && lesson.scenes[index]!.id) || index + 1}` : '';
  return endingSafely(`#/lesson?${lessonQuery(lesson, catalog) ?? 'stored=1'}${scene}${modeKeys(modes)}`);
}

/**
 * The link of what is on screen.
 * In a lesson it is the lesson's link, with the screen too once that has been played with.
 */
export function writeScreen(now: Scenario, playing: Playing | null, modes: Modes, catalog: Catalog): string {
  if (!playing) return writeLink({ ...modes, scenario: now }, catalog).fragment;
  const { lesson, index, opened, showsText } = playing;
  const link = writeLessonLink(lesson, index, modes, catalog);
  if (showsText || now === opened) return link;
  const screen = bareLink(now, catalog);
  return opened && screen === bareLink(opened, catalog)
    ? link
    : `${link}&screen=${encodeURIComponent(screen)}`;
}
