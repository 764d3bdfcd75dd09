import { clamp, sum } from '../arrays';
import { componentOf, flatness, type Component, type Mixture } from './component';
import { emRound, type Round, type Scored, type Task } from './em';
import type { Points } from './points';

function numbersOf(mixture: Mixture): number[] {
  return mixture.flatMap(({ weight, mean, covariance }) => [weight, ...mean, ...covariance.flat()]);
}

/**
 * With r the first of two EM steps and v the second minus the first, the stride |r|/|v| is how many such steps are
 * still to come. A step's gain goes as its squared length, so the gains shrink by |r + v|²/|r|².
 */
function paceOf(...mixtures: [Mixture, Mixture, Mixture]): { stride: number; shrink: number } {
  const [a, b, c] = mixtures.map(numbersOf) as [number[], number[], number[]];
  const squared = (entry: (i: number) => number): number => sum(a.map((_, i) => entry(i) ** 2));
  const step = squared((i) => b[i]! - a[i]!);
  return {
    stride: Math.sqrt(step / squared((i) => c[i]! - 2 * b[i]! + a[i]!)) || 1,
    shrink: squared((i) => c[i]! - b[i]!) / step,
  };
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

/** No gain is taken to shrink faster than this, since a slower direction may hide behind the fast one. */
const FASTEST_SHRINK = 0.01;
/** A crawl is judged over so many cycles, because a leap gains far more than a plain step. */
const CRAWL_CYCLES = 2;

/** When to stop. Gains are in log-likelihood, over all the rows. */
export interface StoppingRule {
  /** It is at the top when less than this is left to gain. */
  tolerance: number;
  /** After so many rounds, it also stops when they gain less than `crawl` each. */
  patience: number;
  crawl: number;
}

export interface Converged extends Scored {
  /** What a round was still gaining, if it stopped short of the top. */
  lastGain: number | null;
}

/**
 * EM to convergence, sped up by SQUAREM (Varadhan and Roland, 2008): take two steps, leap along the curve that they
 * begin, and keep the leap only if the likelihood rose. What is left to gain is reckoned as a step's gain times the
 * steps still to come. It yields the mixture so far before each cycle.
 */
export function* converge(
  points: Points,
  start: Mixture,
  { tolerance, patience, crawl }: StoppingRule,
): Generator<Scored | undefined, Converged, void> {
  let rounds = 0;
  const round = (mixture: Mixture): Task<Round> => {
    rounds++;
    return emRound(points, mixture);
  };
  const gain = (from: Scored, to: Scored): number => to.logLikelihood - from.logLikelihood;
  const ending = ({ mixture, logLikelihood }: Scored, lastGain: number | null = null): Converged => ({
    mixture,
    logLikelihood,
    lastGain,
  });

  let here = yield* round(start);
  let allowed = STRIDE_GROWTH;
  let stepsToCome = STRIDE_GROWTH;
  const cycles: { from: Scored; rounds: number }[] = [];
  for (;;) {
    const earlier = cycles.at(-CRAWL_CYCLES);
    const pace = earlier ? gain(earlier.from, here) / (rounds - earlier.rounds) : Infinity;
    if ((rounds >= patience && pace < crawl) || cycles.length === MAX_CYCLES) return ending(here, pace);
    cycles.push({ from: here, rounds });
    yield here;

    const second = yield* round(here.next);
    const { stride: wanted, shrink } = paceOf(here.mixture, second.mixture, second.next);
    stepsToCome = clamp(wanted, stepsToCome, MAX_CYCLES);
    const nextGain = gain(here, second) * (wanted < WORTH_A_LEAP ? clamp(shrink, FASTEST_SHRINK, 1) : 1);
    if (!(nextGain * stepsToCome > tolerance)) return ending(gain(here, second) > 0 ? second : here);

    const stride = Math.min(allowed, wanted);
    const leap = extrapolate(here.mixture, second.mixture, second.next, stride);
    here = second;
    if (stride < WORTH_A_LEAP) continue;
    const isValid = leap.every(({ weight }) => weight >= 0) && flatness(leap) <= flatness(second.next);
    const leapt = isValid && (yield* round(leap));
    // One plain step after the leap mends what it overshot.
    const landed = leapt && (yield* round(leapt.next));
    if (landed && gain(second, landed) >= 0) {
      if (gain(leapt, landed) * stepsToCome < tolerance) return ending(landed);
      if (stride === allowed) allowed *= STRIDE_GROWTH;
      here = landed;
    } else allowed = Math.max(2, stride / STRIDE_GROWTH);
  }
}
