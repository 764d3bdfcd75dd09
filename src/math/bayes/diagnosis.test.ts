import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jointWith, posteriorAfter } from './diagnosis';

const PCR = { sensitivity: 0.875, specificity: 0.975 };

test.each([
  [0.1, [1], 175 / 220],
  [0.1, [0], 25 / 1780],
  [0.01, [1], 35 / 134],
  [0.01, [0], 25 / 19330],
  [0.01, [1, 1], 1225 / 1324],
  [0.01, [], 1 / 100],
])('at a prevalence of %d, the results %j give the fraction worked by hand', (prevalence, results, exact) => {
  const [healthy, infected] = posteriorAfter(PCR, results)(prevalence);
  expect(infected / exact).toBeCloseTo(1, 12);
  expect(healthy / (1 - exact)).toBeCloseTo(1, 12);
});

test('ten retests are right where both joint probabilities underflow', () => {
  // Five positives weigh (10⁻¹⁰⁰)⁵ and five negatives (10¹⁰⁰)⁵, so together they change nothing.
  const faint = { sensitivity: 1e-100, specificity: 1e-100 };
  const [, infected] = posteriorAfter(faint, [1, 1, 1, 1, 1, 0, 0, 0, 0, 0])(1e-200);
  expect(infected / 1e-200).toBeCloseTo(1, 10);
});

test('only what is impossible has probability 0, and it has no posterior', () => {
  const perfect = { sensitivity: 1, specificity: 1 };
  expect(posteriorAfter(perfect, [1])(1e-300)).toEqual([0, 1]);
  expect(posteriorAfter(perfect, [1])(0)).toBeNull();
  expect(posteriorAfter(perfect, [1, 0])(0.5)).toBeNull();
  expect(jointWith(0.5, perfect, [1, 0])).toEqual([0, 0]);

  const faint = { sensitivity: 1e-200, specificity: 0.5 };
  expect(posteriorAfter(faint, [1, 1])(0.5)[1]).toBeGreaterThan(0);
  expect(jointWith(0.5, faint, [1, 1])[1]).toBeGreaterThan(0);
});

test('one result at a time, all at once, and rescaling the joint agree', () => {
  const probability = fc.double({ min: 0.2, max: 0.8, noNaN: true });
  const holds = (prevalence, sensitivity, specificity, results) => {
    const kit = { sensitivity, specificity };
    const [, atOnce] = posteriorAfter(kit, results)(prevalence);
    const inTurn = results.reduce((prior, y) => posteriorAfter(kit, [y])(prior)[1], prevalence);
    const [healthy, infected] = jointWith(prevalence, kit, results);
    expect(inTurn / atOnce).toBeCloseTo(1, 9);
    expect(infected / (healthy + infected) / atOnce).toBeCloseTo(1, 12);
  };
  const results = fc.array(fc.constantFrom(0, 1), { maxLength: 10 });
  fc.assert(fc.property(probability, probability, probability, results, holds), { seed: 1 });
});
