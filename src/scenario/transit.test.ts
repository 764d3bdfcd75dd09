import fc from 'fast-check';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FULL_PAGE, readFragment, readLink, writeLink } from './link';
import { isLessonLink, writeLessonLink } from './lesson';
import { data, dataFrom, NO_DATA } from './data';
import { pack, unpack } from './pack';

const runs = { seed: 3, numRuns: 200 * Number(process.env.FUZZ ?? 1) };
const catalog = {
  specs: [{ id: 'fit', title: 'Fit', inputs: { data: data({ maxColumns: 1 }) } }],
  dataset: () => NO_DATA,
  packer: { pack, unpack },
};

const TRIPS = {
  'HTML escaping': (link) => link.replaceAll('&', '&amp;'),
  'HTML escaping, twice': (link) => link.replaceAll('&', '&amp;amp;'),
  'percent-encoding after the path': (link) => `#/${encodeURIComponent(link.slice(2))}`,
  'percent-encoding of it all': (link) => `#${encodeURIComponent(link.slice(1))}`,
  'an encoded question mark': (link) => link.replace('?', '%3F'),
  // GitHub Flavored Markdown, "extended autolink path validation".
  'an autolink': (link) => link.replace(/[?!.,:*_~]+$/, ''),
};
const text = fc.stringMatching(/^[a-c][a-c &=?%+;#é]{0,8}[a-c._*]$/);

test.each(Object.entries(TRIPS))('a panel’s link survives %s', (_, trip) => {
  const column = fc.array(fc.integer(), { minLength: 1, maxLength: 300, size: 'max' });
  const holds = (values, name) => {
    const scenario = { panel: 'fit', values: { data: dataFrom([values], [name]) }, pin: null, ask: null };
    const { fragment } = writeLink({ scenario, ...FULL_PAGE }, catalog);
    expect(readLink(trip(fragment), catalog)).toEqual({ link: { scenario, ...FULL_PAGE }, problems: [] });
  };
  fc.assert(fc.property(column, text, holds), runs);
});

test.each(Object.entries(TRIPS))('a lesson’s link survives %s', (_, trip) => {
  const holds = (title, caption) => {
    const link = 'fit?x=1,2&columns=a%26b';
    const arrived = trip(
      writeLessonLink({ title, scenes: [{ link, caption, revealed: '' }] }, 0, FULL_PAGE, catalog),
    );
    expect(isLessonLink(arrived)).toBe(true);
    expect(Object.fromEntries(readFragment(arrived, catalog, []).keys)).toEqual({
      title,
      'link-1': link,
      'caption-1': caption,
    });
  };
  fc.assert(fc.property(text, text, holds), runs);
});

test.each([
  '#/fit%3Fx%3D1,2%26columns%3Da%2Bb',
  '#/fit?x%3d1,2%26columns%3da%2Bb',
  '#/fit?x=1,2%26columns=a%2Bb',
  '#/fit?x=1,2&#38;columns=a%2Bb',
])('%s is read', (fragment) => {
  expect(readLink(fragment, catalog).link.scenario.values.data).toEqual(dataFrom([[1, 2]], ['a+b']));
});

test('an ampersand in a name stays there', () => {
  const { values } = readLink('#/fit?x=1&columns=a%26amp;b=c', catalog).link.scenario;
  expect(values.data.names).toEqual(['a&amp;b=c']);
});

test('packing gives what zlib unpacks, across its pieces, and gives up past a length', () => {
  const numbers = Array.from({ length: 40_000 }, (_, i) => (i * i) % 1009).join();
  for (const whole of ['', numbers, numbers.slice(0, 2 ** 16)])
    expect(inflateRawSync(Buffer.from(pack(whole), 'base64url')).toString()).toBe(whole);
  const { length } = pack(numbers);
  expect(pack(numbers, length)).toHaveLength(length);
  expect(pack(numbers, length - 2)).toBeNull();
});
