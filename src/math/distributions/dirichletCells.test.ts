import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { cellMasses, WHOLE_TRIANGLE } from './dirichletCells';

const BANDS = 150;

/** The probability that the top share is below `part` of the patch. */
function massBelow(shapes, part, patch = WHOLE_TRIANGLE) {
  return sum(cellMasses(shapes, patch, BANDS).masses.subarray(Math.round((1 - part) * BANDS) * 2 * BANDS));
}

// One share alone is a Beta. The expected values are from SciPy's beta.cdf.
test.each([
  [[8, 5, 3], 0.4, 0.2131],
  [[0.2, 0.2, 0.2], 0.1, 0.4662],
  [[0.2, 0.2, 0.2], 1 / BANDS, 0.2686],
  [[0.001, 0.002, 0.003], 0.5, 0.8333],
  [[0.5, 30, 1], 0.02, 0.735],
])('the cells of Dirichlet(%j) hold the right probability below %d', (shapes, part, expected) => {
  expect(Math.abs(massBelow(shapes, part) - expected)).toBeLessThan(0.01);
});

test('a flat density gives every cell the same mass', () => {
  const masses = cellMasses([1, 1, 1], WHOLE_TRIANGLE, BANDS).masses.filter((mass) => mass > 0);
  expect(masses.length).toBe(BANDS ** 2);
  expect(masses.every((mass) => Math.abs(mass * BANDS ** 2 - 1) < 0.06)).toBe(true);
});

test('tiny shapes put the mass in the corners, in proportion to the shapes', () => {
  const { masses } = cellMasses([0.001, 0.002, 0.003], WHOLE_TRIANGLE, BANDS);
  const lastRow = masses.subarray(-2 * BANDS);
  const corners = [masses.subarray(0, 4 * BANDS), lastRow.subarray(0, 2), lastRow.subarray(-3)].map(sum);
  corners.forEach((mass, k) => expect(Math.abs(mass - (k + 1) / 6)).toBeLessThan(0.015));
});

test('a spike far narrower than a cell is all in the cell that holds it', () => {
  const { masses } = cellMasses([5.01e8, 3.01e8, 1.98e8], WHOLE_TRIANGLE, BANDS);
  const cell = masses.findIndex((mass) => mass > 0.999999);
  const [row, column] = [Math.floor(cell / (2 * BANDS)), cell % (2 * BANDS)];
  expect(Math.abs(1 - (row + 0.5) / BANDS - 0.501)).toBeLessThan(0.5 / BANDS);
  expect(Math.abs((column + 1) / BANDS - 1 - (0.198 - 0.301))).toBeLessThan(1 / BANDS);
});

test('close up, a billion counts each are a Gaussian', () => {
  const sd = Math.sqrt(2 / 9 / 3e9);
  const patch = { lows: times(3, () => 1 / 3 - 5 * sd), span: 15 * sd };
  expect(massBelow([1e9, 1e9, 1e9], 6 / 15, patch)).toBeCloseTo(0.8413, 2);
});

test('close up, an unseen share beside a billion counts is exponential', () => {
  const patch = { lows: [0, 1 - 2e-8, 0], span: 2e-8 };
  expect(massBelow([1, 1e9, 1], 0.1, patch)).toBeCloseTo(1 - Math.exp(-2), 2);
});
