import { describe, expect, test } from 'vitest';
import { openSource } from './reader';

const ONE = { kind: 'numbers', minColumns: 1, maxColumns: 1 };
const [CATEGORIES, FLIPS, TWO_WAY] = [{ kind: 'categories' }, { kind: 'flips' }, { kind: 'two-way' }];
const [GROUP_FLIPS, GROUP_COUNTS] = ['flips', 'counts'].map((outcome) => ({ kind: 'groups', outcome }));

const read = async (source, want, choices) => (await openSource(source)).read(want, choices);
const valuesOf = (reading) => reading.taken?.values ?? reading.question ?? reading.refusal;
const numbersOf = (reading) => [...(reading.taken?.values.columns[0] ?? [valuesOf(reading)])];
/** The reading that each answer leads to. */
async function answersTo(source, want) {
  const { question } = await read(source, want);
  expect(question.text).toMatch(/\?$/);
  return Promise.all(question.answers.map(({ choices }) => read(source, want, choices)));
}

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

test.each([
  ['a short line of sizes', '3,2,good\n1.5,2,3,4,5,6\n2.5,1,3,4,5,6\n4.5,2,3,1,1,2', 'Column 1'],
  [
    'a label before the names',
    'Report\n\nData:   y    x\n      1.5  7.1\n      2.5  3.2\n      4.5  9.9',
    'y',
  ],
  ['comments among the rows', '# a log\n# x\ty\n1.5\t2\n# moved\n2.5\t7\n4.5\t3', 'x'],
  ['a header in two rows', ',Before,,After,\nid,x,y,x,y\na,1.5,1,2,3\nb,2.5,5,6,1\nc,4.5,3,3,3', 'Before x'],
  ['a total above its parts', 'area,x\nTotal,8.5\nN,1.5\nS,2.5\nW,4.5', 'x'],
  ['a summary with an unknown label', 'id,x\na,1.5\nb,2.5\nc,4.5\nSpread,3\nMean,2.83\nSum,8.5', 'x'],
  ['labels to the right of summaries', 'x,\n1.5,\n2.5,\n4.5,\n2.83,Mean\n1.53,SD', 'x'],
  ['declarations', '@relation r\n@attribute k {a, b}\n@data\na,1.5\nb,2.5\na,4.5', 'Column 2'],
  [
    'printed row names with spaces',
    '             x y\nNew York   1.5 7\nOhio       2.5 3\nNew Mexico 4.5 9',
    'x',
  ],
  [
    'comments in an ARFF file',
    '% 1. Title: a test\n% 2. Size: 3\n@relation r\n@data\na,1.5\nb,2.5\na,4.5\n%',
    'Column 2',
  ],
  ['printed values with spaces', '   kind   x\n1 a b c 1.5\n2     d 2.5\n3   e f 4.5', 'x'],
  ['a printout with no row names', 'kind    x\n a b  1.5\n   d  2.5\n e f  4.5', 'x'],
  [
    'quartiles among the summaries',
    'id,x\na,1.5\nb,2.5\nc,4.5\ncount,3\nmean,2.83\nmin,1.5\n25%,2\n75%,3.5\nmax,4.5',
    'x',
  ],
  ['an unknown label over a known value', 'id,x\na,1.5\nb,2.5\nc,4.5\nMean,2.83\nLowest,1.5', 'x'],
  ['times as serial numbers', 'Timestamp,x\n45352.41,1.5\n45353.62,2.5\n45353.98,4.5', 'x'],
  ['a unit after each value', 'x\n1.5 cm\n2.5 cm\n4.5 cm', 'x'],
  ['a separator after each row', 'id,x\n7,1.5,\n3,2.5,\n9,4.5,', 'x'],
])('%s', async (_, text, name) => {
  const reading = await read(text, ONE);
  expect(numbersOf(reading)).toEqual([1.5, 2.5, 4.5]);
  expect(reading.taken.summary).toBe(`3 values from “${name}”`);
});

