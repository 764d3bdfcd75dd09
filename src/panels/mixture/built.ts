import { sum, times } from '../../math/arrays';
import { blame, logJoint, overall, sampleOf, type Gaussian, type Sample } from '../../math/mixture/gaussians';
import type { Values } from './inputs';

/** The hand-built mixture and its sample. */
export interface Built {
  gaussians: Gaussian[];
  /** The index of the component that the sliders move. */
  selected: number;
  overall: Gaussian;
  overallVariance: number;
  sample: Sample;
  counts: number[];
  logLikelihood: number;
  probe: { at: number[]; joints: number[]; density: number; responsibilities: number[] | null };
}

export function build(values: Values): Built {
  const size = Number(values.dimensions);
  const total = sum(values.weights);
  const gaussians = values.weights.map((weight, k): Gaussian => ({
    weight: weight / total,
    mean: [values.means[k]!, values['means-2'][k]!].slice(0, size),
    sd: [values.sds[k]!, values['sds-2'][k]!].slice(0, size),
    correlation: times(size, (i) => times(size, (j) => (i === j ? 1 : values.correlations[k]!))),
    flat: 0,
  }));
  const sample = sampleOf(gaussians, values.draws, values.seed);
  const counts = gaussians.map(() => 0);
  let logLikelihood = 0;
  sample.sources.forEach((source, row) => {
    counts[source]!++;
    logLikelihood += blame(
      gaussians,
      sample.columns.map((column) => column[row]!),
    ).logDensity;
  });

  const at = [values.probe, values['probe-2']].slice(0, size);
  const { logDensity, responsibilities } = blame(gaussians, at);
  const whole = overall(gaussians);
  return {
    gaussians,
    selected: Math.min(values.component, gaussians.length) - 1,
    overall: whole,
    overallVariance: whole.sd[0]! ** 2,
    sample,
    counts,
    logLikelihood,
    probe: {
      at,
      joints: gaussians.map((gaussian) => Math.exp(logJoint(gaussian, at))),
      density: Math.exp(logDensity),
      responsibilities,
    },
  };
}
