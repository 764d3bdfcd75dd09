import { describe, expect, test } from 'vitest';
import { openSource } from './reader';

const ONE = { kind: 'numbers', minColumns: 1, maxColumns: 1 };
const MANY = { kind: 'numbers', minColumns: 1, maxColumns: 8 };
const PAIR = { kind: 'numbers', minColumns: 2, maxColumns: 8 };
const [CATEGORIES, FLIPS] = [{ kind: 'categories' }, { kind: 'flips' }];

const read = async (source, want = ONE, choices = {}) => (await openSource(source)).read(want, choices);
const columnsOf = (outcome) => outcome.taken?.values.columns.map((column) => [...column]) ?? outcome;
const namesOf = ({ outline }) => outline.layout.columns.map((column) => outline.names[column]);

describe('three heights, however they are written', () => {
  test.each([
    ['pandas with its index', ',height\n0,172.5\n1,168.0\n2,181.25\n'],
    ['pandas, saved twice', ',Unnamed: 0,height\n0,7,172.5\n1,3,168.0\n2,12,181.25\n'],
    ['pandas, printed', '   name  height\n0   Ada  172.50\n1    Li  168.00\n2   Sam  181.25\n'],
    ['R, write.csv', '"","height"\n"4",172.5\n"9",168\n"11",181.25\n'],
    ['R, write.csv2', '"";"height"\n"4";172,5\n"9";168\n"11";181,25\n'],
    ['R, write.table', '"height"\n"4" 172.5\n"9" 168\n"11" 181.25\n'],
    ['R, write.table with commas', '"name","height"\n"4","Ada",172.5\n"9","Li",168\n"11","Sam",181.25\n'],
    ['R, write.table with commas and one column', '"height"\n"1",172.5\n"2",168\n"3",181.25\n'],
    ['R, write.table with tabs', 'height\n4\t172.5\n9\t168\n11\t181.25\n'],
    ['R, printed', '  name height\n1  Ada 172.50\n2   Li 168.00\n3  Sam 181.25\n'],
    ['NumPy, savetxt', '# id height\n1.0e+00 1.725e+02\n2.0e+00 1.68e+02\n3.0e+00 1.8125e+02\n'],
    ['pandas, a printed Series', '3    172.50\n8    168.00\n9    181.25\nName: height, dtype: float64'],
    [
      'Markdown with a bold total',
      '| id | height |\n|-|-|\n| a | 172.5 |\n| b | 168 |\n| c | 181.25 |\n| **Total** | 521.75 |',
    ],
    ['a Markdown table', '| id | height |\n|---|---:|\n| 1 | 172.5 |\n| 2 | 168 |\n| 3 | 181.25 |\n'],
    ['decimal commas in one column', 'height\n172,5\n168,0\n181,25\n'],
    ['decimal commas, aligned', 'name   height\nAda    172,5\nLi     168,0\nSam    181,25\n'],
    ['decimal commas, quoted', 'name,height\nAda,"172,5"\nLi,168\nSam,"181,25"\n'],
    [
      'aligned names with spaces',
      'full name     height\nAda Byron     172.5\nLi            168\nSam de Wit    181.25\n',
    ],
    [
      'aligned names with commas',
      'name          height\nByron, Ada    172.5\nWei, Li       168\nWit, Sam      181.25\n',
    ],
    ['semicolons inside a comma file', 'tags,height\na;b,172.5\nc;d,168\ne;f,181.25\n'],
    ['a title with a comma over one column', 'Survey, class 4\n\nheight\n172.5\n168\n181.25\n'],
    ['export details', 'Exported,2024-01-05\nRows,3\nname,height\nAda,172.5\nLi,168\nSam,181.25\n'],
    [
      'numbered details, then a blank line',
      'Room,12\nWeek,3\n\nname,height\nAda,172.5\nLi,168\nSam,181.25\n',
    ],
    [
      'more notes than rows',
      'A survey\nof a class\nin May\nby hand\nat noon\n\nid;height\n1;172,5\n2;168\n3;181,25\n',
    ],
    ['units', 'name,height\n,cm\nAda,172.5\nLi,168\nSam,181.25\n'],
    [
      'a total and a mean',
      'name,height\nAda,172.5\nLi,168\nSam,181.25\n\nSum,521.75\nAverage,173.9\nMax,181.25\nSource: class\n',
    ],
    ['a mean alone', 'name,height\nAda,172.5\nLi,168\nSam,181.25\nAverage,173.92\n'],
    ['a total with no label', 'name,height\nAda,172.5\nLi,168\nSam,181.25\n,521.75\n'],
    ['a mean with no label', 'name,height\nAda,172.5\nLi,168\nSam,181.25\n,173.92\n'],
    ['a mean with a longer label', 'name,height\nAda,172.5\nLi,168\nSam,181.25\nClass average,173.9\n'],
    ['a count', 'name,height\nAda,172.5\nLi,168\nSam,181.25\nCount,3\n'],
    ['pandas, two frames joined', ',height\n0,172.5\n5,168.0\n0,181.25\n'],
    ['R, read and written again', 'X,height\n4,172.5\n9,168\n11,181.25\n'],
    ['subtotals', 'name,height\nAda,172.5\nLi,168\nSubtotal,340.5\nSam,181.25\nGrand Total,521.75\n'],
    ['a last student called Max', 'name,height\nAda,172.5\nLi,168\nMax,181.25\n'],
    ['student numbers', 'StudentID,year,height\n40211,2021,172.5\n39870,2023,168\n51234,2021,181.25\n'],
    ['a stray quote', 'name,height\n"Ada,172.5\nLi,168\nSam,181.25\n'],
    ['two files joined', 'id,height\n1,172.5\nid,height\n2,168\n3,181.25\n'],
    ['a first value that is missing', 'name,height\nKim,NA\nAda,172.5\nLi,168\nSam,181.25\n'],
    ['a first value that is a word', 'name,height\nKim,absent\nAda,172.5\nLi,168\nSam,181.25\n'],
  ])('%s', async (_, text) => {
    const outcome = await read(text);
    expect(columnsOf(outcome)).toEqual([[172.5, 168, 181.25]]);
    expect(namesOf(outcome)).toEqual(['height']);
  });

  test.each([
    '172.5 168 181.25',
    '172.5,168,181.25',
    '172,5; 168; 181,25',
    '172,5 168 181,25',
    '172.5\t168\t181.25\n',
    '172,5\n168\n181,25',
    '172.5,\n168,\n181.25',
    '[172.5, 168, 181.25]',
    'c(172.5, 168,\n 181.25)',
    '[1] 172.50 168.00\n[3] 181.25',
    'heights\n172.5, 168, 181.25',
    'heights: 172.5, 168, 181.25',
    'Ada,172.5\nLi,168\nSam,181.25',
    'id,2023\n1,172.5\n2,168\n3,181.25',
    ',0\n0,172.5\n1,168.0\n2,181.25',
    'country,2023\nA,172.5\nB,168\nC,181.25',
    ',0\n3,172.5\n8,168.0\n9,181.25\n',
    '        0\n0  172.50\n1  168.00\n2  181.25',
    '(172.5, 168, 181.25)',
    'const x = [172.5, 168, 181.25];',
    'my.data <- c(172.5, 168, 181.25)  # heights',
    'Out[3]: array([172.5 , 168.  , 181.25], dtype=float32)',
    '[np.float64(172.5), np.float64(168.0), np.float64(181.25)]',
    '[[172.5 ]\n [168.  ]\n [181.25]]',
    '[172,5; 168; 181,25]',
    '> x\n[1] 172.50 168.00 181.25\n> ',
    'Ada: 172.5\nLi: 168\nSam: 181.25',
    '172.5, 168 and 181.25.',
    '$172.50\n$168\n$181.25',
    '172,5 €\n168 €\n181,25 €',
    '172.5 cm\n168 cm\n181.25 cm',
  ])('%j', async (text) => expect(columnsOf(await read(text))).toEqual([[172.5, 168, 181.25]]));
});

