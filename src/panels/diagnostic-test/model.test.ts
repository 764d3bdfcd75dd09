import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink } from '../../scenario/link';
import { CATALOG } from '../list';
import { headlineOf } from '../readout';
import { solve } from '../solve.testing';
import { bayesTableLink } from './bayesTableLink';
import * as parts from './parts';
import { questions, steps } from './rest';

function open(query) {
  const { values } = readLink(`#/test?${query}`, CATALOG).link.scenario;
  return { values, model: parts.model(values) };
}
const counts = ({ groups }) => groups.map(({ infected, healthy }) => [infected.rounded, healthy.rounded]);

test.each([
  [
    '',
    2000,
    [
      [175, 45],
      [25, 1755],
    ],
  ],
  [
    'prevalence=0.01',
    20_000,
    [
      [175, 495],
      [25, 19_305],
    ],
  ],
])('at “%s” the crowd of %d is made of whole people', (query, people, expected) => {
  const { crowd } = open(query).model;
  expect([crowd.people, counts(crowd)]).toEqual([people, expected]);
});

test('the head counts add up, and divide to the headline', () => {
  const perMille = (min, max) => fc.integer({ min, max }).map((n) => n / 1000);
  const results = fc.array(fc.constantFrom(0, 1), { minLength: 1, maxLength: 2 });
  const holds = (prevalence, sensitivity, specificity, seen) => {
    const { values, model } = open(
      new URLSearchParams({ prevalence, sensitivity, specificity, results: seen }),
    );
    const { people, groups } = model.crowd;
    const [[a, b], [c, d]] = counts(model.crowd);
    expect([a + b + c + d, a + c]).toEqual([people, Math.round(people * prevalence)]);
    const { infected, all } = groups.find(({ isYours }) => isYours);
    const shown = headlineOf(parts.headline(), parts.readouts(model, values)).text.slice(0, -1);
    const halfDigit = 0.5 * 10 ** -(shown.split('.')[1]?.length ?? 0);
    expect(Math.abs((100 * infected.rounded) / all.rounded - shown)).toBeLessThan(1.001 * halfDigit);
  };
  fc.assert(fc.property(perMille(5, 900), perMille(500, 990), perMille(500, 990), results, holds), {
    seed: 1,
  });
});

test('the readouts are those of the table worked by hand', () => {
  const { values, model } = open('prevalence=0.2&sensitivity=0.9&specificity=0.7&results=1,0');
  const expected = {
    'joint-y1-h1': 0.18,
    'joint-y1-h0': 0.24,
    'joint-y0-h1': 0.02,
    'joint-y0-h0': 0.56,
    'marginal-y1': 0.42,
    'marginal-y0': 0.58,
    'infected-if-positive': 3 / 7,
    'infected-if-negative': 1 / 29,
    'lr-positive': 3,
    'lr-negative': 1 / 7,
    'infected-after-results': 3 / 31,
  };
  for (const { name, value } of parts.readouts(model, values))
    expect(value, name).toBeCloseTo(expected[name], 12);
});

test('with your own words, nothing speaks of infection', () => {
  const { values, model } = open('condition=diabetes&test=blood+test');
  expect(parts.heading(values)).toBe('Your blood test was positive. Do you have diabetes?');
  const said = [
    ...steps(model, values).map(({ text }) => text),
    ...parts.readouts(model, values).map(({ label }) => label),
    ...questions.flatMap((question) => [
      question.title,
      question.hint,
      question.prompt(values, model),
      question.solution(model, values).text,
      ...question.slips.map(({ explanation }) => explanation),
    ]),
  ];
  expect(said.filter((text) => /infect|healthy/i.test(text))).toEqual([]);
});

test('with no results, the odds are given once', () => {
  const { values, model } = open('results=');
  expect(steps(model, values)[4].math[0].slots).toEqual(['0.1111']);
});

test('its link opens the same problem in the Bayes table', async () => {
  const { values } = open('prevalence=0.01&results=1,1&condition=a,b%26c');
  const table = await solve(bayesTableLink(values));
  expect(table.problems).toEqual([]);
  expect(table.values).toMatchObject({
    hypotheses: ['Without', 'With a,b&c'],
    likelihood: [0.975, 0.025, 0.125, 0.875],
  });
  expect(table.numbers['posterior-2']).toBeCloseTo(1225 / 1324, 12);
});

test('each positive multiplies odds of 1 to 9 by 35, and a column holds the sensitivity', async () => {
  const { model } = await solve('#/test?results=1,1&given=infected');
  const near = (...values) => values.map((value) => expect.closeTo(value, 10));
  expect([model.odds.prior, model.odds.posterior]).toEqual(near(1 / 9, 35 ** 2 / 9));
  expect(model.updates.map(({ posterior }) => posterior[1])).toEqual(near(35 / 44, 1225 / 1234));
  expect(model.slice.rescaled).toEqual(near(0.125, 0.875));
});
