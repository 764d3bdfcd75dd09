import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../panels/list';
import { lessonQuery, writeLessonLink, writeScreen } from '../../scenario/lesson';
import { FULL_PAGE, readLink } from '../../scenario/link';
import { pack } from '../../scenario/pack';
import { readLessonLink } from './readLessonLink';

const runs = { seed: 5, numRuns: 200 * Number(process.env.FUZZ ?? 1) };
const text = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 40 }),
  fc.constantFrom('a&screen=b', '100% + $x$\n#', 'z=1'),
);
const scene = fc.record({
  link: fc.constantFrom('beta?heads=3&tails=0', 'test?results=1,1', ''),
  caption: text,
  revealed: text,
});
const lessons = fc.record({
  title: text,
  scenes: fc.array(scene, { minLength: 1, maxLength: 100, size: 'max' }),
});

test('a link written by hand is read', () => {
  expect(
    readLessonLink(
      '#/lesson?title=Coins&link-1=beta?heads=3%26tails=0&caption-1=Three+heads&link-2=test&revealed-2=So.&scene=2&present=1',
    ),
  ).toEqual({
    link: {
      lesson: {
        title: 'Coins',
        scenes: [
          { link: 'beta?heads=3&tails=0', caption: 'Three heads', revealed: '' },
          { link: 'test', caption: '', revealed: 'So.' },
        ],
      },
      index: 1,
      screen: null,
      present: true,
      embed: false,
    },
    problems: [],
  });
});

test('a caption with no link is a scene of text', () => {
  const { link, problems } = readLessonLink('#/lesson?caption-1=So+$x$&link-2=beta');
  expect(problems).toEqual([]);
  expect(link.lesson.scenes).toMatchObject([{ link: '', caption: 'So $x$' }, { link: 'beta' }]);
});

test('any lesson survives its link', () => {
  const holds = (lesson, place, present, embed) => {
    const index = place % lesson.scenes.length;
    expect(readLessonLink(writeLessonLink(lesson, index, { present, embed }, CATALOG))).toEqual({
      link: { lesson, index, screen: null, present, embed },
      problems: [],
    });
  };
  fc.assert(fc.property(lessons, fc.nat(), fc.boolean(), fc.boolean(), holds), runs);
});

test('the link has the screen only once it differs from the scene', () => {
  const scenarioOf = (link) => readLink(link, CATALOG).link.scenario;
  const lesson = { title: '', scenes: [{ link: 'beta?heads=3', caption: '', revealed: '' }] };
  const playing = { lesson, index: 0, opened: scenarioOf('beta?heads=3') };
  const screenAt = (link) =>
    readLessonLink(writeScreen(scenarioOf(link), playing, FULL_PAGE, CATALOG)).link.screen;
  expect(screenAt('beta?heads=3')).toBeNull();
  expect(scenarioOf(screenAt('beta?heads=4')).values.heads).toBe(4);
});

test('a lesson too long for a link is never cut short', () => {
  const noise = fc.sample(fc.string({ minLength: 1000, maxLength: 1000 }), { seed: 1, numRuns: 100 });
  const lesson = { title: '', scenes: noise.map((caption) => ({ link: 'beta', caption, revealed: '' })) };
  const fragment = writeLessonLink(lesson, 2, FULL_PAGE, CATALOG);
  expect(lessonQuery(lesson, CATALOG)).toBeNull();
  expect(readLessonLink(fragment)).toEqual({
    link: null,
    problems: [expect.stringMatching(/too long.*file/)],
  });
  expect(readLessonLink(fragment, lesson).link).toMatchObject({ lesson, index: 2 });
});

const scenes = (count) => Array.from({ length: count }, (_, index) => `link-${index + 1}=beta`).join('&');

test.each([
  ['', /no scenes/, false],
  ['name=nope', /no built-in lesson “nope”/, false],
  [scenes(101), /limit is 100 scenes/, false],
  ['v=2&link-1=beta', /newer format/, false],
  [`z=${pack(scenes(100)).slice(0, -20)}`, /damaged or cut short/, false],
  [`z=${pack(`title=${'a'.repeat(3e6)}`)}`, /limit of 2 MB/, false],
  ['link-1=beta&scene=2', /from 1 to 1, not “2”/, true],
  ['link-1=beta&revealed-2=x', /“revealed-2” is not a key/, true],
  [`link-1=beta&caption-1=${'a'.repeat(1001)}`, /limit of 1,000 characters/, true],
])('a fault is named: %#', (query, message, stillLoads) => {
  const { link, problems } = readLessonLink(`#/lesson?${query}`);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(link !== null).toBe(stillLoads);
});

test('any link gives a scene or a message', () => {
  const key = fc.constantFrom(
    'title',
    'name',
    'stored',
    'scene',
    'screen',
    'z',
    'link-1',
    'link-0',
    'caption-1',
    '__proto__',
  );
  const value = fc.oneof(fc.string(), fc.constantFrom('1', '0', '1.5', '-1', '%', 'length', 'tutorial'));
  const holds = (entries) => {
    const { link, problems } = readLessonLink(
      `#/lesson?${entries.map((entry) => entry.join('=')).join('&')}`,
    );
    if (link) expect(link.lesson.scenes[link.index].link).toBeTypeOf('string');
    else expect(problems).not.toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.tuple(key, value)), holds), runs);
});