test.each([
  ['Preis\n45.000 €\n52.500 €', [45, 52.5], [45_000, 52_500]],
  ['name,score\nAda,9\nLi,7\nSam,6\nMax,9', [9, 7, 6], [9, 7, 6, 9]],
  ['name,x\nAda,9\nLi,7\nSam,4\nBo,6\n\nBest,9\nWorst,4', [9, 7, 4, 6], [9, 7, 4, 6, 9, 4]],
  ['name,score\nAda,9\nLi,7\nSam,6\nTotal,40', [9, 7, 6], [9, 7, 6, 40]],
  ['id,x\na,1.5\nb,2.5\nc,4\n\nid,x\nd,7.5\ne,9', [1.5, 2.5, 4], [7.5, 9], [1.5, 2.5, 4, 7.5, 9]],
])('asks about %j', async (text, ...readings) =>
  expect((await answersTo(text, ONE)).map(numbersOf)).toEqual(readings),
);

test('commas inside numbers do not outvote the separator between them', async () => {
  const text = 'a;100.5\nb;1,000\nc;-1,000\nd;2,000.5';
  expect(numbersOf(await read(text, ONE))).toEqual([100.5, 1000, -1000, 2000.5]);
});

test('a long question is named by its start and its end', async () => {
  const { taken } = await read('How many hours a week do you spend on this course? - Reading\n3\n7\n4', ONE);
  expect(taken.summary).toBe('3 values from “How many hours a … course? - Reading”');
});

test('a given layout is followed to the letter', async () => {
  const reader = await openSource('a;b\n1.250;2\nTotal;9\nx;y\n3.500;4\n7;8');
  const layout = {
    separator: ';',
    decimalMark: ',',
    headerRows: [3],
    firstRow: 1,
    lastRow: 4,
    rowsLeftOut: [2],
    columns: [0],
  };
  const { taken } = reader.read(ONE, layout);
  expect([...taken.values.columns[0]]).toEqual([1250, 3500]);
  expect(taken).toMatchObject({ summary: '2 values from “x”', rowsTaken: 2, rowsLeftOut: 3 });
  expect(reader.rows(ONE, layout, 0, 9).map(({ reason }) => reason)).toEqual([
    'above the data',
    undefined,
    'not an observation',
    undefined,
    undefined,
    'below the data',
  ]);
});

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

test('a file’s only line of names is a header, and a long line of flips is not', async () => {
  expect((await read(new TextEncoder().encode('pet,home\n'), CATEGORIES)).refusal).toMatch(/no values below/);
  for (const gap of ['', ' ', ','])
    expect(valuesOf(await read(`H${gap}T${gap}H${gap}H${gap}T${gap}`.repeat(13_000), FLIPS))).toMatchObject({
      heads: 39_000,
      tails: 26_000,
    });
});

test('summaries and a second table are found far down a long file', async () => {
  const rows = 'a,1.5\nb,2.5\n'.repeat(20_000);
  const reading = await read(`k,x\n${rows}Subtotal,80000\n${rows}Subtotal,80000\n\nMean,2\nSD,0.5`, ONE);
  expect(reading.taken.rowsTaken).toBe(80_000);
  expect((await read(`k,x\n${rows}\nk,y\n${rows}`, ONE)).question.text).toMatch(/more than one table/);
});

test.each([
  [
    'a category called Average',
    'grade,x\nGood,4\nPoor,2\nGood,3\nAverage,3\nPoor,1\nAverage,5\nAverage,1',
    [2, 2, 3],
  ],
  ['a student called Max, the best so far', 'name,x\nAda,5\nLi,7\nMax,7\nBo,9\nCy,4', [1, 1, 2, 1]],
  ['a column of 0 and 1 called N', 'plot,N\na,0\nb,1\na,1\nb,1\na,0', [3, 2]],
  ['a name that starts with Total', 'kind,name,x,y\na,Bran,1,70\nb,Oats,2,90\na,Total Corn,3,35', [2, 1]],
  ['a last answer with a colon', 'pet,vote\ncat,yes\ndog,no\ncat,no\nOther: fish,maybe', [2, 1, 1]],
  ['a first row with gaps', 'city,age,kids\nRome,,\nOslo,31,2\nRome,45,0\nOslo,28,1\nRome,52,3', [3, 2]],
])('%s is data', async (_, text, counts) =>
  expect(valuesOf(await read(text, CATEGORIES)).counts).toEqual(counts),
);