test.each([
  ['x\n7%\n12.5 %\n100%', [0.07, 0.125, 1]],
  ['x\n(1.5)\n2-\n−3\n–4', [-1.5, -2, -3, -4]],
  ['x\n1,234\n12,000.50\n7', [1234, 12000.5, 7]],
  ['a;x\nu;1.234\nv;12.000,5\nw;7', [1234, 12000.5, 7]],
  ['a;x\nu;1,234\nv;2,5', [1.234, 2.5]],
  ['x\n1 200\n13 500\n980', [1200, 13500, 980]],
  ["x\n1'200\n1,23,456.5", [1200, 123456.5]],
  ['1.234\n2.345\n3.456', [1.234, 2.345, 3.456]],
  ['1\n2\n3\n6', [1, 2, 3, 6]],
  ['5', [5]],
  ['(1,200.5)\n(2)', [-1200.5, -2]],
  ['[1,234,567]', [1, 234, 567]],
  ['[170 168 181]', [170, 168, 181]],
  ['[1.234, 200]', [1.234, 200]],
  [',0\n0,170\n1,168\n2,181\n', [170, 168, 181]],
  ['0x10\n1\nInfinity\n2', [1, 2]],
])('reads the numbers in %j', async (text, values) => expect(columnsOf(await read(text))).toEqual([values]));

