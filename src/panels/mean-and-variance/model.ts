import {
  afterSample,
  classicalT,
  jointContour,
  meanMarginal,
  nextPoint,
  peakSigma,
  varianceMarginal,
  type NormalInverseGamma,
  type SampleSummary,
} from '../../math/bayes/normalInverseGamma';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { gaussian } from '../../math/distributions/gaussian';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf } from '../../scenario/data';
import type { Point } from '../../ui/chart/axis';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** The contours' heights, as shares of the peak's. */
const HEIGHTS = [0.02, 0.15, 0.6];

/** A distribution and its equal-tailed interval. */
export interface Marginal {
  distribution: Distribution;
  interval: Interval;
}

export interface Model {
  sample: SampleSummary;
  /** The standard deviation that divides by N − 1. */
  sampleSd: number | null;
  prior: NormalInverseGamma;
  posterior: NormalInverseGamma;
  /** The scale of μ's t distribution, which unlike its standard deviation is always finite. */
  meanScale: number;
  /** The same for the next point. */
  nextScale: number;
  /** Most of the posterior's scale for σ² comes from the distance between the prior mean and the average. */
  isPriorFar: boolean;
  /**
   * Points are (μ, σ). The posterior's contours run from the outside in,
   * and the prior's is at the middle height.
   */
  peak: Point;
  contours: Point[][];
  priorContour: Point[];
  /** The maximum likelihood estimates. */
  mle: Point | null;
  logDensityOfSigma: (sigma: number) => number;
  mean: Marginal;
  variance: Marginal;
  next: Marginal;
  classical: Interval | null;
  /** The Gaussian that maximum likelihood fits. */
  plugIn: Distribution | null;
  /** Our interval for μ and the classical one, had there been n points with the same average and spread. */
  intervalsAt: (n: number) => { ours: Interval; classical: Interval | null };
}

/** A distant prior mean is pointed out once it doubles the noise. */
const FAR = 4;

export type Props = PanelProps<Inputs, Model>;

function summaryOf({ data, 'sample-size': n, 'sample-mean': mean, 'sample-sd': sd }: Values): SampleSummary {
  if (n !== null) return { n, mean: mean!, squares: Math.max(0, n - 1) * sd! ** 2 };
  const moments = momentsOf(columnOf(data));
  return { n: moments.n, mean: moments.mean, squares: moments.squares };
}

export function model(values: Values): Model {
  const { level, shape, scale } = values;
  const sample = summaryOf(values);
  const { n, squares } = sample;
  const prior = { mean: values['prior-mean'], strength: values['prior-strength'], shape, scale };
  const posterior = afterSample(prior, sample);
  const withInterval = (distribution: Distribution): Marginal => ({
    distribution,
    interval: equalTailedInterval(distribution, level),
  });
  const classicalOf = (summary: SampleSummary): Interval | null => {
    const t = classicalT(summary);
    return t && equalTailedInterval(t, level);
  };
  const meanScale = Math.sqrt(posterior.scale / posterior.shape / posterior.strength);
  const variance = varianceMarginal(posterior);
  const mle: Point | null = squares / n > 0 ? [sample.mean, Math.sqrt(squares / n)] : null;
  return {
    sample,
    sampleSd: n > 1 ? Math.sqrt(squares / (n - 1)) : null,
    prior,
    posterior,
    meanScale,
    nextScale: meanScale * Math.sqrt(posterior.strength + 1),
    isPriorFar: posterior.scale > FAR * (scale + squares / 2),
    peak: [posterior.mean, peakSigma(posterior)],
    contours: HEIGHTS.map((share) => jointContour(posterior, share)),
    priorContour: jointContour(prior, HEIGHTS[1]!),
    mle,
    // The density of σ is that of σ², times the slope 2σ.
    logDensityOfSigma: (sigma) =>
      sigma > 0 ? variance.logDensity(sigma ** 2) + Math.log(2 * sigma) : -Infinity,
    mean: withInterval(meanMarginal(posterior)),
    variance: withInterval(variance),
    next: withInterval(nextPoint(posterior)),
    classical: classicalOf(sample),
    plugIn: mle && gaussian(...mle),
    intervalsAt: (size) => {
      const grown = { n: size, mean: sample.mean, squares: (squares * (size - 1)) / (n - 1) };
      return {
        ours: equalTailedInterval(meanMarginal(afterSample(prior, grown)), level),
        classical: classicalOf(grown),
      };
    },
  };
}
