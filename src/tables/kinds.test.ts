import { expect, test } from 'vitest';
import {
  answersTo,
  CATEGORIES,
  GROUP_COUNTS,
  GROUP_FLIPS,
  numbersOf,
  ONE,
  read,
  TWO_WAY,
  valuesOf,
} from './read.testing';

test.each([
  'home,pet\nflat,cat\nflat,cat\nhouse,dog\nflat,dog\nhouse,dog\nhouse,dog\nhouse,NA',
  '"","home","pet","Freq"\n"1","flat","cat",2\n"2","house","cat",0\n"3","flat","dog",1\n"4","house","dog",3',
  ',cat,dog\nflat,2,1\nhouse,0,3',
  'Count of id\tColumn Labels\t\t\nRow Labels\tcat\tdog\tGrand Total\nflat\t2\t1\t3\nhouse\t\t3\t3\nGrand Total\t2\t4\t6',
  'pet    cat  dog  All\nflat     2    1    3\nhouse    0    3    3\nAll      2    4    6',
])('a two-way table from %j', async (text) =>
  expect(valuesOf(await read(text, TWO_WAY))).toEqual({
    kind: 'two-way',
    rowLabels: ['flat', 'house'],
    columnLabels: ['cat', 'dog'],
    counts: [
      [2, 1],
      [0, 3],
    ],
  }),
);

test.each([
  ['id,bought,page\n1,yes,A\n2,no,B\n3,no,A\n4,yes,A\n5,no,B', GROUP_FLIPS, [3, 2], [2, 0]],
  ['page,bought,Freq\nA,yes,30\nA,no,70\nB,yes,18\nB,no,82', GROUP_FLIPS, [100, 100], [30, 18]],
  ['page,no,yes\nA,70,30\nB,82,18', GROUP_FLIPS, [100, 100], [30, 18]],
  ['page,visitors,sales,rate\nA,100,30,0.3\nB,90,18,0.2', GROUP_FLIPS, [100, 90], [30, 18]],
  ['desk,calls\nA,3\nB,5\nA,0\nB,7\nB,2', GROUP_COUNTS, [2, 3], [3, 14]],
  ['count,spray\n3,A\n5,B\n0,A\n7,B\n2,B', GROUP_COUNTS, [2, 3], [3, 14]],
  ['desk,calls,exposure\nA,11,4\nB,30,5', GROUP_COUNTS, [4, 5], [11, 30]],
])('two groups from %j', async (text, want, sizes, sums) =>
  expect(valuesOf(await read(text, want))).toEqual({ kind: 'groups', labels: ['A', 'B'], sizes, sums }),
);

test.each([
  ['A,B\nyes,no\nno,no\nyes,yes\nyes,', GROUP_FLIPS, [4, 3], [3, 1]],
  ['A,B\n3,1\n5,2\n2,2\n4,0\n6,\n3,', GROUP_COUNTS, [6, 4], [23, 5]],
])('each column of %j may be a group', async (text, want, sizes, sums) => {
  const reading = await read(text, want);
  const first = reading.question ? await read(text, want, reading.question.answers[0].choices) : reading;
  expect(valuesOf(first)).toEqual({ kind: 'groups', labels: ['A', 'B'], sizes, sums });
});

test('a grid of bare numbers keeps its first column, unless that names the rows', async () => {
  const countsOf = (reading) => valuesOf(reading).counts?.join(';');
  expect(countsOf(await read('0.1 0.2\n0.1 0.6', TWO_WAY))).toBe('0.1,0.2;0.1,0.6');
  expect(countsOf(await read('12 48\n21 39', TWO_WAY))).toBe('12,48;21,39');
  expect((await answersTo('0.1 0.2 0.1\n0.3 0.1 0.2', TWO_WAY)).map(countsOf)).toEqual([
    '0.1,0.2,0.1;0.3,0.1,0.2',
    '0.2,0.1;0.1,0.2',
  ]);
  expect(countsOf(await read(',1,2,3\n1,10,20,10\n2,30,10,20', TWO_WAY))).toBe('10,20,10;30,10,20');
  expect((await answersTo('X/Y,0,1,2\n0,0.1,0.2,0.1\n1,0.3,0.1,0.2', TWO_WAY)).map(countsOf)).toContain(
    '0.1,0.2,0.1;0.3,0.1,0.2',
  );
});

test('totals of two groups with names that do not tell are asked about', async () => {
  const readings = await answersTo('page,shown,clicked\nA,100,30\nB,90,18', GROUP_FLIPS);
  expect(readings.map(valuesOf)).toMatchObject([
    { sizes: [100, 90], sums: [30, 18] },
    { sizes: [130, 108], sums: [100, 90] },
  ]);
});

test('a column of counts repeats rows of numbers, once the user says that it is one', async () => {
  expect((await answersTo('goals,count\n0,2\n1,4\n2,1', ONE)).map(numbersOf)).toEqual([
    [0, 0, 1, 1, 1, 1, 2],
    [2, 4, 1],
  ]);
  expect(numbersOf(await read('day,count\n1,2\n2,7\n3,1', ONE))).toEqual([2, 7, 1]);
  expect((await read('x,n\n1.5,2000000\n2.5,1', ONE, { countColumn: 1 })).refusal).toMatch(/add up/);
});

test('known classes stay with their rows', async () => {
  const text = 'x,kind\n1.5,b\nNA,a\n2.5,a\n3.5,b\n4.5,a\n5.5,\n6.5,b\n7.5,a';
  const { classes } = valuesOf(await read(text, { ...ONE, takesClasses: true }));
  expect([...classes.codes].map((code) => classes.labels[code]).join()).toBe('b,a,b,a,Unknown,b,a');
});

test('the outcomes of two groups are successes, not heads', async () =>
  expect((await read('page,bought\nA,yes\nB,no\nA,no', GROUP_FLIPS)).taken.summary).toMatch(
    /“yes” as success$/,
  ));

test.each([
  ['a count that is measured many times', `count,spray\n${'3,A\n7,B\n5,A\n12,B\n'.repeat(2)}`, [4, 4]],
  [
    'a series for each category',
    'source,year,output\nWind,2001-01-01,35\nWind,2002-01-01,41\nSun,2001-01-01,7\nSun,2002-01-01,9',
    [2, 2],
  ],
  [
    'several measurements for each',
    'land,year,age,people,income\nA,1952,69.1,869,10.5\nB,1952,69.3,199,8.25',
    [1, 1],
  ],
])('%s is no table of counts', async (_, text, counts) =>
  expect(valuesOf(await read(text, CATEGORIES)).counts).toEqual(counts),
);

test('years as row names name the rows of a grid', async () =>
  expect(valuesOf(await read('"","a","b","c"\n"1951",45,21,8\n"1956",60,29,4', TWO_WAY))).toMatchObject({
    rowLabels: ['1951', '1956'],
    columnLabels: ['a', 'b', 'c'],
  }));

test('measurements below zero are no grid of counts', async () =>
  expect((await read('who,x,y\na,0.7,1.9\nb,-1.6,0.8\nc,3.4,4.4', TWO_WAY)).taken?.summary ?? '').not.toMatch(
    /“x”, “y”/,
  ));
