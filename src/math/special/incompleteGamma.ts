import erfc from '@stdlib/math-base-special-erfc';
import { solveIncreasing } from './solve';
import { deviance, LOG_TWO_PI, stirlingRest } from './stirling';

// The regularized incomplete gamma functions P(a, x) and Q(a, x) = 1 − P(a, x), which are
// the tails of Gamma(a, 1).

/** The log of xᵃ e⁻ˣ / Γ(a) at its peak, x = a. Elsewhere it is lower by the deviance of a from x. */
export function logGammaKernelPeak(a: number): number {
  return (Math.log(a) - LOG_TWO_PI) / 2 - stirlingRest(a);
}

/** The log of xᵃ e⁻ˣ / Γ(a), which is the density of log x. */
export function logGammaKernel(a: number, x: number): number {
  return logGammaKernelPeak(a) - deviance(a, 1, x);
}

/**
 * P over the kernel: the series Σ xⁿ / (a (a + 1) ⋯ (a + n)), whose terms fall from the start if x < a + 1.
 */
function lowerSeries(a: number, x: number): number {
  let term = 1 / a;
  let total = term;
  for (let n = 1; term > 1e-17 * total; n++) {
    term *= x / (a + n);
    total += term;
  }
  return total;
}

/** The kernel over Q: Legendre's continued fraction, evaluated by Lentz's method. */
function upperFraction(a: number, x: number): number {
  let fraction = x - a + 1;
  let c = fraction;
  let d = 0;
  for (let n = 1; n < 1e4; n++) {
    const [numerator, denominator] = [n * (a - n), x - a + 2 * n + 1];
    d = 1 / (denominator + numerator * d);
    c = denominator + numerator / c;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  return fraction;
}

/**
 * The tail on x's side of a large shape, where the series and the fraction would need √a terms.
 * Temme's uniform expansion is a Gaussian tail in η, where a η² / 2 is the deviance,
 * plus a correction in powers of 1 / a.
 */
function temmeTail(a: number, x: number): number {
  const depth = deviance(a, 1, x);
  const side = x < a ? -1 : 1;
  const eta = side * Math.sqrt((2 * depth) / a);
  const inEta = (terms: number[]): number => terms.reduceRight((total, term) => total * eta + term);
  const first = inEta([-1 / 3, 1 / 12, -2 / 135, 1 / 864, 1 / 2835, -139 / 777600]);
  const second = inEta([-1 / 540, -1 / 288, 1 / 378]);
  const correction = (Math.exp(-depth) * (first + second / a)) / Math.sqrt(2 * Math.PI * a);
  return Math.max(0, erfc(Math.sqrt(depth)) / 2 + side * correction);
}

/** log P(a, x) and log Q(a, x). The tail on x's side is computed, and the other is what it leaves. */
export function logGammaTails(a: number, x: number): { below: number; above: number } {
  if (x === Infinity) return { below: 0, above: -Infinity };
  const isNearLargeShape = a > 1e4 && Math.abs(x - a) < 0.1 * a;
  const isLower = x < (isNearLargeShape ? a : a + 1);
  const near = isNearLargeShape
    ? Math.log(temmeTail(a, x))
    : logGammaKernel(a, x) + Math.log(isLower ? lowerSeries(a, x) : 1 / upperFraction(a, x));
  const far = Math.log1p(-Math.exp(near));
  return isLower ? { below: near, above: far } : { below: far, above: near };
}

/** Beyond this, x underflows or overflows a double. */
const LOG_LIMIT = 708;

/**
 * The x with probability `tail` on one side of it,
 * by Newton's method in log x, where the log of each tail is concave.
 */
export function inverseGammaTail(a: number, side: 'below' | 'above', tail: number): number {
  const sign = side === 'below' ? 1 : -1;
  const z = 0.8 * Math.sqrt(Math.max(0, -2 * Math.log(2 * tail)));
  const start =
    side === 'below' ? Math.log(a) - z / Math.sqrt(a) : Math.log(a + z * Math.sqrt(a) + (z * z) / 2);
  const logX = solveIncreasing(
    (t) => {
      const logTail = logGammaTails(a, Math.exp(t))[side];
      return {
        value: sign * (logTail - Math.log(tail)),
        slope: Math.exp(logGammaKernel(a, Math.exp(t)) - logTail),
      };
    },
    start,
    -LOG_LIMIT,
    LOG_LIMIT,
  );
  return logX < 1e-6 - LOG_LIMIT ? 0 : Math.exp(logX);
}
