import { sum } from '../arrays';
import { componentOf, flatness, type Component, type Mixture } from './component';
import { emRound, type Round, type Scored } from './em';
import type { Points } from './points';

function numbersOf(mixture: Mixture): number[] {
  return mixture.flatMap(({ weight, mean, covariance }) => [weight, ...mean, ...covariance.flat()]);
}

/** With r the first of two EM steps and v the second minus the first, |r|/|v|: how many such steps are still to come. */
function strideOf(...mixtures: [Mixture, Mixture, Mixture]): number {
  const [a, b, c] = mixtures.map(numbersOf) as [number[], number[], number[]];
  const step = sum(a.map((_, i) => (b[i]! - a[i]!) ** 2));
  const bend = sum(a.map((_, i) => (c[i]! - 2 * b[i]! + a[i]!) ** 2));
  return Math.sqrt(step / bend) || 1;
}

/** θ + 2sr + s²v, for a stride s. A stride of 1 gives the third mixture itself. */
function extrapolate(first: Mixture, second: Mixture, third: Mixture, stride: number): Mixture {
  const mixture = first.map((component, k) => {
    const ahead = (read: (from: Component) => number): number => {
      const [a, b, c] = [read(component), read(second[k]!), read(third[k]!)];
      return a + 2 * stride * (b - a) + stride * stride * (c - b - (b - a));
    };
    return componentOf(
      ahead(({ weight }) => weight),
      component.mean.map((_, i) => ahead(({ mean }) => mean[i]!)),
      component.covariance.map((row, i) => row.map((_, j) => ahead(({ covariance }) => covariance[i]![j]!))),
    );
  });
  const total = sum(mixture.map(({ weight }) => weight));
  return mixture.map((component) => ({ ...component, weight: component.weight / total }));
}

const MAX_CYCLES = 400;
const STRIDE_GROWTH = 4;

/**
 * EM to convergence, sped up by SQUAREM (Varadhan and Roland, 2008): take two steps, leap along the curve that they
 * begin, and keep the leap only if the likelihood rose. It stops when a whole cycle gains less than `tolerance` a row.
 * It yields the mixture so far after each cycle.
 */
export function* converge(
  points: Points,
  start: Mixture,
  tolerance: number,
): Generator<Scored | undefined, Scored, void> {
  const gain = (from: Round, to: Round): number => (to.logLikelihood - from.logLikelihood) / points.total;
  let here = yield* emRound(points, start);
  let longest = STRIDE_GROWTH;
  for (let cycle = 0; cycle < MAX_CYCLES; cycle++) {
    yield here;
    const second = yield* emRound(points, here.next);
    if (!(gain(here, second) > tolerance / 100)) return gain(here, second) > 0 ? second : here;

    const stride = Math.min(longest, strideOf(here.mixture, second.mixture, second.next));
    const leap = extrapolate(here.mixture, second.mixture, second.next, Math.max(1, stride));
    const isValid = leap.every(({ weight }) => weight >= 0) && flatness(leap) <= flatness(second.next);
    // One plain step after the leap mends what it overshot.
    const landed = isValid ? yield* emRound(points, (yield* emRound(points, leap)).next) : null;
    if (landed && gain(second, landed) >= 0) {
      if (gain(here, landed) < tolerance) return landed;
      if (stride === longest) longest *= STRIDE_GROWTH;
      here = landed;
    } else {
      if (stride <= 1 && gain(here, second) < tolerance) return second;
      longest = Math.max(1, stride / STRIDE_GROWTH);
      here = second;
    }
  }
  return here;
}
