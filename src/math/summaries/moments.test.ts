import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentsOf } from './moments';

const numRuns = 200 * Number(process.env.FUZZ ?? 1);

test('an offset of 10⁹ swallows no difference', () => {
  expect(momentsOf(Float64Array.of(1e9, 1e9 + 1, 1e9 + 2))).toMatchObject({
    n: 3,
    mean: 1e9 + 1,
    squares: 2,
    min: 1e9,
    max: 1e9 + 2,
  });
});

test('equal values have exactly no spread, and no values have none', () => {
  expect(momentsOf(new Float64Array(1000).fill(0.1))).toMatchObject({ mean: 0.1, squares: 0 });
  expect(momentsOf(new Float64Array())).toMatchObject({ n: 0, mean: 0, squares: 0 });
});

test('whole numbers at any offset agree with exact integer arithmetic', () => {
  const holds = (steps, offset) => {
    const n = steps.length;
    const total = steps.reduce((sum, step) => sum + step, 0);
    const squares = (n * steps.reduce((sum, step) => sum + step * step, 0) - total * total) / n;
    const found = momentsOf(Float64Array.from(steps, (step) => offset + step));
    expect(found.mean - offset + found.meanRest).toBeCloseTo(total / n, 10);
    expect(Math.abs(found.squares - squares)).toBeLessThanOrEqual(1e-12 * squares);
  };
  const steps = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 40 });
  fc.assert(fc.property(steps, fc.constantFrom(0, -1e9, 1e12, 2 ** 52), holds), { seed: 1, numRuns });
});
