import { gaussian } from '../distributions/gaussian';
import { LOG_TWO_PI } from '../special/stirling';
import type { NaturalForm } from './naturalForm';

/** η₁²/2η₂ − ½ log η₂, dividing before squaring so that it overflows only if its value does. */
function logPartitionOf(first: number, second: number): number {
  return second > 0 ? (first / Math.sqrt(second)) ** 2 / 2 - Math.log(second) / 2 : Infinity;
}

/** T = (x, −x²/2) and η = (μ/σ², 1/σ²). */
export function gaussianForm(mu: number, sigma: number): NaturalForm {
  const variance = sigma ** 2;
  const [first, second] = [mu / variance, 1 / variance];
  return {
    distribution: gaussian(mu, sigma),
    logBase: () => -LOG_TWO_PI / 2,
    logPartition: (mu / sigma) ** 2 / 2 + Math.log(sigma),
    parameters: [
      {
        eta: first,
        mean: mu,
        variance,
        bend: [-3 / sigma, 3 / sigma],
        isParabola: true,
        logPartitionAt: (eta) => logPartitionOf(eta, second),
        slopeAt: (eta) => eta / second,
        etaWithSlope: (slope) => slope * second,
      },
      {
        eta: second,
        mean: -(variance + mu ** 2) / 2,
        variance: variance * (variance / 2 + mu ** 2),
        bend: 'positive',
        logPartitionAt: (eta) => logPartitionOf(first, eta),
        slopeAt: (eta) => (eta > 0 ? -(1 / eta + (first / eta) ** 2) / 2 : -Infinity),
        // The positive root of 2·slope·η² + η + η₁² = 0.
        etaWithSlope: (slope) => {
          const center = -1 / (4 * slope);
          return slope < 0 ? center + Math.hypot(center, first / Math.sqrt(-2 * slope)) : null;
        },
      },
    ],
  };
}
