import { clamp } from '../arrays';
import { combine, squaredLength } from './combine';
import type { Mixture } from './component';
import { emRound, type Round, type Scored } from './em';
import type { Task } from '../task';
import type { Points } from './points';

/**
 * With r the first of two EM steps and v the second minus the first, the stride |r|/|v| is how many such
 * steps are still to come. A step's gain goes as its squared length, so the gains shrink by |r + v|²/|r|².
 */
function paceOf(a: Mixture, b: Mixture, c: Mixture): { stride: number; shrink: number } {
  const step = squaredLength([1, b], [-1, a]);
  return {
    stride: Math.sqrt(step / squaredLength([1, c], [-2, b], [1, a])) || 1,
    shrink: squaredLength([1, c], [-1, b]) / step,
  };
}

/** θ + 2sr + s²v, for a stride s. A stride of 1 gives the third mixture itself. */
function extrapolate(a: Mixture, b: Mixture, c: Mixture, stride: number): Mixture | null {
  return combine([(1 - stride) ** 2, a], [2 * stride * (1 - stride), b], [stride ** 2, c]);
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
 * EM to convergence, sped up by SQUAREM (Varadhan and Roland, 2008): take two steps, leap along the curve
 * that they begin, and keep the leap only if the likelihood rose. What is left to gain is reckoned as a
 * step's gain times the steps still to come. It yields the mixture so far before each cycle.
 */
export function* converge(
  points: Points,
  start: Round,
  { tolerance, patience, crawl }: StoppingRule,
): Generator<Scored | undefined, Converged, void> {
  let rounds = 1;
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

  let here = start;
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
    const { mixture: first } = here;
    here = second;
    if (stride < WORTH_A_LEAP) continue;
    const leap = extrapolate(first, second.mixture, second.next, stride);
    const leapt = leap && (yield* round(leap));
    // One plain step after the leap mends what it overshot.
    const landed = leapt && (yield* round(leapt.next));
    if (landed && gain(second, landed) >= 0) {
      if (gain(leapt, landed) * stepsToCome < tolerance) return ending(landed);
      if (stride === allowed) allowed *= STRIDE_GROWTH;
      here = landed;
    } else allowed = Math.max(2, stride / STRIDE_GROWTH);
  }
}
