import { clamp, times } from '../arrays';
import { continuous, swapTails } from '../distributions/define';
import { density, type Distribution, type Tails } from '../distributions/distribution';
import { gaussian } from '../distributions/gaussian';
import { logistic, softplus } from '../special/logistic';
import { logHumpIntegral, logIntegral } from '../special/quadrature';
import { solveIncreasing } from '../special/solve';
import type { ConjugateLine, Hump, Pairs, Parameters } from './conjugateLine';

// The difference θ₁ − θ₂ of two independent Betas or Gammas.
// It has no closed form, so each value is an integral over θ₂.

/** Tolerances of the quadrature. Its true errors are thousands of times smaller. */
const FOR_TAILS = 1e-7;
const FOR_QUANTILES_OF_BELLS = 1e-5;
const FOR_DENSITY = 1e-2;

/** A density this far down in logs is below every double. */
const UNDERFLOW = 750;

/** A place for the quadrature to cut, and how near another cut must be to do in its stead. */
type Landmark = readonly [at: number, slack: number];

interface Group extends Hump {
  landmarks: Landmark[];
}

/** The peak, and places either side of it at distances that triple until the density underflows. */
function withLandmarks(hump: Hump): Group {
  const step = 3 * Math.min(1, hump.width);
  const landmarks: Landmark[] = [[hump.peak, step / 2]];
  for (const side of [-1, 1])
    for (let distance = step; ; distance *= 3) {
      landmarks.push([hump.peak + side * distance, distance / 2.5]);
      if (hump.logDensity(hump.peak + side * distance) < -UNDERFLOW) break;
    }
  return { ...hump, landmarks };
}

/** Both groups' landmarks on the line of pairs, in order, less any that is within its slack of the last. */
function cutsFor(pairs: Pairs, first: Group, second: Group): number[] {
  const { lastSecond } = pairs;
  const landmarks: Landmark[] = [
    ...first.landmarks.map(([t, slack]): Landmark => [pairs.whereFirst(t), slack]),
    ...second.landmarks.map(([t, slack]): Landmark => [pairs.whereSecond(t), slack]),
    // What θ₂ has just short of its last value is stretched over the rest of the line.
    ...(lastSecond === null ? [] : [0, 9, 27, 60].map((beyond): Landmark => [lastSecond + beyond, 1])),
  ];
  const cuts: number[] = [];
  for (const [u, slack] of landmarks.filter(([at]) => Number.isFinite(at)).sort((a, b) => a[0] - b[0]))
    if (cuts.length === 0 || u - cuts.at(-1)! > slack) cuts.push(u);
  return cuts;
}

/**
 * A hump this narrow on its line is close to a bell, and its density meets the ends of its support smoothly.
 */
const BELL_WIDTH = 0.4;

/**
 * The density of the difference of two bells, by the trapezoid rule on about 15 fixed values of the narrower.
 * It is good to three digits, and twenty times quicker than adapting, which lets a curve follow a drag.
 */
function bellLogDensity(line: ConjugateLine, first: Hump, second: Hump): (d: number) => number {
  const isSecondNarrower = second.distribution.variance! < first.distribution.variance!;
  const [narrow, wide, sign] = isSecondNarrower ? [second, first, 1] : [first, second, -1];
  const step = 0.8 * narrow.width;
  const nodes = times(21, (i) => narrow.peak + (i - 10) * step)
    .map((t) => ({ at: line.valueAt(t), weight: step * Math.exp(narrow.logDensity(t)) }))
    .filter(({ weight }) => weight > 1e-8);
  return (d) =>
    Math.log(
      nodes.reduce((total, { at, weight }) => total + weight * density(wide.distribution, at + sign * d), 0),
    );
}

interface RightHalf {
  areBells: boolean;
  tail(d: number, side: keyof Tails, tolerance: number): number;
  logDensity(d: number): number;
}

/**
 * For d ≥ 0: P(θ₁ − θ₂ > d) = ∫ p₂(θ) P(θ₁ > θ + d) dθ, the other tail likewise,
 * and the density ∫ p₂(θ) p₁(θ + d) dθ.
 */
function rightHalf(line: ConjugateLine, first: Group, second: Group): RightHalf {
  const integrand = (pairs: Pairs, logOfFirst: (t: number) => number) => (u: number) =>
    second.logDensity(pairs.second(u)) + pairs.logSlope(u) + logOfFirst(pairs.first(u));
  const logDensity = (d: number): number => {
    const pairs = line.pairs(d);
    const logF = integrand(pairs, (t) => first.logDensity(t) - line.logStretch(t));
    // No hump is narrower on the line of pairs than on its own.
    const step = 0.8 * Math.min(1, first.width, second.width);
    const starts = [pairs.whereFirst(first.peak), pairs.whereSecond(second.peak), 0].filter(Number.isFinite);
    return (
      logHumpIntegral(logF, starts, step) ?? logIntegral(logF, cutsFor(pairs, first, second), FOR_DENSITY)
    );
  };
  const areBells = Math.max(first.width, second.width) < BELL_WIDTH;
  return {
    areBells,
    tail(d, side, tolerance) {
      const pairs = line.pairs(d);
      const logF = integrand(pairs, (t) => first.logTail(t, side));
      const paired = Math.exp(logIntegral(logF, cutsFor(pairs, first, second), tolerance));
      return side === 'below' && pairs.lastSecond !== null
        ? paired + Math.exp(second.logTail(pairs.lastSecond, 'above'))
        : paired;
    },
    logDensity: areBells ? bellLogDensity(line, first, second) : logDensity,
  };
}

