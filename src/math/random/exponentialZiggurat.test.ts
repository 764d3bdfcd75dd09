import { expect, test } from 'vitest';
import { bulkRandom } from './bulkRandom';
import { fillExponential } from './exponentialZiggurat';

test('the share of draws beyond x is e^(−x), near the peak and in the tail too', () => {
  const [random, draws] = [bulkRandom(1, 0), new Float64Array(2000)];
  const cuts = [0.02, 0.06, 0.3, 1, 2, 4, 7, 7.7, 9];
  const beyond = cuts.map(() => 0);
  for (let block = 0; block < 1000; block++) {
    fillExponential(random, draws, 0);
    for (const x of draws) for (let k = 0; x > cuts[k]; k++) beyond[k]++;
  }
  cuts.forEach((x, k) => {
    const p = Math.exp(-x);
    expect(Math.abs(beyond[k] - 2e6 * p)).toBeLessThan(4 * Math.sqrt(2e6 * p * (1 - p)));
  });
});
