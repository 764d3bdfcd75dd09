import { binomial } from './binomial';
import type { Distribution } from './distribution';

/** One trial: 1 with probability p, and otherwise 0. */
export function bernoulli(p: number): Distribution {
  return binomial(1, p);
}
