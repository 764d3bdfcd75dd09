import { expect, test } from 'vitest';
import { complete } from '../../../math/task';
import { CATALOG } from '../../../panels/list';
import { loadParts } from '../../../panels/loadParts';
import { givenInputs } from '../givenInputs';
import { EMPTY_SHEET, readSheet, writeSheet } from './sheetLink';
import { sheetProblems } from './sheetProblems';

const all = new Map(await Promise.all(CATALOG.specs.map(async ({ id }) => [id, await loadParts(id)])));
const made = (query, seed = 1) => complete(sheetProblems(readSheet(`#/sheet?${query}`).sheet, seed, all));
const prompts = (...args) =>
  made(...args).problems.map(({ problem: { question, values, model } }) => question.prompt(values, model));

test('a sheet survives its link', () => {
  const sheet = {
    title: 'Week 3: 50% & more.',
    kinds: [['beta/map', 2]],
    own: ['beta?heads=3&ask=sd&prompt=A%2C+b%3A+c%2Fd%26'],
    seed: 0,
    version: 5,
    view: 'key',
  };
  expect(readSheet(writeSheet(sheet))).toEqual({ sheet, problems: [] });
  expect(readSheet(writeSheet(EMPTY_SHEET)).sheet).toEqual(EMPTY_SHEET);
});

test('a seed fixes the numbers, whatever else is on the sheet, and no problem comes twice', () => {
  const ten = prompts('kinds=beta/map:10');
  expect(new Set(ten).size).toBe(10);
  expect(prompts('kinds=test/marginal-y1,beta/map:3').slice(1)).toEqual(ten.slice(0, 3));
  expect(prompts('kinds=beta/map:10', 2)).not.toEqual(ten);
});

test('every kind of question can go on a sheet, with a hint and a solution', () => {
  for (const [id, { questions }] of all) {
    const { problems, faults } = made(
      `kinds=${questions.map(({ readout }) => [id, readout].join('/')).join()}`,
    );
    expect([faults, problems.length]).toEqual([[], questions.length]);
    for (const {
      problem: { question, model, values },
    } of problems) {
      const slots = [question.solution(model, values).math].flat().flatMap((line) => line.slots);
      expect(question.hint.length, question.readout).toBeGreaterThan(20);
      expect(slots.join(), question.readout).toMatch(/\d/);
      expect(slots.join(), question.readout).not.toMatch(/NaN|undefined/);
    }
  }
});

test('any readout can be asked for in one’s own words', () => {
  const query = `own-1=${encodeURIComponent('beta?alpha=1&beta=1&heads=0&tails=0&ask=sd&prompt=How+wide?')}`;
  expect(prompts(query)).toEqual(['How wide?']);
  expect(made(query).problems[0].problem.answer.value).toBeCloseTo(Math.sqrt(1 / 12), 14);
});

test.each([
  ['distribution?family=gamma&shape=2&rate=3&ask=mean', ['Family Gamma', 'Shape 2', 'Rate 3']],
  ['beta?alpha=2&beta=3&heads=0&tails=4&ask=sd', ['Prior heads 2', 'Prior tails 3', 'Heads 0', 'Tails 4']],
])('%s lists the inputs that its answer needs, and no others', (link, given) => {
  const [{ problem }] = made(`own-1=${encodeURIComponent(link)}`).problems;
  expect(complete(givenInputs(problem))).toEqual(given);
});

test('a label is never read as math, as an instructor’s wording is', () => {
  const link = 'bayes-table?hypotheses=A,$5+or+$x$&ask=posterior-2';
  const { problems } = made(
    `own-1=${encodeURIComponent(link)}&own-2=${encodeURIComponent(`${link}&prompt=Q`)}`,
  );
  expect(problems.map(({ problem }) => problem.isWorded)).toEqual([false, true]);
});

test.each([
  ['kinds=beta/map:61', /limit is 60/],
  ['kinds=beta/map,oops', /“oops” is not a panel/],
  ['kinds=beta/map&seed=-1', /seed/],
  ['kinds=beta/map&colour=red', /“colour” is not a key/],
])('%s is named as a fault', (query, cause) => {
  expect(readSheet(`#/sheet?${query}`).problems).toEqual([expect.stringMatching(cause)]);
});

test('what cannot be posed is named, and the rest still loads', () => {
  const { problems, faults } = made('kinds=beta/nothing,beta/map&own-1=beta');
  expect([problems.length, faults]).toEqual([
    1,
    [expect.stringContaining('beta/nothing'), expect.stringContaining('own-1')],
  ]);
});
