import { sum, times } from '../../math/arrays';
import { beta } from '../../math/distributions/beta';
import { density } from '../../math/distributions/distribution';
import { gamma } from '../../math/distributions/gamma';
import { gaussian } from '../../math/distributions/gaussian';
import { poisson } from '../../math/distributions/poisson';
import {
  bivariateSampler,
  covarianceFrom,
  ellipsePoints,
  radiusSquaredFor,
  type Covariance2,
} from '../../math/gaussian/bivariate';
import { seededRandom } from '../../math/random/random';
import { logistic, softplus } from '../../math/special/logistic';
import type { Tone } from '../../ui/tone';
import { dots, frame, inRows, lines, rectangle, type Point } from './paths';

/** How a path is painted; see `front.css`. */
type Paint = 'line' | 'thin' | 'dashed' | 'dotted' | 'area' | 'solid' | 'faint' | 'points' | 'dots' | 'holes';

export type Mark = readonly [paint: Paint, tone: Tone, path: string];

function crowd(): Mark[] {
  const people = inRows(126, 18, [14, 31], 19);
  const [infected, healthy] = [people.slice(0, 13), people.slice(13)];
  return [
    ['dots', 'infected', dots(infected)],
    ['dots', 'healthy', dots(healthy)],
    ['holes', 'healthy', dots(healthy)],
  ];
}

/** Columns as wide as their priors, and filled as high as their likelihoods. */
function mosaic(): Mark[] {
  const { bars } = frame([0, 1], 1);
  const [priors, likelihoods] = [
    [0.45, 0.35, 0.2],
    [0.75, 0.45, 0.2],
  ];
  const columns = (heights: readonly number[]): string =>
    priors
      .map((prior, i) => bars([sum(priors.slice(0, i)) + prior / 2], prior - 0.015, () => heights[i]!))
      .join('M0 0');
  return [
    ['faint', 'prior', columns([1, 1, 1])],
    ['solid', 'posterior', columns(likelihoods)],
  ];
}

function shadedRange(): Mark[] {
  const { bars } = frame([-0.5, 10.5], 0.22);
  const mass = (k: number): number => density(poisson(3.5), k);
  return [
    ['faint', 'posterior', bars([0, 1, 5, 6, 7, 8, 9, 10], 0.86, mass)],
    ['solid', 'posterior', bars([2, 3, 4], 0.86, mass)],
  ];
}

function stems(): Mark[] {
  const { at, curve } = frame([-3, 3], 0.4);
  const [model, xs] = [gaussian(0, 1), [-1.5, -0.5, 0, 0.5, 1.5]];
  return [
    ['thin', 'posterior', lines(...xs.map((x) => [at(x, 0), at(x, density(model, x))]))],
    ['line', 'posterior', curve(model)],
    ['dots', 'data', dots(xs.map((x) => at(x, 0)))],
  ];
}

/** The Bernoulli's A(η), and a tangent, whose slope is the mean. */
function tangent(): Mark[] {
  const { at, graph } = frame([-4, 3], 3.1);
  const onTangent = (eta: number): Point => at(eta, softplus(0.5) + logistic(0.5) * (eta - 0.5));
  return [
    ['line', 'ink', lines(graph(softplus))],
    ['line', 'posterior', lines([onTangent(-1), onTangent(3)])],
    ['dots', 'posterior', dots([onTangent(0.5)])],
  ];
}

/** With 5 points and σ² = 1, σ̂² is Gamma(2, 2.5), whose mean is 4/5. */
function biasedPile(): Mark[] {
  const { at, bars } = frame([0, 3], 0.95);
  const middles = times(15, (i) => 0.1 + 0.2 * i);
  const upright = (x: number): string => lines([at(x, 0), at(x, 0.95)]);
  return [
    ['faint', 'data', bars(middles, 0.17, (x) => density(gamma(2, 2.5), x))],
    ['line', 'posterior', upright(0.8)],
    ['dashed', 'ink', upright(1)],
  ];
}

function coin(): Mark[] {
  const { curve, area } = frame([0, 1], 3.2);
  return [
    ['area', 'posterior', area(beta(9, 5))],
    ['dashed', 'prior', curve(beta(2, 2))],
  ];
}

/** Independent Gammas, divided by their sum, are a draw from a Dirichlet. */
function simplex(): Mark[] {
  const random = seededRandom(1);
  const place = ([a, b, c]: readonly number[]): Point => {
    const total = a! + b! + c!;
    return [(94 * a! + 266 * b! + 180 * c!) / total, (154 * (a! + b!) + 5 * c!) / total];
  };
  const corners = times(4, (corner) => place(times(3, (k) => Number(k === corner % 3))));
  const draws = times(36, () => place([7, 5, 7].map((shape) => gamma(shape, 1).draw(random))));
  return [
    ['area', 'posterior', lines(corners)],
    ['points', 'posterior', dots(draws)],
  ];
}

