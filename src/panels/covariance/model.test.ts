import { expect, test } from 'vitest';
import { solve } from '../solve.testing';

const at = (query) => solve(`#/covariance?${query}`);
const close = (numbers) =>
  Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, expect.closeTo(value, 10)]));

async function asked(query, readout) {
  const { parts, model, values } = await at(query);
  const question = parts.questions.find((one) => one.readout === readout);
  const slips = Object.fromEntries(question.slips.map((slip) => [slip.id, slip.value(model, values)]));
  return { prompt: question.prompt(values, model), slips };
}

test('with four columns, the eigenvalue question says that it means all, and knows the pair’s λ₁ as a slip', async () => {
  const { prompt, slips } = await asked('dataset=iris&pair=3,4', 'eigenvalue-1');
  expect(prompt).toMatch(/all 4 columns/);
  expect(prompt).not.toMatch(/λ/);
  // The larger root of the petals' block, whose entries are in the reference cases.
  const [xx, xy, yy] = [3.0955026666666665, 1.286972, 0.5771328888888889];
  expect(slips['plotted-pair']).toBeCloseTo((xx + yy) / 2 + Math.hypot((xx - yy) / 2, xy), 10);
  expect((await asked('', 'eigenvalue-1')).slips['plotted-pair']).toBeNull();
});

test('marginals and conditionals belong to the plotted pair, in its order', async () => {
  // Columns 3 and 1 have the means 4 and 1, the variances 10 and 1, and the covariance 3.
  const { numbers } = await at('x1=0,0,2,2&x2=5,1,1,2&x3=0,2,6,8&pair=3,1&probe=9,3');
  expect(numbers).toMatchObject(
    close({
      'marginal-sd-1': Math.sqrt(10),
      'marginal-sd-2': 1,
      correlation: 3 / Math.sqrt(10),
      'conditional-mean-1': 10,
      'conditional-variance-1': 1,
      'conditional-mean-2': 2.5,
      'conditional-variance-2': 0.1,
      euclidean: Math.sqrt(29),
    }),
  );
});

test.each([
  ['view=distance', 'mahalanobis-squared', 10],
  ['view=marginals', 'marginal-sd-1', 2],
  ['view=slice', 'conditional-mean-2', 1.2],
  ['view=slice&known=up', 'conditional-mean-1', -1.6],
])('the large number of %s is %s', async (query, readout, value) => {
  expect((await at(query)).headline).toMatchObject({ readout, value: expect.closeTo(value, 10) });
});

test('a probe on the center or on an axis shows no rounding noise', async () => {
  const { model } = await at('x1=0.1,0.2,0.3,0.6&x2=0.7,0.1,0.3,0.1&probe=0.3,0.3');
  expect(model.probe).toMatchObject({ euclidean: 0, rotated: [0, 0], mahalanobis: { squared: 0 } });
  expect((await at('cov=5,2,2,2&probe=2.2,1.1')).model.probe.rotated[1]).toBe(0);
});

test.each([
  ['1,0.5,0.2,1', /symmetric/],
  ['1,2,2,1', /positive definite.*correlation of 2/],
  ['2,2,2,2', /positive definite.*correlation of 1/],
  ['-1,0,0,1', /positive definite.*variance/],
])('cov=%s is refused with its cause, and the rest of the link is kept', async (cov, cause) => {
  const { problems, numbers } = await at(`mu=3,4&cov=${cov}`);
  expect(problems.join()).toMatch(cause);
  expect(numbers['mean-1']).toBe(3);
});

test('an upright ellipse, and a probe one standard deviation out along each axis', async () => {
  const { model } = await at('cov=4,0,0,1&probe=2,1');
  const radius = Math.sqrt(-2 * Math.log(0.05));
  expect(model.halfAxes).toEqual([expect.closeTo(2 * radius, 12), expect.closeTo(radius, 12)]);
  expect(model.probe.euclideanSquared).toBe(5);
  expect(model.probe.mahalanobis.nearer).toBeCloseTo(1 - 1 / Math.E, 13);
});
