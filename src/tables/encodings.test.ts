import { describe, expect, test } from 'vitest';
import { answersTo, CATEGORIES, numbersOf, ONE, read, valuesOf } from './read.testing';

describe('encodings', () => {
  const western = (text) => Uint8Array.from(text, (letter) => (letter === '€' ? 0x80 : letter.charCodeAt(0)));

  test('are asked about only where a name or a value in use needs it, Western European first', async () => {
    expect(numbersOf(await read(western('name,x\nJürgen,1.5\nZoë,4'), ONE))).toEqual([1.5, 4]);
    const bytes = western('city\nKöln\nBonn\nKöln');
    const [first] = (await read(bytes, CATEGORIES)).question.answers;
    expect(first).toMatchObject({ label: 'Western European', preview: 'Köln' });
    expect(valuesOf(await read(bytes, CATEGORIES, first.choices)).labels).toEqual(['Köln', 'Bonn']);
  });

  test('a currency sign that cannot be decoded does not hand the choice to another column', async () => {
    const [first] = await answersTo(western('Preis;Menge\n12,50 €;3\n7,25 €;9'), ONE);
    expect(numbersOf(first)).toEqual([12.5, 7.25]);
  });

  test('names and categories with no ASCII letter in them are asked about', async () => {
    const bytes = western(
      '\xC3\xEE\xF0;\xD0\xEE\xF1\xF2\n\xD3\xF4\xE0;172,5\n\xCE\xF8\xE0;168\n\xD3\xF4\xE0;181',
    );
    for (const want of [ONE, CATEGORIES]) expect((await read(bytes, want)).question.text).toMatch(/encoding/);
    expect((await read(bytes, ONE, { encoding: 'windows-1251' })).taken.summary).toContain('Рост');
  });

  test('UTF-16 with no byte order mark is on offer', async () => {
    const readings = await answersTo(new Uint8Array(Buffer.from('x\n1.5\n22.5\n', 'utf16le')), ONE);
    expect(readings.map(numbersOf)).toContainEqual([1.5, 22.5]);
  });
});
