import { expect, test } from 'vitest';
import { validate } from '../../scenario/validate';
import { solve } from '../solve.testing';
import {
  editing,
  fromTwoWayTable,
  HEADER,
  NAMES,
  PRIOR,
  withHypotheses,
  withoutClue,
  withoutHypothesis,
  withoutOutcome,
  withPriorChance,
  withWeight,
} from './edits';
import { spec } from './inputs';
import { withPasted } from './paste';

async function after(query, change) {
  const { values } = await solve(`#/bayes-table?${query}`);
  const { values: changed, problems } = validate(spec, values, change(values));
  expect(problems).toEqual([]);
  return changed;
}
const at = (row, column, isJoint = false) => ({ clue: 0, isJoint, row, column });
const paste = (text, place) =>
  after(
    '',
    editing((table) => withPasted(table, place, text)),
  );

test.each([
  ['1\t2\r\n3\t4\r\n', at(0, 0), { likelihood: [1, 2, 3, 4], seen: [1] }],
  ['1/3 2/3\n25% 75%', at(0, 0), { likelihood: [1 / 3, 2 / 3, 0.25, 0.75] }],
  ['0,2\n0,8', at(0, PRIOR), { prior: [0.2, 0.8] }],
  [
    '1\t\n2\t3',
    at(1, 1),
    { likelihood: [30, 10, 0, 20, 1, 0, 1, 2, 3], hypotheses: ['Bowl 1', 'Bowl 2', ''] },
  ],
  ['Urn A\nUrn B\nUrn C', at(0, NAMES), { hypotheses: ['Urn A', 'Urn B', 'Urn C'], prior: [1, 1, 1] }],
  ['1\t2\t3', at(HEADER, 0), { outcomes: ['1', '2', '3'], likelihood: [30, 10, 0, 20, 20, 0] }],
  [
    '\tPrior\tH\tT\nFair\t9\t1\t1\nBent\t1\t3\t1',
    at(1, 1),
    { hypotheses: ['Fair', 'Bent'], prior: [9, 1], outcomes: ['H', 'T'], likelihood: [1, 1, 3, 1], seen: [] },
  ],
  [
    'Pet,Yes,No,Total\nCat,1,2,3\nDog,3,4,7\nTotal,4,6,10',
    at(HEADER, NAMES, true),
    { clues: ['Pet'], outcomes: ['Yes', 'No'], joint: [1, 2, 3, 4], prior: [] },
  ],
])('pasting %j', async (text, place, expected) => {
  expect(await paste(text, place)).toMatchObject(expected);
});

test.each([
  ['1\t2\n3\tx', /“x” is not a number/],
  ['1\t2o\n3\t4', /“2o” is not a number/],
  ['1\t-2', /from 0/],
  ['30,10\n20,20', /one number or two/],
  ['1\n'.repeat(21), /limit is 20/],
])('pasting %j is refused', async (text, cause) => {
  await expect(paste(text, at(0, 0))).rejects.toThrow(cause);
});

test('an outcome takes its observations with it, and the others keep their meaning', async () => {
  expect(
    await after(
      'likelihood=1,2,3,4,5,6&seen=3,2,1',
      editing((table) => withoutOutcome(table, 0, 1)),
    ),
  ).toMatchObject({ likelihood: [1, 3, 4, 6], seen: [2, 1] });
});

test('a hypothesis comes and goes in every clue', async () => {
  const edit = editing((table) => withoutHypothesis(withHypotheses(table, 3), 0));
  expect(await after('prior=1,3&likelihood-2=5,6,7,8', edit)).toMatchObject({
    prior: [3, 2],
    likelihood: [20, 20, 1, 1],
    'likelihood-2': [7, 8, 1, 1],
  });
});

test('a joint table that goes leaves its prior', async () => {
  expect(
    await after(
      'joint=1,2,3,4&likelihood-2=5,6,7,8',
      editing((table) => withoutClue(table, 0)),
    ),
  ).toMatchObject({ prior: [3, 7], joint: [], likelihood: [5, 6, 7, 8], 'likelihood-2': [] });
});

test('typing in the other form changes only that cell of it', async () => {
  expect(
    (
      await after(
        '',
        editing((table) => withWeight(table, at(0, 0, true), 1)),
      )
    ).joint,
  ).toEqual([1, 1 / 8, 1 / 4, 1 / 4]);
  expect(
    await after(
      'joint=1,2,3,4',
      editing((table) => withWeight(table, at(1, 0), 9)),
    ),
  ).toMatchObject({ prior: [3, 7], likelihood: [1, 2, 9, 4], joint: [] });
});

test('the slider leaves the other hypotheses their ratio', async () => {
  expect((await after('prior=5,1,3', (values) => withPriorChance(values, 0, 0.99))).prior).toEqual([
    0.99, 0.0025, 0.0075,
  ]);
});

test('a loaded table replaces the whole problem', async () => {
  const counts = [
    [1, 2],
    [3, 4],
    [5, 6],
  ];
  const take = () => fromTwoWayTable({ rowLabels: ['a', 'b', 'c'], columnLabels: ['x', 'y'], counts });
  expect(await after('likelihood-2=5,6,7,8', take)).toMatchObject({
    joint: [1, 2, 3, 4, 5, 6],
    seen: [],
    'outcomes-2': [],
    view: 'joint',
  });
});

test('editing the joint table keeps the likelihood of a hypothesis with a prior of 0', async () => {
  const query = 'hypotheses=A,B,C&prior=1,1,0&likelihood=1,1,1,3,7,2';
  const typed = await after(
    query,
    editing((table) => withWeight(withWeight(table, at(0, 0, true), 3), at(0, 1, true), 5)),
  );
  expect(typed).toMatchObject({ prior: [8, 0.5, 0], likelihood: [3, 5, 0.125, 0.375, 7, 2] });
  const pasted = await after(
    query,
    editing((table) => withPasted(table, at(0, 0, true), '1\t2\n3\t4')),
  );
  expect(pasted).toMatchObject({ prior: [3, 7, 0], likelihood: [1, 2, 3, 4, 7, 2] });
  const replaced = await after(
    query,
    editing((table) => withWeight(table, at(2, 0, true), 1)),
  );
  expect(replaced.joint).toEqual([0.25, 0.25, 0.125, 0.375, 1, 0]);
});
