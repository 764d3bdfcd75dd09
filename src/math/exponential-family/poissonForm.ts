import { poisson } from '../distributions/poisson';
import { logGamma } from '../special/stirling';
import type { NaturalForm } from './naturalForm';

/** log h(x) = −log x!. */
export function poissonLogBase(x: number): number {
  return x < 2 ? 0 : -logGamma(x + 1);
}

/** T = x and η = log λ, so A = exp η is its own slope and curvature. */
export function poissonForm(rate: number): NaturalForm {
  return {
    distribution: poisson(rate),
    logBase: poissonLogBase,
    logPartition: rate,
    parameters: [
      {
        eta: Math.log(rate),
        mean: rate,
        variance: rate,
        bend: [-1.5, 2.5],
        logPartitionAt: Math.exp,
        slopeAt: Math.exp,
        etaWithSlope: (slope) => (slope > 0 ? Math.log(slope) : null),
      },
    ],
  };
}
