import { times } from '../arrays';
import type { Distribution } from '../distributions/distribution';
import { inverseGamma } from '../distributions/inverseGamma';
import { studentT } from '../distributions/studentT';
import { solveIncreasing } from '../special/solve';

/**
 * A belief about both of a Gaussian's parameters:
 * σ² ~ InverseGamma(shape, scale), and given σ², μ ~ N(mean, σ² / strength).
 */
export interface NormalInverseGamma {
  readonly mean: number;
  readonly strength: number;
  readonly shape: number;
  readonly scale: number;
}

/** All that such a belief needs of the data. `squares` is Σ(x − x̄)². */
export interface SampleSummary {
  readonly n: number;
  readonly mean: number;
  readonly squares: number;
}

/**
 * The conjugate update. The mean is a weighted average, and each point adds 1 to the strength and ½ to
 * the shape. The scale gains half the data's squares, and half of κ₀N / (κ₀ + N) · (x̄ − μ₀)² for the
 * surprise of their average.
 */
export function afterSample(
  prior: NormalInverseGamma,
  { n, mean, squares }: SampleSummary,
): NormalInverseGamma {
  const strength = prior.strength + n;
  const surprise = ((prior.strength * n) / strength) * (mean - prior.mean) ** 2;
  return {
    mean: (prior.strength / strength) * prior.mean + (n / strength) * mean,
    strength,
    shape: prior.shape + n / 2,
    scale: prior.scale + (squares + surprise) / 2,
  };
}

/** With σ² integrated out, μ is Student's t with 2a degrees of freedom and scale √(b / aκ). */
export function meanMarginal({ mean, strength, shape, scale }: NormalInverseGamma): Distribution {
  return studentT(2 * shape, mean, Math.sqrt(scale / shape / strength));
}

/** With μ integrated out, σ² is inverse-gamma with shape a and scale b. */
export function varianceMarginal({ shape, scale }: NormalInverseGamma): Distribution {
  return inverseGamma(shape, scale);
}

/** The next point is μ plus noise: the same t, with scale √(b (κ + 1) / aκ). */
export function nextPoint({ mean, strength, shape, scale }: NormalInverseGamma): Distribution {
  return studentT(2 * shape, mean, Math.sqrt((scale / shape) * (1 + 1 / strength)));
}

/**
 * The classical interval for μ is the equal-tailed one of x̄ + t(N − 1) · s / √N.
 * It needs two points that differ.
 */
export function classicalT({ n, mean, squares }: SampleSummary): Distribution | null {
  return n > 1 && squares > 0 ? studentT(n - 1, mean, Math.sqrt(squares / (n - 1) / n)) : null;
}

/** The σ at which the joint density of μ and σ peaks: √(b / (a + 1)). */
export function peakSigma({ shape, scale }: NormalInverseGamma): number {
  return Math.sqrt(scale / (shape + 1));
}

const CONTOUR_STEPS = 40;

/**
 * The closed curve of points (μ, σ) at which the joint density is `share` of its peak.
 * With t = log(σ̂² / σ²), the log density lies (a + 1)(eᵗ − 1 − t) + κ(μ − m)² / 2σ² below the peak.
 * The first term alone fixes the top and the bottom of the curve; between them,
 * the second gives its half-width.
 */
export function jointContour(belief: NormalInverseGamma, share: number): [number, number][] {
  const depth = -Math.log(share);
  const fall = (t: number): number => (belief.shape + 1) * (Math.expm1(t) - t);
  const endOn = (side: 1 | -1): number =>
    side *
    solveIncreasing(
      (t) => ({ value: fall(side * t) - depth, slope: side * (belief.shape + 1) * Math.expm1(side * t) }),
      Math.sqrt((2 * depth) / (belief.shape + 1)),
      0,
      depth + 2,
    );
  const [top, bottom] = [endOn(-1), endOn(1)];
  return times(2 * CONTOUR_STEPS + 1, (step) => {
    const angle = (Math.PI * step) / CONTOUR_STEPS;
    const t = (top + bottom + (top - bottom) * Math.cos(angle)) / 2;
    const sigma = peakSigma(belief) * Math.exp(-t / 2);
    const half = sigma * Math.sqrt((2 * Math.max(0, depth - fall(t))) / belief.strength);
    return [belief.mean + (step < CONTOUR_STEPS ? half : -half), sigma];
  });
}
