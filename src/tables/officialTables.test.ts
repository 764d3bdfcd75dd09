import { describe, expect, test } from 'vitest';
import { answersTo, CATEGORIES, numbersOf, ONE, read, valuesOf } from './read.testing';

describe('official tables and instrument logs', () => {
  test.each([
    ['a code for a gap', 'day,mm\nMo,1.5\nTu,-999\nWe,0.5\nTh,2', [1.5, 0.5, 2], [1.5, -999, 0.5, 2]],
    [
      'a whole above its parts',
      'area,people\nIsland,6012\nNorth,2001\nSouth,1004\nWest,3007',
      [2001, 1004, 3007],
      [6012, 2001, 1004, 3007],
    ],
    [
      'a total that is no sum',
      'trade,hours\nTotal employed,36.5\nFarms,42.5\nMines,39\nShops,31',
      [42.5, 39, 31],
      [36.5, 42.5, 39, 31],
    ],
  ])('%s is asked about', async (_, text, without, within) =>
    expect((await answersTo(text, ONE)).map(numbersOf)).toEqual([without, within]),
  );

  test.each([
    [
      'stars for gaps',
      'Year,a,b,c\n1901,.5,***,***\n1902,.25,.1,.2\n1903,.75,.3,.4\n1904,.5,.2,.1',
      'a',
      [0.5, 0.25, 0.75, 0.5],
    ],
    ['periods over colons', 'geo\t2020Q1\t2020Q2\nAA\t:\t:\nBB\t2.5\t3.5\nCC\t4.5\t:', '2020Q1', [2.5, 4.5]],
    [
      'stamps and padded codes',
      'at;site;mm\n20200105;0310;1.5\n20200209;0442;2.5\n20200301;0017;0.5',
      'mm',
      [1.5, 2.5, 0.5],
    ],
    [
      'units under some names',
      'site  high  low\n      degC  degC\nA     7.5   1.5\nB     8.5   0.5\nC     9.5   2.5',
      'high',
      [7.5, 8.5, 9.5],
    ],
    [
      'a caption above years',
      'Area,Island,\nAge,2021,2022\nyoung,310,320\nadult,5400,5500\nold,95,99',
      '2021',
      [310, 5400, 95],
    ],
    [
      'numbered footnotes',
      'town,a,b\nA,1.5,2\nB,2.5,7\nC,0.5,4\n\nNotes:\n1,Rounded\n2,Revised\n3,Estimated',
      'a',
      [1.5, 2.5, 0.5],
    ],
    [
      'a first row N that counts some rows by chance',
      'wind,days\nN,3\nE,7\nS,9\nW,4\nNW,6',
      'days',
      [3, 7, 9, 4, 6],
    ],
    ['nines among their like', 'price\n999\n749\n1299\n599', 'price', [999, 749, 1299, 599]],
  ])('no question for %s', async (_, text, name, numbers) => {
    const reading = await read(text, ONE);
    expect(numbersOf(reading)).toEqual(numbers);
    expect(reading.taken.summary).toContain(`“${name}”`);
  });

  test('section headings are asked about, but not a gap beside a category', async () => {
    const [without] = await answersTo('kind,kg\nNorth,\noak,3\nash,4\nSouth,\noak,5\noak,2', CATEGORIES);
    expect(valuesOf(without)).toMatchObject({ labels: ['oak', 'ash'], counts: [3, 1] });
    expect(valuesOf(await read('kind,kg\noak,\noak,3\nash,4\nash,\noak,5', CATEGORIES)).counts).toEqual([
      3, 2,
    ]);
  });

  test('counts beside each pairing of two codes are asked about', async () => {
    const [counted] = await answersTo('1\t1\t50\n2\t1\t3\n3\t1\t8\n1\t2\t7\n2\t2\t31\n3\t2\t12', CATEGORIES);
    expect(counted.outline.layout.countColumn).toBe(2);
  });

  test('counts that pass the limit are not dropped without a question', async () => {
    const [counted] = await answersTo('size,count\n1.5,900000\n2.5,800000\n3.5,70', ONE);
    expect(counted.refusal).toMatch(/limit/);
  });
});