function rate(): Mark[] {
  const { curve, area } = frame([0, 8], 0.45);
  return [
    ['area', 'posterior', area(gamma(8, 3))],
    ['dashed', 'prior', curve(gamma(2, 0.6))],
  ];
}

/** Precisions 1 and 3 add to 4, and weigh the means −1 and 1 into 1/2. */
function compromise(): Mark[] {
  const { curve, area } = frame([-3.4, 3], 0.8);
  return [
    ['area', 'posterior', area(gaussian(0.5, 0.5))],
    ['dashed', 'prior', curve(gaussian(-1, 1))],
    ['dotted', 'data', curve(gaussian(1, Math.sqrt(1 / 3)))],
  ];
}

/**
 * Contours of p(μ, σ) ∝ σ⁻ⁿ exp(−n(1 + μ²) / 2σ²).
 * Its log is n·drop/2 below the peak where μ² = σ²(1 + drop − 2 log σ) − 1.
 */
function meanAndSpread(): Mark[] {
  const { at } = frame([-2.2, 2.2], 2.1);
  return [0.12, 0.45, 1].map((drop) => {
    const side = times(700, (i) => 0.4 + i / 300)
      .map((sd): Point => [Math.sqrt(sd ** 2 * (1 + drop - 2 * Math.log(sd)) - 1), sd])
      .filter(([mu]) => mu >= 0);
    // Closer together toward both ends, where the contour turns.
    const kept = times(
      15,
      (i) => side[Math.round(((side.length - 1) * (1 - Math.cos((Math.PI * i) / 14))) / 2)]!,
    );
    const around = [...kept, ...kept.toReversed().map(([mu, sd]): Point => [-mu, sd]), kept[0]!];
    return ['area', 'posterior', lines(around.map(([mu, sd]) => at(mu, sd - 0.45)))];
  });
}

/** A prior of three steps, times the likelihood of 4 heads in 8. */
function drawnPrior(): Mark[] {
  const { at, bars } = frame([0, 1], 3.9);
  const [edges, heights] = [
    [0, 0.3, 0.55, 1],
    [0.4, 1.9, 0.9],
  ];
  const middles = times(20, (i) => (i + 0.5) / 20);
  const joint = (x: number): number =>
    heights[edges.findLastIndex((edge) => edge < x)]! * density(beta(5, 5), x);
  const evidence = sum(middles.map(joint)) / middles.length;
  return [
    ['faint', 'posterior', bars(middles, 0.041, (x) => joint(x) / evidence)],
    [
      'dashed',
      'prior',
      lines(heights.flatMap((y, i) => rectangle(at(edges[i]!, y), at(edges[i + 1]!, 0)).slice(1, 3))),
    ],
  ];
}

function twoGroups(): Mark[] {
  const { area } = frame([0.1, 0.9], 6.1);
  return [
    ['area', 'c3', area(beta(22, 32))],
    ['area', 'c1', area(beta(31, 23))],
  ];
}

/** Draws from a Gaussian, and the ellipse that holds 95% of it. */
function cloud(
  mean: Point,
  covariance: Covariance2,
  size: number,
  [ofModel, ofData = ofModel]: [Tone, Tone?],
): Mark[] {
  const ring = ellipsePoints(mean, covariance, radiusSquaredFor(0.95), 36);
  return [
    ['area', ofModel, `${lines(ring)}z`],
    ['points', ofData, dots(times(size, bivariateSampler(seededRandom(size), mean, covariance)))],
  ];
}

/** By panel. */
export const DRAWINGS: Readonly<Record<string, () => Mark[]>> = {
  test: crowd,
  'bayes-table': mosaic,
  distribution: shadedRange,
  gaussian: stems,
  'exponential-family': tangent,
  estimators: biasedPile,
  beta: coin,
  dirichlet: simplex,
  gamma: rate,
  'gaussian-mean': compromise,
  'mean-and-variance': meanAndSpread,
  grid: drawnPrior,
  compare: twoGroups,
  covariance: () => cloud([180, 80], covarianceFrom(52, 29, -0.75), 40, ['posterior', 'data']),
  mixture: () => [
    ...cloud([95, 112], covarianceFrom(26, 17, -0.4), 20, ['c1']),
    ...cloud([250, 55], covarianceFrom(32, 20, -0.4), 26, ['c2']),
  ],
};
