// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import {
  gaussianFromNatural,
  sharesFromNatural,
  withShare,
  type Member,
} from '../../math/exponential-family/exponentialFamily';
import { roundTo } from '../../math/simplest';
import type { Values } from './inputs';

/** The usual parameters once one natural parameter has moved. Only they are stored, so the two can never disagree. */
export function withNatural(
  { family }: Values,
  { coordinates }: Member,
  index: number,
  to: number,
): Partial<Values> {
  const eta = coordinates.map((coordinate, i) => (i === index ? to : coordinate.eta));
  if (family === 'gaussian') {
    const { mu, sigma } = gaussianFromNatural(eta);
    return { mu: roundTo(mu, 15), sigma: roundTo(sigma, 15) };
  }
  const q = sharesFromNatural(eta);
  return family === 'bernoulli' ? { p: q[0] } : { q };
}

/** The new category is unseen so far, and takes an even share of the chances. */
export function withCategory({ q, counts, labels }: Values): Partial<Values> {
  const k = q.length;
  return { q: withShare([...q, 0], k, 1 / (k + 1)), counts: [...counts, 0], labels: [...labels, ''] };
}

export function withoutLast({ q, counts, labels }: Values): Partial<Values> {
  return {
    q: withShare(q, q.length - 1, 0).slice(0, -1),
    counts: counts.slice(0, -1),
    labels: labels.slice(0, -1),
  };
}