test.each([
  ['172,5\n168,0', [172.5, 168], [172, 168]],
  ['172,5, 168, 181,25', [172.5, 168, 181.25], [172, 5, 168, 181, 25]],
  ['1,172.5\n2,168\n3,181.25', [1172.5, 2168, 3181.25], [172.5, 168, 181.25]],
  ['172,5', [172.5], [172, 5]],
  ['height, cm\n172,5\n168,2', [172.5, 168.2], [172, 168]],
  ['x\n"1,234"\n"2,500"', [1234, 2500], [1.234, 2.5]],
  ['a;x\nu;1.234\nv;2.500', [1.234, 2.5], [1234, 2500]],
  ['10 20 30\n40 50 60\n70', [10, 20, 30, 40, 50, 60, 70], [10, 40]],
  ['10.5\n20\n30\n60.5', [10.5, 20, 30], [10.5, 20, 30, 60.5]],
  ['0\n1.5\n2.5\n3.5\n4.5\n5.5', [0, 1.5, 2.5, 3.5, 4.5, 5.5], [1.5, 2.5, 3.5, 4.5, 5.5]],
  ['0\n70\n68\n81\n75\n59', [0, 70, 68, 81, 75, 59], [70, 68, 81, 75, 59]],
  ['- 1.5\n- 2.5', [-1.5, -2.5], [1.5, 2.5]],
  ['x\t2\t7\t5\ny\t1.5\t4\t9', [2, 7, 5], [2, 1.5]],
  ['name,Ada,Bo,Cy,Di,Ed\nage,21,34,19,40,28', [21, 34, 19, 40, 28], [21]],
])('asks about %j, and each answer gives its reading', async (text, ...readings) => {
  const { question } = await read(text);
  const outcomes = await Promise.all(question.answers.map(({ choices }) => read(text, ONE, choices)));
  expect(outcomes.map((outcome) => columnsOf(outcome)[0])).toEqual(readings);
});

test.each([
  '[[1.5 4. ]\n [2.5 0.5]\n [7.  3. ]]',
  'array([[1.5, 4. ],\n       [2.5, 0.5],\n       [7. , 3. ]])',
  '[(1.5, 4), (2.5, 0.5), (7, 3)]',
  '(1.5, 4)\n(2.5, 0.5)\n(7, 3)',
  'A = [1.5 4; 2.5 0.5; 7 3]',
  'x = [1.5, 2.5, 7]\ny = [4, 0.5, 3]',
  "pd.DataFrame({'x': [1.5, 2.5, 7], 'y': [4, 0.5, 3]})",
  'data.frame(x = c(1.5, 2.5, 7), y = c(4, 0.5, 3))',
  '     [,1] [,2]\n[1,]  1.5  4.0\n[2,]  2.5  0.5\n[3,]  7.0  3.0',
])('reads two columns in %j', async (text) =>
  expect(columnsOf(await read(text, PAIR))).toEqual([
    [1.5, 2.5, 7],
    [4, 0.5, 3],
  ]),
);

test('a long list in brackets keeps its first and last value', async () => {
  const values = Array.from({ length: 20_000 }, (_, i) => i + 0.5);
  expect(columnsOf(await read(JSON.stringify(values)))).toEqual([values]);
});

test('names each row that it leaves out by its line, past a quoted line break', async () => {
  const { taken } = await read(
    'name,x\n"Ada\nByron",1.5\nBo,NA\n\nCy,1o\nDi,4,5\nEd,\nFlo,2.5\nGus,7\nTotal,11',
  );
  expect(taken.summary).toBe('3 values from “x”');
  expect(taken.notes).toEqual([
    'Left out lines 4, 8: no value; line 5: blank; line 6: not a number (“1o”); line 7: too many cells; line 11: not an observation.',
  ]);
});

test('does not take a first row with one slip for a header', async () => {
  const { taken } = await read('about 170,61\n168.5,70\n181.5,77', PAIR);
  expect(taken.notes[0]).toMatch(/line 1: not a number/);
});

