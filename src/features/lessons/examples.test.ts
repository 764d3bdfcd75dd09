import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOG } from '../../panels/list';
import { isLessonLink } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { pageNameOf } from '../../scenario/page';
import { readLessonLink } from './readLessonLink';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(new URL('../../../docs', import.meta.url))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const examples = pages
  .flatMap((page) => read(page).match(/#\/[a-z-]+\?[^\s`)"<]+/g) ?? [])
  .filter((fragment) => !pageNameOf(fragment));

test.each(examples)('the example %s opens with no problem', (fragment) => {
  const lesson = isLessonLink(fragment) ? readLessonLink(fragment) : null;
  const links = lesson?.link?.lesson.scenes.map(({ link }) => link) ?? [fragment];
  expect([...(lesson?.problems ?? []), ...links.flatMap((link) => readLink(link, CATALOG).problems)]).toEqual(
    [],
  );
});
