import { exponential } from '../distributions/exponential';
import type { NaturalForm } from './naturalForm';

/** T = x and η = −λ, so A = −log(−η), with slope −1/η and curvature 1/η². */
export function exponentialForm(rate: number): NaturalForm {
  return {
    distribution: exponential(rate),
    logBase: () => 0,
    logPartition: 0 - Math.log(rate),
    parameters: [
      {
        eta: -rate,
        mean: 1 / rate,
        variance: 1 / rate ** 2,
        bend: 'negative',
        logPartitionAt: (eta) => (eta < 0 ? -Math.log(-eta) : Infinity),
        slopeAt: (eta) => (eta < 0 ? -1 / eta : Infinity),
        etaWithSlope: (slope) => (slope > 0 ? -1 / slope : null),
      },
    ],
  };
}
