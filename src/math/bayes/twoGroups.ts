import type { Tails } from '../distributions/distribution';
import type { ConjugateLine, Parameters } from './conjugateLine';
import { aboveZero } from './weight';

/** The conjugate update: the data's two numbers add to the two parameters. */
export function afterData([a, b]: Parameters, [x, y]: Parameters): Parameters {
  return [a + x, b + y];
}

/**
 * With Z for a density's normalizing constant, log of Z(top₁) Z(top₂) ⋯ / (Z(bottom₁) ⋯), where both sides'
 * parameters have the same sum. Each log Z can be billions. But the kernels cancel, so it is a ratio of
 * densities at any one point.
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

/**
 * log p(data | two parameters) − log p(data | one shared) = log Z(first) Z(second) / (Z(prior) Z(pooled)).
 */
export function logBayesFactorOfTwo(
  line: ConjugateLine,
  prior: Parameters,
  [firstData, secondData]: readonly [Parameters, Parameters],
): number {
  const [first, second] = [afterData(prior, firstData), afterData(prior, secondData)];
  const pooled = afterData(first, secondData);
  return logConstantsRatio(line, [first, second], [prior, pooled], pooled);
}

/**
 * E[max(θ₁ − θ₂, 0)] and E[max(θ₂ − θ₁, 0)]. Integration by parts makes the first
 * (m₁ − m₂) P(θ₁ > θ₂) + (1/n₁ + 1/n₂) Z(first + second) / (Z(first) Z(second)),
 * with means m and strengths n.
 */
export function expectedLeads(
  line: ConjugateLine,
  first: Parameters,
  second: Parameters,
  atZero: Tails,
): [number, number] {
  const both = afterData(first, second);
  const overlap =
    Math.exp(logConstantsRatio(line, [both], [first, second], both)) *
    (1 / line.hump(first).strength + 1 / line.hump(second).strength);
  const gap = line.meanGap(first, second);
  return [aboveZero(overlap + gap * atZero.above), aboveZero(overlap - gap * atZero.below)];
}
