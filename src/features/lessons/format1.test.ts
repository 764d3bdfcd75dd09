import { expect, test } from 'vitest';
import LINKS from '../../e2e/format-1/links.json';
import { CATALOG } from '../../panels/list';
import { readLink, writeLink } from '../../scenario/link';
import { readLessonLink } from './readLessonLink';

// The links were written by version 1.0.0. Files and storage are opened in e2e/format-1.spec.ts.

const keysOf = (fragment) => Object.fromEntries(new URLSearchParams(fragment.split('?')[1]));

/** The keys that the link's scenario has today. */
function reopened(fragment) {
  const { link, problems } = readLink(fragment, CATALOG);
  expect(problems).toEqual([]);
  return keysOf(writeLink(link, CATALOG, (query) => query).fragment);
}

test.each(LINKS.panels)('$plain opens whole: plain, packed, pinned and asking', (links) => {
  for (const fragment of [links.plain, links.pinned, links.asking])
    expect(reopened(fragment)).toMatchObject(keysOf(fragment));
  expect(reopened(links.packed)).toMatchObject(keysOf(links.plain));
});

test('packed data opens whole', () => {
  expect(reopened(LINKS.packedData).x).toBe(Array.from({ length: 400 }, (_, index) => index + 1).join());
});

test('lessons open whole: plain, packed and played with', () => {
  const { plain, packed, played } = LINKS.lessons;
  for (const fragment of [plain, packed, played]) expect(readLessonLink(fragment).problems).toEqual([]);
  expect(readLessonLink(plain).link.lesson).toEqual({
    title: 'Week 1',
    scenes: [
      {
        link: expect.stringMatching(/^test\?prevalence=0.01&.*&ask=infected-after-results$/),
        caption: 'A rare disease, $p = 1\\%$ & more.',
        revealed: 'Most positives are false.',
      },
    ],
  });
  const scenes = Array.from({ length: 30 }, (_, index) => ({
    link: `beta?heads=${index + 1}&tails=0`,
    caption: `Count ${index + 1}`,
  }));
  expect(readLessonLink(packed).link).toMatchObject({ index: 2, lesson: { title: 'Coins', scenes } });
  const { link } = readLessonLink(played);
  expect(link).toMatchObject({ index: 1, lesson: { name: 'tutorial' } });
  expect(reopened(link.screen).prevalence).toBe('0.33');
});
