import { memoOfLatest } from '../../math/memo';
import {
  posteriorAt,
  logJoint,
  overall,
  sampleOf,
  type Gaussian,
  type MixtureSample,
} from '../../math/mixture/gaussians';
import { pureShade } from '../../math/mixture/shades';
import type { Values } from './inputs';
import { listedGaussians } from './listed';

interface Drawn {
  sample: MixtureSample;
  shades: Uint16Array;
  counts: number[];
  logLikelihood: number;
}

/** Bayes' rule at the probe. */
export interface Probed {
  at: number[];
  /** Each component's weight times its density. */
  joints: number[];
  density: number;
  responsibilities: number[] | null;
}

export function probeAt(gaussians: readonly Gaussian[], at: number[]): Probed {
  const { logDensity, responsibilities } = posteriorAt(gaussians, at);
  const joints = gaussians.map((gaussian) => Math.exp(logJoint(gaussian, at)));
  return { at, joints, density: Math.exp(logDensity), responsibilities };
}

/** The hand-built mixture and its sample. */
export interface Built extends Drawn {
  gaussians: Gaussian[];
  /** The index of the component that the sliders move. */
  selected: number;
  overall: Gaussian;
  overallVariance: number;
  probe: Probed;
}

function draw(gaussians: readonly Gaussian[], draws: number, seed: number): Drawn {
  const sample = sampleOf(gaussians, draws, seed);
  const counts = gaussians.map(() => 0);
  let logLikelihood = 0;
  sample.sources.forEach((source, row) => {
    counts[source]!++;
    logLikelihood += posteriorAt(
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
  const gaussians = listedGaussians(values, size);
  const { draws, seed } = values;
  const drawn = latestDraw(values.weights, JSON.stringify([gaussians, draws, seed]), () =>
    draw(gaussians, draws, seed),
  );

  const whole = overall(gaussians);
  return {
    gaussians,
    selected: Math.min(values.component, gaussians.length) - 1,
    overall: whole,
    overallVariance: whole.sd[0]! ** 2,
    ...drawn,
    probe: probeAt(gaussians, [values.probe, values['probe-2']].slice(0, size)),
  };
}