test('takes every column of measurements, and only complete rows', async () => {
  const text = 'id,height,sex,weight,year\n7,172.5,f,60,2020\n3,168,m,,2021\n9,181,m,80.5,2020';
  expect(columnsOf(await read(text, MANY))).toEqual([
    [172.5, 181],
    [60, 80.5],
  ]);
  expect(columnsOf(await read(text, ONE, { columns: [0] }))).toEqual([[7, 3, 9]]);
  expect(namesOf(await read('x,y\n1,2.5\n2,4.5\n3,5.5', PAIR))).toEqual(['x', 'y']);
  expect(namesOf(await read('x,y\n1,2\n2,4\n3,9', MANY))).toEqual(['x', 'y']);
  expect(columnsOf(await read('0,1\n1.5,2.5\n3.5,0.5\n4.5,1.0', PAIR))).toEqual([
    [1.5, 3.5, 4.5],
    [2.5, 0.5, 1],
  ]);
  expect(columnsOf(await read('2001,1950\n1200,980\n1350,700', PAIR, { separator: ',' }))).toEqual([
    [2001, 1200, 1350],
    [1950, 980, 700],
  ]);
});

test.each([
  ['color\nRed\nblue\nred \nRED.', ['Red', 'blue'], [3, 1]],
  ['red\nblue\nred', ['red', 'blue'], [2, 1]],
  ['green, red, blue, red', ['green', 'red', 'blue'], [1, 2, 1]],
  ['green red blue red', ['green', 'red', 'blue'], [1, 2, 1]],
  ['roll\n10\n2\n2.0\n1', ['1', '2', '10'], [1, 2, 1]],
  ['city\nNew York\nLos Angeles\nnew  york\nNA', ['New York', 'Los Angeles'], [2, 1]],
  ['team\nGroup 2\nGroup 1\nGroup 2', ['Group 2', 'Group 1'], [2, 1]],
  ['# Exported today\n# Source: a class\ncolor\nred\nblue\nred', ['red', 'blue'], [2, 1]],
  ['Class survey\n\ncolor\nred\nblue\nred', ['red', 'blue'], [2, 1]],
  ['id,name,pet\n1,Ada,cat\n2,Bo,None\n3,Cy,cat', ['cat', 'None'], [2, 1]],
  ['pet,count\ncat,5\ndog,3\nTotal,8', ['cat', 'dog'], [5, 3]],
  ['grade,score\nGood,9.5\nPoor,2\nGood,8\nAverage,5', ['Good', 'Poor', 'Average'], [2, 1, 1]],
  ['ok,color\nyes,red\nno,blue\nyes,green\nyes,red', ['red', 'blue', 'green'], [2, 1, 1]],
  ['size\nS\nM\n10\nS\nM', ['S', 'M', '10'], [2, 2, 1]],
  ['rooms\n5+\n1\n2\n1\n2', ['5+', '1', '2'], [1, 2, 2]],
  [',pet\n0,cat\n1,dog\n2,cat', ['cat', 'dog'], [2, 1]],
  [',0\n0,cat\n1,dog\n2,cat', ['cat', 'dog'], [2, 1]],
  ['"","x"\n"1","cat"\n"2","dog"\n"3","cat"', ['cat', 'dog'], [2, 1]],
  ["array(['cat', 'dog', 'cat'], dtype='<U3')", ['cat', 'dog'], [2, 1]],
  ['[1] cat dog cat\nLevels: cat dog', ['cat', 'dog'], [2, 1]],
  ['Row Labels\tCount of pet\ncat\t5\ndog\t3\nGrand Total\t8', ['cat', 'dog'], [5, 3]],
  [',pet\ncat,5\ndog,3\nfish,1', ['cat', 'dog', 'fish'], [5, 3, 1]],
  ['cat: 5, dog: 3', ['cat', 'dog'], [5, 3]],
  ['face,count\n1,5\n2,3\n3,5', ['1', '2', '3'], [5, 3, 5]],
  ['name,roll\nAda,3\nBo,5\nCy,3', ['3', '5'], [2, 1]],
])('tallies %j', async (text, labels, counts) => {
  const outcome = await read(text, CATEGORIES);
  expect(outcome.taken?.values ?? outcome).toEqual({ kind: 'categories', labels, counts });
});

test('says which spellings it counted as one', async () => {
  expect((await read('c\nRed\nblue\nred', CATEGORIES)).taken.notes[0]).toContain('“Red” = “red”');
});

