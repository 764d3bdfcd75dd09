import { sum } from '../arrays';
import { discrete } from './define';
import type { Distribution } from './distribution';

/** One draw from the categories 1 to K: P(k) = qₖ. */
export function categorical(q: readonly number[]): Distribution {
  const mean = sum(q.map((share, i) => share * (i + 1)));
  return discrete({
    support: [1, q.length],
    mean,
    variance: sum(q.map((share, i) => share * (i + 1 - mean) ** 2)),
    mode: q.indexOf(Math.max(...q)) + 1,
    logDensity: (k) => Math.log(q[k - 1]!),
    tails: (k) => ({ below: sum(q.slice(0, k)), above: sum(q.slice(k)) }),
  });
}
