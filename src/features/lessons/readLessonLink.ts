import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import {
  MAX_CAPTION_LENGTH,
  MAX_SCENES,
  type Lesson,
  type LessonLink,
  type ReadLessonLink,
  type Scene,
} from '../../scenario/lesson';
import { firstProblems, readFragment, take } from '../../scenario/link';
import { attempt, grouped, quote, Refusal } from '../../scenario/refusal';
import { asSent } from '../../scenario/transit';
import { CATALOG } from '../allPanels';
import { BUILT_IN } from './builtIn/list';

function takeText(keys: Map<string, string>, key: string, limit: number, problems: string[]): string {
  const text = take(keys, key) ?? '';
  if (text.length > limit) problems.push(`${key}: It is cut at the limit of ${grouped(limit)} characters.`);
  return text.slice(0, limit);
}

function takeScenes(keys: Map<string, string>, problems: string[]): Scene[] {
  const numbered = [...keys.keys()].flatMap((key) => /^(?:link|caption)-([1-9]\d*)$/.exec(key)?.[1] ?? []);
  const numbers = [...new Set(numbered)];
  if (numbers.length === 0) throw new Refusal('This lesson has no scenes. The first one’s key is link-1.');
  if (numbers.length > MAX_SCENES)
    throw new Refusal(`The limit is ${MAX_SCENES} scenes, and this lesson has ${numbers.length}.`);
  return numbers
    .sort((a, b) => Number(a) - Number(b))
    .map((number) => ({
      link: take(keys, `link-${number}`) ?? '',
      caption: takeText(keys, `caption-${number}`, MAX_CAPTION_LENGTH, problems),
      revealed: takeText(keys, `revealed-${number}`, MAX_CAPTION_LENGTH, problems),
    }));
}

function takeLesson(keys: Map<string, string>, remembered: Lesson | null, problems: string[]): Lesson {
  if (take(keys, 'stored') !== undefined) {
    if (remembered) return remembered;
    throw new Refusal(
      'This lesson was too long to travel in its link, so ask the sender for the lesson’s file.',
    );
  }
  const name = take(keys, 'name');
  if (name === undefined)
    return { title: takeText(keys, 'title', MAX_LABEL_LENGTH, problems), scenes: takeScenes(keys, problems) };
  const lesson = BUILT_IN.find((builtIn) => builtIn.name === name.toLowerCase());
  if (lesson) return lesson;
  throw new Refusal(
    `There is no built-in lesson ${quote(name)}. The lessons are ${BUILT_IN.map((builtIn) => builtIn.name).join(', ')}.`,
  );
}

function takeIndex(keys: Map<string, string>, lesson: Lesson, problems: string[]): number {
  const text = take(keys, 'scene');
  if (text === undefined) return 0;
  const builtIn = BUILT_IN.find((one) => one === lesson);
  const places = lesson.scenes.map((_, place) => place);
  const placeOf = (name: string): number => lesson.scenes.findIndex(({ id }) => id === name);
  const numbered = builtIn?.numbered?.map(placeOf) ?? places;
  const index = numbered[Number(text) - 1] ?? placeOf(text.toLowerCase());
  if (index >= 0) return index;
  const orName = builtIn ? 'the name of a scene, or ' : '';
  problems.push(`scene: It must be ${orName}from 1 to ${numbered.length}, not ${quote(text)}.`);
  return 0;
}

function parse(fragment: string, remembered: Lesson | null, problems: string[]): LessonLink {
  // The screen is a link in its own right, so it does not count toward the lesson's limit on length.
  const screenKey = /&screen=[^&]*/.exec(fragment)?.[0] ?? '';
  const { keys, present, embed } = readFragment(fragment.replace(screenKey, ''), CATALOG, problems);
  const lesson = takeLesson(keys, remembered, problems);
  const index = takeIndex(keys, lesson, problems);
  const screen = take(keys, 'screen') ?? new URLSearchParams(screenKey).get('screen');
  for (const key of keys.keys()) problems.push(`${quote(key)} is not a key of this lesson.`);
  return { lesson, index, screen, present, embed };
}

/**
 * Never throws on bad input.
 * `remembered` is the lesson that this history entry kept, if it was too long for the link.
 */
export function readLessonLink(fragment: string, remembered: Lesson | null = null): ReadLessonLink {
  const problems: string[] = [];
  const link = attempt(problems, () => parse(asSent(fragment), remembered, problems)) ?? null;
  return { link, problems: firstProblems(problems) };
}
