import { expect, test } from 'vitest';
import { seededRandom } from '../random/random';
import { radixSorted } from './radixSort';

const random = seededRandom(4);

test.each([
  ['both signs and all sizes', () => (random() - 0.4) * 10 ** (600 * random() - 300)],
  ['positive', random],
  ['negative', () => -random()],
  ['ties and both zeros', () => Math.round(4 * random() - 2)],
])('it agrees with the built-in sort: %s', (_, draw) => {
  const numbers = Float64Array.from({ length: 20_000 }, draw);
  const expected = numbers.toSorted();
  expect(radixSorted(numbers).findIndex((x, i) => !Object.is(x, expected[i]))).toBe(-1);
});
