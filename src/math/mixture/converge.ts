import { clamp, sum } from '../arrays';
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
/** Below this stride, a leap is no better than a plain step. */
const WORTH_A_LEAP = 1.1;

/**
 * EM to convergence, sped up by SQUAREM (Varadhan and Roland, 2008): take two steps, leap along the curve that they
 * begin, and keep the leap only if the likelihood rose. It stops when what is left to gain, reckoned as a step's gain
 * times the steps still to come, is less than `tolerance` a row. It yields the mixture so far before each cycle.
 */
export function* converge(
  points: Points,
  start: Mixture,
  tolerance: number,
): Generator<Scored | undefined, Scored, void> {
  const gain = (from: Round, to: Round): number => (to.logLikelihood - from.logLikelihood) / points.total;
  let here = yield* emRound(points, start);
  let allowed = STRIDE_GROWTH;
  let stepsToCome = STRIDE_GROWTH;
  for (let cycle = 0; cycle < MAX_CYCLES; cycle++) {
    yield here;
    const second = yield* emRound(points, here.next);
    const wanted = strideOf(here.mixture, second.mixture, second.next);
    stepsToCome = clamp(wanted, stepsToCome, MAX_CYCLES);
    if (!(gain(here, second) * stepsToCome > tolerance)) return gain(here, second) > 0 ? second : here;

    const stride = Math.min(allowed, wanted);
    const leap = extrapolate(here.mixture, second.mixture, second.next, stride);
    here = second;
    if (stride < WORTH_A_LEAP) continue;
    const isValid = leap.every(({ weight }) => weight >= 0) && flatness(leap) <= flatness(second.next);
    const leapt = isValid && (yield* emRound(points, leap));
    // One plain step after the leap mends what it overshot.
    const landed = leapt && (yield* emRound(points, leapt.next));
    if (landed && gain(second, landed) >= 0) {
      if (gain(leapt, landed) * stepsToCome < tolerance) return landed;
      if (stride === allowed) allowed *= STRIDE_GROWTH;
      here = landed;
    } else allowed = Math.max(2, stride / STRIDE_GROWTH);
  }
  return here;
}