test('the outcomes of two groups are successes, not heads', async () =>
  expect((await read('page,bought\nA,yes\nB,no\nA,no', GROUP_FLIPS)).taken.summary).toMatch(
    /“yes” as success$/,
  ));

test('tables under comments of their own are asked about', async () => {
  const text =
    '# Rocks\n#name\tx\na\t1.5\nb\t2.5\nc\t4.5\n\n\n# Ice\n#name\tx\ty\nd\t7.5\t3\ne\t9.5\t1\nf\t6.5\t8';
  expect((await answersTo(text, ONE)).slice(0, 2).map(numbersOf)).toEqual([
    [1.5, 2.5, 4.5],
    [7.5, 9.5, 6.5],
  ]);
});

test('a mean under each group is left out', async () => {
  const text = 'side,who,x\nE,a,1.5\nE,b,2.5\nE,Mean,2\nS,c,4.5\nS,d,8.5\nS,Mean,6.5';
  expect(numbersOf(await read(text, ONE))).toEqual([1.5, 2.5, 4.5, 8.5]);
});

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

test('a mean and a deviation under each group are left out', async () => {
  const text = 'who,x\na,1\nb,3\nc,5\nMean,3\nSD,2\nd,10\ne,20\nf,30\nMean,20\nSD,10';
  expect(numbersOf(await read(text, ONE))).toEqual([1, 3, 5, 10, 20, 30]);
});

test.each([
  [
    'footnotes of two cells',
    'pet,home,age\ncat,flat,3.5\ndog,farm,8\ncat,farm,5\n(a) Estimated,by us,\nSource:,a vet,',
    [2, 1],
  ],
  [
    'repeats of a header over words',
    'pet,home,coat\ncat,flat,red\ncat,farm,grey\ndog,farm,red\ncat,flat,red\ndog,flat,grey\n'.repeat(2),
    [6, 4],
  ],
])('%s are no categories', async (_, text, counts) =>
  expect(valuesOf(await read(text, CATEGORIES)).counts).toEqual(counts),
);

test('measurements below zero are no grid of counts', async () =>
  expect((await read('who,x,y\na,0.7,1.9\nb,-1.6,0.8\nc,3.4,4.4', TWO_WAY)).taken?.summary ?? '').not.toMatch(
    /“x”, “y”/,
  ));

test('a space in a question does not make its header one name', async () =>
  expect(numbersOf(await read('id,How far is it?\n90417,760\n90454,325\n90491,410', ONE))).toEqual([
    760, 325, 410,
  ]));

test('aligned numbers that touch far down the file stay in the table', async () =>
  expect((await read(`${'-9.5   4.5\n-8.5   3.5\n'.repeat(150)}-100.5 2.5`, ONE)).taken.rowsTaken).toBe(301));

test('a student called Max, the best of all, stays above the total', async () =>
  expect(numbersOf(await read('name,x\nAda,5\nLi,7\nMax,7\nWest Total,19', ONE))).toEqual([5, 7, 7]));

test('rows under a subtotal may all be kept, though one ties with the greatest above', async () =>
  expect((await answersTo('name,x\nAda,13\nLi,15\nTotal,28\nBo,15\nCy,17', ONE)).map(numbersOf)).toEqual([
    [13, 15],
    [13, 15, 15, 17],
  ]));

test('hundreds in another column do not make 1.019 a thousand', async () =>
  expect(numbersOf(await read('x\ty\n1.019\t161\n1.020\t248\n1.048\t42', { ...ONE, maxColumns: 2 }))).toEqual(
    [1.019, 1.02, 1.048],
  ));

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