test.each([
  ['T\nH\nH', 2, 1],
  ['H\nT\nT\nT', 1, 3],
  ['T H H', 2, 1],
  ['THH', 2, 1],
  ['0,1,1,1', 3, 1],
  ['flip\nH\nheads\nTails', 2, 1],
  ['id,late\n1,no\n2,Yes\n3,no', 1, 2],
  ['late\nF\nT\nF', 1, 2],
  ['sex,smokes\nm,FALSE\nw,TRUE\nw,FALSE', 1, 2],
  ['y\n0\n0\n0', 0, 3],
  ['y\nno\nno', 0, 2],
  ['sign\n-\n+\n-', 1, 2],
  ['pet\ncat\ndog\ncat', 2, 1],
  ['x\n1\n2\n2', 2, 1],
  ['sex\nM\nF\nF', 1, 2],
  ['f\nH\nT\nH\nT\nH\nHH', 3, 2],
  ['HTHH\nTHH', 5, 2],
  ['[1]  TRUE FALSE  TRUE', 2, 1],
  ['heads,5\ntails,2', 5, 2],
])('counts the flips in %j', async (text, heads, tails) => {
  const outcome = await read(text, FLIPS);
  expect(outcome.taken?.values ?? outcome).toEqual({ kind: 'flips', heads, tails });
  expect((await read(text, FLIPS, { swapsSides: true })).taken.values).toMatchObject({
    heads: tails,
    tails: heads,
  });
});

test.each([
  [' \n,,\n', ONE, /empty/],
  ['id,height\n', ONE, /no values|no column of numbers/],
  ['id,name\n1,Ada\n2,Li', ONE, /identifiers/],
  ['id,x\n1,2.5\n2,3.5', PAIR, /needs 2 columns/],
  ['x\n1\n1e101', ONE, /1e100.*line 3/],
  ['x\n0\n1\n2\n1', FLIPS, /two values.*has 3/],
  ['c\nred\nred', CATEGORIES, /at least 2/],
  [Array.from({ length: 21 }, (_, i) => i).join('\n'), CATEGORIES, /more than 20/],
  ['1011011', FLIPS, /between the flips/],
  ['[1.5 2.5 3.5 ... 7.5 8.5 9.5]', ONE, /leaves some of the values out/],
  ['[[1 2]\n ...\n [3 4]]', PAIR, /leaves some of the values out/],
  ['0     1.5\n     ... \n99    2.5\nLength: 100, dtype: float64', ONE, /leaves some of the values out/],
  ['      x\n0   1.5\n..  ...\n99  2.5\n\n[100 rows x 1 columns]', ONE, /leaves some of the values out/],
])('refuses %j', async (text, want, cause) => expect((await read(text, want)).refusal).toMatch(cause));

test('takes a million rows, and refuses one more', async () => {
  const rows = 'x\n' + '1.5\n2\n'.repeat(500_000);
  expect((await read(rows)).taken.summary).toBe('1,000,000 values from “x”');
  expect((await read(`${rows}3`)).refusal).toMatch(/1,000,000 rows/);
});

test('refuses binary files', async () => {
  await expect(
    openSource(Uint8Array.from({ length: 999 }, (_, i) => (i * i * 31 + i) % 251)),
  ).rejects.toThrow(/binary/);
  await expect(openSource(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0))).rejects.toThrow(/\.xls/);
});

test('a minus sign after a long run of plain ASCII is still a minus sign', async () => {
  const [values] = columnsOf(
    await read(new TextEncoder().encode(`change\n${'1.5\n2.5\n'.repeat(20_000)}−7.5\n`)),
  );
  expect([values.length, values.at(-1)]).toEqual([40_001, -7.5]);
});

describe('a first or last row that only looks like data', () => {
  const rows = '170.5,172\n180.1,181.6\n165.2,166\n171,172.5\n175.5,176.5\n';

  test('years over measurements are a header', async () => {
    expect(columnsOf(await read(`2019,2020\n${rows}`))).toEqual([[170.5, 180.1, 165.2, 171, 175.5]]);
  });

  test.each([`0,1\n${rows}`, '2019\n170.5\n180.1\n165.2\n171\n175.5\n'])(
    '%j is asked about',
    async (text) => {
      expect((await read(text)).question.text).toMatch(/or a header/);
    },
  );

  test.each([[[170, 180]], [[170, 180, 160, 190, 175, 172]]])(
    'a mean under its name is left out of %j',
    async (values) => {
      expect(columnsOf(await read(`h\n${values.join('\n')}\n\nmean\n175\n`))).toEqual([values]);
    },
  );
});
