import { beta } from '../distributions/beta';
import type { Distribution } from '../distributions/distribution';
import { gamma } from '../distributions/gamma';
import { LOG_ODDS_LIMIT, logKernelPeak, logOddsLogDensity, logOddsLogTail } from '../special/incompleteBeta';
import { logGammaKernelPeak, logGammaTails } from '../special/incompleteGamma';
import { logistic, softplus } from '../special/logistic';
import { deviance, logGamma } from '../special/stirling';

// A proportion θ is followed on the line t = log(θ / (1 − θ)), and a rate on t = log θ. There, every Beta
// and Gamma density is one smooth hump with no pole, and values such as e^−5000, which a shape of 0.001
// makes likely, can be held.

/** A Beta's two shapes, or a Gamma's shape and rate. Data adds to them. */
export type Parameters = readonly [number, number];

export interface Hump {
  readonly distribution: Distribution;
  /** The mean is the first parameter over this. */
  readonly strength: number;
  /** Where the density of t is highest, and the standard deviation that its curvature there suggests. */
  readonly peak: number;
  readonly width: number;
  logDensity(t: number): number;
  logTail(t: number, side: 'below' | 'above'): number;
}

/** The pairs θ₁ = θ₂ + d for one d ≥ 0, laid along a line u that puts the ends of the support at infinity. */
export interface Pairs {
  /** t₁ and t₂ at u, and their inverses, which are NaN for a t that has no partner. */
  first(u: number): number;
  second(u: number): number;
  whereFirst(t: number): number;
  whereSecond(t: number): number;
  /** log dt₂/du. */
  logSlope(u: number): number;
  /** The t₂ beyond which θ₂ + d is outside the support, if there is one. */
  readonly lastSecond: number | null;
}

export interface ConjugateLine {
  hump(parameters: Parameters): Hump;
  pairs(d: number): Pairs;
  /** θ at t, and log dθ/dt. */
  valueAt(t: number): number;
  logStretch(t: number): number;
  /** The first mean less the second, with no digits lost where both are near an end. */
  meanGap(first: Parameters, second: Parameters): number;
}

export const PROPORTIONS: ConjugateLine = {
  hump([a, b]) {
    const top = logKernelPeak(a, b);
    const logDensity = (t: number): number => {
      if (Math.abs(t) >= LOG_ODDS_LIMIT) return logOddsLogDensity(t, a, b);
      const odds = Math.exp(t);
      return top - deviance(a, a + b, odds / (1 + odds)) - deviance(b, a + b, 1 / (1 + odds));
    };
    return {
      distribution: beta(a, b),
      strength: a + b,
      peak: Math.log(a / b),
      width: Math.sqrt(1 / a + 1 / b),
      logDensity,
      logTail: (t, side) =>
        side === 'below' ? logOddsLogTail(t, a, b, logDensity(t)) : logOddsLogTail(-t, b, a, logDensity(t)),
    };
  },
  // θ₂ = (1 − d) · logistic(u).
  pairs(d) {
    const [logGap, logRest] = [Math.log(d), Math.log1p(-d)];
    return {
      first: (u) => u - logRest + softplus(logGap - u),
      second: (u) => u + logRest - softplus(logGap + u),
      whereFirst: (t) => t + Math.log1p(-Math.exp(logGap + softplus(-t))),
      whereSecond: (t) => t - Math.log1p(-Math.exp(logGap + softplus(t))),
      logSlope: (u) => -softplus(logGap + u),
      lastSecond: d > 0 ? logRest - logGap : null,
    };
  },
  valueAt: logistic,
  logStretch: (t) => Math.abs(t) - 2 * softplus(Math.abs(t)),
  meanGap: ([a, b], [c, d]) => (a * d - b * c) / ((a + b) * (c + d)),
};

/** Beyond this, eᵗ leaves the range of a double. */
const LOG_LIMIT = 650;

export const RATES: ConjugateLine = {
  hump([shape, rate]) {
    const top = logGammaKernelPeak(shape);
    const logDensity = (t: number): number =>
      t < -LOG_LIMIT
        ? shape * (t + Math.log(rate)) - logGamma(shape)
        : top - deviance(shape, rate, Math.exp(Math.min(t, LOG_LIMIT)));
    return {
      distribution: gamma(shape, rate),
      strength: rate,
      peak: Math.log(shape / rate),
      width: Math.sqrt(1 / shape),
      logDensity,
      logTail(t, side) {
        if (t >= -LOG_LIMIT) return logGammaTails(shape, t > 300 ? Infinity : rate * Math.exp(t))[side];
        const logBelow = logDensity(t) - Math.log(shape);
        return side === 'below' ? logBelow : Math.log1p(-Math.exp(logBelow));
      },
    };
  },
  // θ₂ = eᵘ.
  pairs(d) {
    const logGap = Math.log(d);
    return {
      first: (u) => u + softplus(logGap - u),
      second: (u) => u,
      whereFirst: (t) => t + Math.log1p(-Math.exp(logGap - t)),
      whereSecond: (t) => t,
      logSlope: () => 0,
      lastSecond: null,
    };
  },
  valueAt: Math.exp,
  logStretch: (t) => t,
  meanGap: ([a, b], [c, d]) => (a * d - b * c) / (b * d),
};
