import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOG } from './list';
import { loadParts } from './loadParts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const quoted = (text) => [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1]);

test.each(CATALOG.specs)(
  'docs/links.md has exactly the keys and questions of $id',
  async ({ id, title, inputs }) => {
    const section = read('docs/links.md')
      .split(/^## /m)
      .find((part) => part.startsWith(`${title}\n`));
    const firstCells = [...section.matchAll(/^\| ([^|]+) \|/gm)].flatMap((match) => quoted(match[1]));
    const isData = (key) => /^(data|dataset|columns|x\d?)$/.test(key);
    const withoutData = (keys) => new Set(keys.filter((key) => !isData(key)));
    expect(withoutData(firstCells)).toEqual(withoutData(Object.keys(inputs)));

    const { questions } = await loadParts(id);
    expect(quoted(section.slice(section.indexOf('Questions:')))).toEqual(
      expect.arrayContaining(questions.map(({ readout }) => readout)),
    );
  },
);
