import { times } from '../../math/arrays';
import { bivariateSampler, radiusSquaredFor, type Pair } from '../../math/gaussian/bivariate';
import { conditionalGaussian, type ConditionalGaussian } from '../../math/gaussian/conditional';
import type { Eigen, Matrix } from '../../math/gaussian/eigen';
import { memoOfLatest } from '../../math/memo';
import { momentsOf } from '../../math/summaries/moments';
import { multivariateFit, type MultivariateFit } from '../../math/gaussian/multivariateFit';
import {
  alongAxes,
  densityAt,
  givenGaussian,
  mahalanobisSquared,
  offsetOf,
  type PlaneGaussian,
} from '../../math/gaussian/planeGaussian';
import { seededRandom } from '../../math/random/random';
import { NO_DATA, rowCount, type Data } from '../../scenario/data';
import { withoutNoise } from '../../ui/format';
import { columnName } from '../../ui/wording';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** The Gaussian, whether it was shaped by hand or fitted, and the points that go with it. */
interface GaussianAndPoints {
  /** Over all columns. */
  whole: { mean: readonly number[]; covariance: Matrix; eigen: Eigen };
  /** The two plotted columns, counted from 0, and their Gaussian. */
  pair: Pair;
  plane: PlaneGaussian;
  /** The plotted columns of the data, or the sample drawn from a hand-made Gaussian. */
  points: readonly [Float64Array, Float64Array];
  /** To the data or the sample. Null with no points. */
  fit: MultivariateFit | null;
}

export interface Model extends GaussianAndPoints {
  isFitted: boolean;
  /** One for each column. */
  names: string[];
  /** Of the two plotted columns. */
  pairNames: readonly [string, string];
  /** Across given the probe's up, and up given its across. */
  conditionals: readonly [ConditionalGaussian | null, ConditionalGaussian | null];
  /** The axis whose value the slice takes from the probe, and the axis that it runs along. */
  known: 0 | 1;
  unknown: 0 | 1;
  radiusSquared: number;
  /** Half the length and half the width of the ellipse. */
  halfAxes: Pair;
  probe: {
    at: Pair;
    /** x − μ, and y = U(x − μ). */
    offset: Pair;
    rotated: Pair;
    euclidean: number;
    euclideanSquared: number;
    /**
     * Null where the plotted pair is singular.
     * `nearer` and `farther` are the Gaussian's shares with a smaller and a larger Δ².
     */
    mahalanobis: {
      squared: number;
      distance: number;
      density: number;
      nearer: number;
      farther: number;
    } | null;
  };
}

export type Props = PanelProps<Inputs, Model>;

function eigenOf({ variances, directions }: PlaneGaussian): Eigen {
  return { values: [...variances], vectors: directions.map((direction) => [...direction]) };
}

const lastRotated = memoOfLatest<[Float64Array, Float64Array]>();

/** The plotted points along the axes of the ellipse. */
export function rotatedPoints({ fit, pair, plane, points }: GaussianAndPoints): [Float64Array, Float64Array] {
  return lastRotated(fit ?? plane, String(pair), () => alongAxes(plane, ...points));
}

/** What new data needs first. Each step takes tens of milliseconds at a million rows, and is remembered. */
export function* passesOver(data: Data): Generator {
  const source = fitted({ data, pair: [1, 2] });
  yield source;
  yield rotatedPoints(source).map(momentsOf);
}

function fitted({ data: { columns }, pair }: Pick<Values, 'data' | 'pair'>): GaussianAndPoints {
  const fit = multivariateFit(columns);
  const [i, j] = [pair[0]! - 1, pair[1]! - 1];
  // With two columns, the table of eigenvectors takes the signs that the figure draws.
  const whole = columns.length === 2 ? { ...fit, eigen: eigenOf(fit.marginal(0, 1)) } : fit;
  return { whole, pair: [i, j], plane: fit.marginal(i, j), points: [columns[i]!, columns[j]!], fit };
}

function shaped({ mu, cov, draws, seed }: Values): GaussianAndPoints {
  const plane = givenGaussian([mu[0]!, mu[1]!], { xx: cov[0]!, xy: cov[1]!, yy: cov[3]! });
  const sample = times(draws, bivariateSampler(seededRandom(seed), plane.mean, plane.covariance));
  const points = [
    new Float64Array(sample.map(([x]) => x)),
    new Float64Array(sample.map(([, y]) => y)),
  ] as const;

  return {
    whole: { mean: mu, covariance: [cov.slice(0, 2), cov.slice(2)], eigen: eigenOf(plane) },
    pair: [0, 1],
    plane,
    points,
    fit: draws > 0 ? multivariateFit(points) : null,
  };
}

const lastShaped = memoOfLatest<GaussianAndPoints>();

/** The same objects while only the probe or the level moves, so that no point is drawn or painted again. */
function shapedOnce(values: Values): GaussianAndPoints {
  return lastShaped(values.cov, String([values.mu, values.draws, values.seed]), () => shaped(values));
}

function probeOf(plane: PlaneGaussian, at: Pair): Model['probe'] {
  const [across, up] = offsetOf(plane, at);
  const offset: Pair = [withoutNoise(across, plane.sds[0]), withoutNoise(up, plane.sds[1])];
  const euclidean = Math.hypot(...offset);
  const [long, short] = alongAxes(plane, [at[0]], [at[1]]).map(
    ([y], k) => euclidean && withoutNoise(y!, Math.sqrt(plane.variances[k]!) || euclidean),
  );
  const squared = euclidean === 0 && !plane.isSingular ? 0 : mahalanobisSquared(plane, at);
  return {
    at,
    offset,
    rotated: [long!, short!],
    euclidean,
    euclideanSquared: offset[0] ** 2 + offset[1] ** 2,
    mahalanobis:
      squared === null
        ? null
        : {
            squared,
            distance: Math.sqrt(squared),
            density: densityAt(plane, squared),
            nearer: -Math.expm1(-squared / 2),
            farther: Math.exp(-squared / 2),
          },
  };
}

export function model(values: Values): Model {
  const isFitted = rowCount(values.data) > 0;
  const source = isFitted ? fitted(values) : shapedOnce(values);
  const radiusSquared = radiusSquaredFor(values.level);
  const [major, minor] = source.plane.variances;
  const names = source.whole.mean.map((_, i) => columnName(isFitted ? values.data : NO_DATA, i));
  const at: Pair = [values.probe[0]!, values.probe[1]!];
  return {
    ...source,
    isFitted,
    names,
    pairNames: [names[source.pair[0]]!, names[source.pair[1]]!],
    conditionals: [conditionalGaussian(source.plane, 0, at), conditionalGaussian(source.plane, 1, at)],
    known: values.known === 'across' ? 0 : 1,
    unknown: values.known === 'across' ? 1 : 0,
    radiusSquared,
    halfAxes: [Math.sqrt(major * radiusSquared), Math.sqrt(minor * radiusSquared)],
    probe: probeOf(source.plane, at),
  };
}
