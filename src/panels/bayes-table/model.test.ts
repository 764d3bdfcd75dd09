import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../math/arrays';
import { seededRandom } from '../../math/random/random';
import { readLink, writeLink } from '../../scenario/link';
import { CATALOG } from '../list';
import { solve } from '../solve.testing';
import { CLUE_SUFFIXES } from './inputs';
import { presets } from './presets';
import { cellText, decimal, whyImpossible, writtenAlike } from './wording';

const open = (query) => solve(`#/bayes-table?${query}`);

test.each([
  ['Two bowls of cookies', ['3/5', '2/5']],
  ['Which die?', ['0', '64/91', '27/91']],
  ['Monty Hall', ['1/3', '2/3', '0']],
  ['Two kinds of clue', ['6/7', '1/7']],
  ['Hair and eye color', ['4/43', '84/215', '17/215', '94/215']],
  ['The COVID-19 test', ['9/44', '35/44']],
])('“%s” gives the fractions worked by hand', async (name, fractions) => {
  const { model } = await open(presets.find((preset) => preset.name === name).link);
  expect(writtenAlike(model.posterior)).toEqual(fractions);
});

test('any small table agrees with arithmetic in whole numbers', async () => {
  const weights = (length) =>
    fc.array(fc.integer({ min: 1, max: 40 }), { minLength: length, maxLength: length });
  const seen = fc.array(fc.integer({ min: 1, max: 2 }), { maxLength: 15 });
  const holds = async (prior, first, firstSeen, second, secondSeen) => {
    const { numbers, model } = await open(
      `prior=${prior}&likelihood=${first}&seen=${firstSeen}&likelihood-2=${second}&seen-2=${secondSeen}`,
    );
    const fractions = prior.map((weight, h) =>
      [
        [first, firstSeen],
        [second, secondSeen],
      ]
        .flatMap(([cells, ys]) => ys.map((y) => [cells[2 * h + y - 1], cells[2 * h] + cells[2 * h + 1]]))
        .reduce(([top, bottom], [a, b]) => [top * BigInt(a), bottom * BigInt(b)], [BigInt(weight), 1n]),
    );
    const common = fractions.reduce((all, [, bottom]) => all * bottom, 1n);
    const tops = fractions.map(([top, bottom]) => Number((top * common) / bottom));
    tops.forEach((top, h) => {
      const expected = top / (tops[0] + tops[1] + tops[2]);
      expect(numbers[`posterior-${h + 1}`] / expected).toBeCloseTo(1, 11);
      expect(model.history.at(-1).belief[h] / expected).toBeCloseTo(1, 11);
    });
  };
  await fc.assert(fc.asyncProperty(weights(3), weights(6), seen, weights(6), seen, holds), { seed: 1 });
});

test('a thousand observations do not underflow', async () => {
  // The 999 that both explain alike cancel, and the last is twice as likely under the second.
  const { numbers, model } = await open(`likelihood=1,3,6,1,6,3&seen=${'1,'.repeat(999)}2`);
  expect(numbers['posterior-2']).toBeCloseTo(2 / 3, 10);
  expect(numbers['log-evidence']).toBeCloseTo(999 * Math.log(0.1) + Math.log(0.45), 8);
  expect(decimal(model.evidence)).toBe('4.5 × 10⁻¹⁰⁰⁰');
  expect(model.history.at(-1).observations).toBe(1000);
});

test('the widths of the mosaic are the belief before the latest observation', async () => {
  const { model } = await open('seen=1,2');
  expect([model.before, model.posterior].map(writtenAlike)).toEqual([
    ['3/5', '2/5'],
    ['3/7', '4/7'],
  ]);
});

test('a row is conditioned on as a column is', async () => {
  const { model } = await open('joint=1,3,2,4&given=hypothesis&hypothesis=2');
  expect([model.slice.conditional, model.slice.marginal].map(writtenAlike)).toEqual([
    ['1/3', '2/3'],
    ['3/10', '7/10'],
  ]);
});

test('an impossible sequence says what rules out each hypothesis', async () => {
  const { model } = await open('hypotheses=A,B,C&prior=1,1,0&outcomes=H,T&likelihood=1,0,0,1,1,1&seen=1,2');
  expect(whyImpossible(model)).toBe('A never gives T, B never gives H and C has a prior of 0');
});

test.each([
  ['likelihood=0,0,1,1', /row of Bowl 1 is all zeros/],
  ['prior=0,0', /prior is all zeros/],
  ['joint=0,0,0,0', /table is all zeros/],
])('%s has no answers, and says why', async (query, why) => {
  const { model, numbers } = await open(query);
  expect(model.flaw).toMatch(why);
  expect(new Set(Object.values(numbers))).toEqual(new Set([null]));
});

test.each([
  ['likelihood=1,2,3', /likelihood must have 4 values/],
  ['seen=3', /outcome 3, but there are 2/],
  ['hypotheses=A,B,C&prior=1,1', /differ in length/],
  ['joint=1,1,1,1&prior=1,2', /not both/],
  ['outcomes-2=A', /2 to 20 values/],
  ['prior=-1,1', /prior.*from 0/],
])('the link %s names its fault', async (query, fault) => {
  expect((await open(query)).problems.join()).toMatch(fault);
});

test('the largest table survives a link, with a pin', async () => {
  const random = seededRandom(1);
  const largest = async () => {
    const clues = CLUE_SUFFIXES.map(
      (s) =>
        `likelihood${s}=${times(400, () => random().toFixed(6)).join()}&seen${s}=${times(1000, () => Math.ceil(20 * random())).join()}`,
    );
    const { values, problems } = await open(`prior=${times(20, random).join()}&${clues.join('&')}`);
    expect(problems).toEqual([]);
    return values;
  };
  const link = {
    scenario: { panel: 'bayes-table', values: await largest(), pin: await largest(), ask: null },
    present: false,
    embed: false,
  };
  expect(readLink(writeLink(link, CATALOG).fragment, CATALOG)).toMatchObject({ link, problems: [] });
});

test('a cell shows what was typed', () => {
  expect([30, 0.25, 1 / 3, 0.1 + 0.2, 0.0000001].map(cellText)).toEqual(['30', '0.25', '1/3', '0.3', '1e-7']);
});

test('a chocolate cookie makes the second bowl the leader, and its column the slice', async () => {
  const { model } = await solve('#/bayes-table?seen=2');
  expect(model.leaders).toEqual([1]);
  expect(model.slice.conditional.map(({ exact }) => exact)).toEqual([
    [1, 3],
    [2, 3],
  ]);
});
