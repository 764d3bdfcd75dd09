import {
  dividing,
  imagining,
  type Estimator,
  type Population,
  type Target,
} from '../../math/simulation/estimators';
import type { Plan } from '../../math/simulation/simulation';
import type { Values } from './inputs';

/** Each estimator's target, and its name in a sentence. */
export const KINDS: Record<Values['estimator'], { target: Target; name: string }> = {
  mean: { target: 'mean', name: 'sample mean' },
  variance: { target: 'variance', name: 'maximum-likelihood variance' },
  'variance-unbiased': { target: 'variance', name: 'corrected variance' },
  covariance: { target: 'covariance', name: 'maximum-likelihood covariance' },
  'covariance-unbiased': { target: 'covariance', name: 'corrected covariance' },
  proportion: { target: 'proportion', name: 'maximum-likelihood proportion' },
  'proportion-map': { target: 'proportion', name: 'MAP proportion' },
  'proportion-bayes': { target: 'proportion', name: 'posterior mean' },
};

/** An estimator of the same target. Those with an `id` can be chosen; the others are there for comparison. */
export interface Rival {
  id?: Values['estimator'];
  label: string;
  estimator: Estimator;
  /** How many of the points it looks at, if not all. */
  n?: number;
}

/** A value v in standard units stands for origin + unit · v. */
export interface Setup {
  population: Population;
  origin: number;
  unit: number;
  estimator: Estimator;
  rivals: Rival[];
}

function rivalsOf(population: Population, { mu, sigma, alpha, beta }: Values): Rival[] {
  const { target } = population;
  const plain = dividing(population, 0);
  if (target === 'mean') {
    return [
      { label: 'First point alone', estimator: plain, n: 1 },
      { id: 'mean', label: 'Sample mean, ÷ N', estimator: plain },
      { label: 'Shrunk to 0, ÷ (N + 1)', estimator: { added: -mu / sigma, extra: 1, pull: -mu / sigma } },
    ];
  }
  if (target === 'proportion') {
    return [
      { id: 'proportion', label: 'Maximum likelihood', estimator: plain },
      {
        id: 'proportion-map',
        label: 'Posterior mode (MAP)',
        estimator: imagining(population, alpha - 1, beta - 1),
      },
      { id: 'proportion-bayes', label: 'Posterior mean', estimator: imagining(population, alpha, beta) },
    ];
  }
  return [
    { id: `${target}-unbiased`, label: 'Corrected, ÷ (N − 1)', estimator: dividing(population, -1) },
    { id: target, label: 'ML, ÷ N', estimator: plain },
    { label: 'Shrunk, ÷ (N + 1)', estimator: dividing(population, 1) },
  ];
}

export function setupOf(values: Values): Setup {
  const { target } = KINDS[values.estimator];
  const { mu, sigma } = values;
  const { truth, origin, unit } = {
    mean: { truth: 0, origin: mu, unit: sigma },
    variance: { truth: 1, origin: 0, unit: sigma * sigma },
    covariance: { truth: values.rho, origin: 0, unit: sigma * values['sigma-y'] },
    proportion: { truth: values.p, origin: 0, unit: 1 },
  }[target];
  const population = { target, truth };
  const rivals = rivalsOf(population, values);
  const { estimator } = rivals.find(({ id }) => id === values.estimator)!;
  return { population, origin, unit, estimator, rivals };
}

/** μ, σ, the prior and the divisor only rescale the same draws, so they are no part of the worker's request. */
export function planOf(values: Values): Plan {
  const { n, runs, seed, view } = values;
  const study = view === 'bias' ? 'sweep' : view === 'consistency' ? 'paths' : null;
  return { ...setupOf(values).population, n, runs, seed, study };
}
