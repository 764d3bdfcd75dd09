import { sum, times } from '../../math/arrays';
import { memoOfLatest } from '../../math/memo';
import { blame, logJoint, overall, sampleOf, type Gaussian, type Sample } from '../../math/mixture/gaussians';
import { pureShade } from '../../math/mixture/shades';
import type { Values } from './inputs';

interface Drawn {
  sample: Sample;
  shades: Uint16Array;
  counts: number[];
  logLikelihood: number;
}

/** The hand-built mixture and its sample. */
export interface Built extends Drawn {
  gaussians: Gaussian[];
  /** The index of the component that the sliders move. */
  selected: number;
  overall: Gaussian;
  overallVariance: number;
  probe: { at: number[]; joints: number[]; density: number; responsibilities: number[] | null };
}

function draw(gaussians: readonly Gaussian[], draws: number, seed: number): Drawn {
  const sample = sampleOf(gaussians, draws, seed);
  const counts = gaussians.map(() => 0);
  let logLikelihood = 0;
  sample.sources.forEach((source, row) => {
    counts[source]!++;
    logLikelihood += blame(
      gaussians,
      sample.columns.map((column) => column[row]!),
    ).logDensity;
  });
  return { sample, shades: new Uint16Array(sample.sources).map(pureShade), counts, logLikelihood };
}

/** Moving the probe draws and paints no new sample. */
const latestDraw = memoOfLatest<Drawn>();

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
  const { draws, seed } = values;
  const drawn = latestDraw(values.weights, JSON.stringify([gaussians, draws, seed]), () =>
    draw(gaussians, draws, seed),
  );

  const at = [values.probe, values['probe-2']].slice(0, size);
  const { logDensity, responsibilities } = blame(gaussians, at);
  const whole = overall(gaussians);
  return {
    gaussians,
    selected: Math.min(values.component, gaussians.length) - 1,
    overall: whole,
    overallVariance: whole.sd[0]! ** 2,
    ...drawn,
    probe: {
      at,
      joints: gaussians.map((gaussian) => Math.exp(logJoint(gaussian, at))),
      density: Math.exp(logDensity),
      responsibilities,
    },
  };
}
