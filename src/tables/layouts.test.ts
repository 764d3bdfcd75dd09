import { expect, test } from 'vitest';
import { answersTo, CATEGORIES, FLIPS, numbersOf, ONE, read, valuesOf } from './read.testing';
import { openSource } from './reader';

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
