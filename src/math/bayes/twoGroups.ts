import type { Tails } from '../distributions/distribution';
import type { ConjugateLine, Parameters } from './conjugateLine';

export function updated([a, b]: Parameters, [x, y]: Parameters): Parameters {
  return [a + x, b + y];
}

/**
 * With Z for a density's normalizing constant, log of Z(top₁) Z(top₂) ⋯ / (Z(bottom₁) ⋯), where both sides' parameters
 * have the same sum. Each log Z can be billions. But the kernels cancel, so it is a ratio of densities at any one point.
 */
function logConstantsRatio(
  line: ConjugateLine,
  top: Parameters[],
  bottom: Parameters[],
  at: Parameters,
): number {
  const { peak } = line.hump(at);
  const logProduct = (all: Parameters[]): number =>
    all.reduce((total, one) => total + line.hump(one).logDensity(peak), 0);
  return logProduct(bottom) - logProduct(top);
}

/** log p(data | two parameters) − log p(data | one shared) = log Z(first) Z(second) / (Z(prior) Z(pooled)). */
export function logBayesFactorOfTwo(
  line: ConjugateLine,
  prior: Parameters,
  [firstData, secondData]: readonly [Parameters, Parameters],
): number {
  const [first, second] = [updated(prior, firstData), updated(prior, secondData)];
  const pooled = updated(first, secondData);
  return logConstantsRatio(line, [first, second], [prior, pooled], pooled);
}

/**
 * E[max(θ₁ − θ₂, 0)] and E[max(θ₂ − θ₁, 0)]. Integration by parts makes the first
 * (m₁ − m₂) P(θ₁ > θ₂) + (1/n₁ + 1/n₂) Z(first + second) / (Z(first) Z(second)), with means m and strengths n.
 */
export function expectedLeads(
  line: ConjugateLine,
  first: Parameters,
  second: Parameters,
  atZero: Tails,
): [number, number] {
  const both = updated(first, second);
  const overlap =
    Math.exp(logConstantsRatio(line, [both], [first, second], both)) *
    (1 / line.hump(first).strength + 1 / line.hump(second).strength);
  const gap = line.meanGap(first, second);
  // A lead too small for a double is the smallest double, because 0 would call it impossible.
  const positive = (lead: number): number => Math.max(lead, Number.MIN_VALUE);
  return [positive(overlap + gap * atZero.above), positive(overlap - gap * atZero.below)];
}