/** Both tails. The smaller is integrated, so that it keeps its digits. */
function tailsOf(half: RightHalf, d: number, mean: number): Tails {
  const from = (side: keyof Tails): Tails => {
    const tail = half.tail(d, side, FOR_TAILS);
    return side === 'below' ? { below: tail, above: 1 - tail } : { below: 1 - tail, above: tail };
  };
  const [likelySmaller, other] = d < mean ? (['below', 'above'] as const) : (['above', 'below'] as const);
  const tails = from(likelySmaller);
  return tails[likelySmaller] < 0.9 ? tails : from(other);
}

/**
 * The d > 0 with `tail` on one side, by Newton's method in s, where d = unit · softplus(s):
 * linear, but a logarithm near 0.
 */
function solveTail(
  half: RightHalf,
  side: keyof Tails,
  tail: number,
  { guess, limit, unit }: { guess: number; limit: number; unit: number },
): number {
  let lastStep: number | undefined;
  const root = solveIncreasing(
    (s) => {
      // A step from so near lands within about 10⁻⁷ of the tail, and is not checked by another integral.
      if (s === lastStep) return { value: 0, slope: 1 };
      const d = unit * softplus(s);
      const found = half.tail(d, side, half.areBells ? FOR_QUANTILES_OF_BELLS : FOR_TAILS);
      const miss = Math.log(found / tail) * (side === 'below' ? 1 : -1);
      const slope = (Math.exp(half.logDensity(d)) * unit * logistic(s)) / found;
      if (Math.abs(miss) < 2e-4 && Math.abs(miss / slope) * logistic(s) < 1e-3 * Math.min(1000, softplus(s)))
        lastStep = s - miss / slope;
      return { value: Math.abs(miss) < 1e-8 ? 0 : miss, slope };
    },
    Math.min(Math.max(1, guess / unit), (limit / unit) * (1 - 1e-9)),
    -640,
    limit / unit,
  );
  return unit * softplus(root);
}

/**
 * The distribution of θ₁ − θ₂.
 * Its density is good to about three digits, which is for drawing, and its mode is not sought.
 */
export function difference(line: ConjugateLine, ofFirst: Parameters, ofSecond: Parameters): Distribution {
  const [first, second] = [withLandmarks(line.hump(ofFirst)), withLandmarks(line.hump(ofSecond))];
  const [right, left] = [rightHalf(line, first, second), rightHalf(line, second, first)];
  const greatest = first.distribution.support[1];
  const mean = line.meanGap(ofFirst, ofSecond);
  const variance = first.distribution.variance! + second.distribution.variance!;
  const sd = Math.sqrt(variance);
  const atZero = tailsOf(right, 0, mean);

  /** The point with `tail` above it, of the difference (1) or of its mirror image (−1). */
  const upperQuantile = (tail: number, sign: 1 | -1): number => {
    const [near, far, aboveZero] = sign > 0 ? [right, left, atZero.above] : [left, right, atZero.below];
    // A Gaussian's tail can pass the end of the support, from where Newton's method would crawl back.
    const [least, most] = [-greatest, greatest].map((end) => sign * mean + 0.9 * (end - sign * mean));
    const guess = clamp(gaussian(sign * mean, sd).upperQuantile(tail), least!, most!);
    // By Chebyshev's inequality, it lies within this of 0.
    const bounds = { limit: Math.min(greatest, Math.abs(mean) + sd / Math.sqrt(tail)), unit: sd / 1000 };
    return aboveZero > tail
      ? solveTail(near, 'above', tail, { ...bounds, guess })
      : -solveTail(far, 'below', tail, { ...bounds, guess: -guess });
  };
  return continuous({
    support: [-greatest, greatest],
    mean,
    variance,
    mode: null,
    // At 0 and at ±1 there may be a pole, so the density is taken a hair away.
    logDensity: (d) =>
      (d < 0 ? left : right).logDensity(Math.min(Math.abs(d) || sd * 1e-9, greatest * (1 - 1e-12))),
    tails: (d) => (d === 0 ? atZero : d > 0 ? tailsOf(right, d, mean) : swapTails(tailsOf(left, -d, -mean))),
    quantile: (below) => -upperQuantile(below, -1),
    upperQuantile: (above) => upperQuantile(above, 1),
  });
}
