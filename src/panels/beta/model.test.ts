import { expect, test } from 'vitest';
import { solve } from '../solve.testing';

const stepOf = ({ parts, model, values }, title) =>
  parts.steps(model, values).find((step) => step.title === title);

test('two flips under Beta(9, 5) have the chances 1/7, 3/7 and 3/7', async () => {
  for (const [heads, chance] of [1 / 7, 3 / 7, 3 / 7].entries())
    expect((await solve(`#/beta?future=2&future-heads=${heads}`)).numbers['future-probability']).toBeCloseTo(
      chance,
      13,
    );
});

test('more heads than flips cannot happen', async () => {
  expect((await solve('#/beta?future=2&future-heads=3')).numbers['future-probability']).toBe(0);
});

test.each([
  ['heads=3&tails=0&threshold=0.5', Math.log(2)],
  ['heads=3&tails=0&threshold=1', Math.log(1 / 4)],
  ['heads=3&tails=1&threshold=1', Infinity],
  ['heads=0&tails=0&threshold=0', 0],
])('under a flat prior, %s has a log Bayes factor of %d', async (link, expected) => {
  expect((await solve(`#/beta?alpha=1&beta=1&${link}`)).numbers['log-bayes-factor']).toBeCloseTo(
    expected,
    13,
  );
});

test('no slope is set to zero at a boundary maximum', async () => {
  const { math, text } = stepOf(await solve('#/beta?heads=3&tails=0'), 'Maximize it');
  expect(math.shape).toContain('>0');
  expect(text).toContain('never zero');
});

test('with no flips, nothing is set against the estimate that does not exist', async () => {
  const { math } = stepOf(await solve('#/beta?heads=0&tails=0'), 'Predict');
  expect(math.map(({ shape }) => shape).join()).not.toContain('against');
});

test('the figures draw the distributions of 7 heads and 3 tails under Beta(1, 3)', async () => {
  const { model } = await solve('#/beta?alpha=1&beta=3&future=10&earlier-heads=2&earlier-tails=1');
  expect(model.likelihood.distribution.mode).toBeCloseTo(7 / 10, 13);
  expect(model.posteriorAt(20).mean).toBeCloseTo((5 + 7) / (20 + 10), 13);
  expect(model.traces[0].mean).toBeCloseTo((1 + 2) / (4 + 3), 13);
  expect(model.forecast.mean).toBeCloseTo((10 * 8) / 14, 13);
  expect(model.plugIn.mean).toBeCloseTo(7, 13);
});

test('two heads and a tail have the likelihood μ²(1 − μ)', async () => {
  const { model } = await solve('#/beta?heads=2&tails=1');
  expect(model.logLikelihood(1 / 4)).toBeCloseTo(Math.log(3 / 64), 13);
});
