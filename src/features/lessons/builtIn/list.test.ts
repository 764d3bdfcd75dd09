import katex from 'katex';
import { describe, expect, test } from 'vitest';
import NUMBERED from '../../../e2e/format-1/scenes.json';
import { CHAPTERS } from '../../../panels/chapters';
import { CATALOG } from '../../../panels/list';
import { writeLessonLink } from '../../../scenario/lesson';
import { FULL_PAGE, readLink } from '../../../scenario/link';
import { splitMath } from '../../../ui/formula/splitMath';
import { readContents, writeContents } from '../fileFormat';
import { readLessonLink } from '../readLessonLink';
import { BUILT_IN } from './list';
import SCENE_NAMES from './sceneNames.json';

const scenarioOf = (link) => readLink(link, CATALOG).link.scenario;

function sceneAt(fragment) {
  const { link, problems } = readLessonLink(fragment);
  expect(problems).toEqual([]);
  return link.lesson.scenes[link.index];
}

describe.each(Object.entries(NUMBERED))('the scenes that version 1.0.0 numbered in %s', (name, links) => {
  // These two keys choose what is drawn, and change no number. Three scenes use them to show what their captions say.
  const withoutView = (link) => link.replace(/&(view=slope|best=hidden)/, '');

  test.each(links.map((link, index) => [index + 1, link]))('scene=%i opens %s', (number, link) => {
    expect(withoutView(sceneAt(`#/lesson?name=${name}&scene=${number}`).link)).toBe(link);
  });

  test('no scene means the first, and a number past the last gets a message', () => {
    expect(sceneAt(`#/lesson?name=${name}`).link).toBe(links[0]);
    expect(readLessonLink(`#/lesson?name=${name}&scene=${links.length + 1}`).problems).toHaveLength(1);
  });
});

test.each(CHAPTERS)('the lesson of $id visits its panels in order', ({ id, panels }) => {
  const links = BUILT_IN.find(({ name }) => name === id).scenes.flatMap(({ link }) => link || []);
  expect([...new Set(links.map((link) => scenarioOf(link).panel))]).toEqual(panels);
});

describe.each(BUILT_IN)('$name', (lesson) => {
  const { name, title, scenes } = lesson;

  test('every scene is linked by its name, and no name has gone', () => {
    for (const [index, scene] of scenes.entries()) {
      const fragment = writeLessonLink(lesson, index, FULL_PAGE, CATALOG);
      expect(fragment).toBe(`#/lesson?name=${name}${index > 0 ? `&scene=${scene.id}` : ''}`);
      expect(sceneAt(fragment)).toBe(scene);
      expect(scene.id).toMatch(/^[a-z][a-z-]*$/);
    }
    expect(scenes.map(({ id }) => id)).toEqual(expect.arrayContaining(SCENE_NAMES[name].split(' ')));
  });

  test.each(scenes)('$id opens with no problem, and its math is sound', ({ link, caption, revealed }) => {
    const read = readLink(link || 'test', CATALOG);
    expect(read.problems).toEqual([]);
    expect(read.link.scenario.ask !== null).toBe(revealed !== '');
    for (const { text, tex } of splitMath(`${caption} ${revealed}`)) {
      if (tex === undefined) expect(text).not.toMatch(/[$\\]/);
      else katex.renderToString(tex);
    }
  });

  test('survives a file', () => {
    const subject = { lesson: { title, scenes } };
    const file = [...writeContents({ subject, tables: new Map(), missing: [] })].join('');
    expect(readContents(file).subject).toEqual(subject);
  });
});
