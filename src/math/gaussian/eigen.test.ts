import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { symmetricEigen } from './eigen';
import { seededRandom } from '../random/random';

test.each([1, 1e200, 1e-200])(
  'the second-difference matrix times %d has eigenvalues 2 + √2, 2 and 2 − √2',
  (scale) => {
    const matrix = times(3, (i) => times(3, (j) => [2, -1, 0][Math.abs(i - j)]! * scale));
    const { values } = symmetricEigen(matrix);
    [2 + Math.SQRT2, 2, 2 - Math.SQRT2].forEach((value, k) =>
      expect(values[k]! / scale).toBeCloseTo(value, 13),
    );
  },
);

test('UᵀΛU gives the matrix back', () => {
  const random = seededRandom(1);
  for (let size = 1; size <= 8; size++) {
    const entries = times(size * size, () => random() - 0.5);
    const matrix = times(size, (i) => times(size, (j) => entries[i * size + j]! + entries[j * size + i]!));
    const { values, vectors } = symmetricEigen(matrix);
    matrix.forEach((row, i) =>
      row.forEach((entry, j) =>
        expect(sum(vectors.map((u, k) => u[i]! * values[k]! * u[j]!))).toBeCloseTo(entry, 13),
      ),
    );
  }
});

test('a matrix of zeros has eigenvalues of zero', () => {
  expect(symmetricEigen(times(2, () => [0, 0])).values).toEqual([0, 0]);
});
