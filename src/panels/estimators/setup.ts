import type { LinearEstimator } from '../../math/simulation/estimators';
import { experimentOf, type Design, type Experiment } from '../../math/simulation/experiments';
import { POPULATIONS } from '../../math/simulation/populations/list';
import type { Population } from '../../math/simulation/populations/population';
import type { Plan } from '../../math/simulation/simulation';
import { ESTIMATORS } from './estimators/list';
import type { Values } from './inputs';
import type { Rival, Target, Units } from './targets/target';

/** The chosen estimator and what it is tried on, in standard units. */
export interface Setup extends Units {
  target: Target;
  population: Population;
  experiment: Experiment;
  estimator: LinearEstimator;
  rivals: Rival[];
}

function designOf(values: Values): Design {
  const { target } = ESTIMATORS[values.estimator];
  const population = target.hasPopulation ? values.population : 'gaussian';
  return { target: target.name, population, truth: target.estimates(values).truth };
}

export function setupOf(values: Values): Setup {
  const chosen = ESTIMATORS[values.estimator];
  const { target } = chosen;
  const design = designOf(values);
  const experiment = experimentOf(design);
  const inMenu = Object.entries(ESTIMATORS)
    .filter(([, one]) => one.target === target)
    .map(([id, one]): Rival => ({
      id: id as Values['estimator'],
      label: one.label,
      estimator: one.rule(experiment, values),
    }));
  return {
    ...target.estimates(values),
    target,
    population: POPULATIONS[design.population],
    experiment,
    estimator: chosen.rule(experiment, values),
    rivals: [...inMenu, ...target.benchmarks(experiment, values)],
  };
}

const STUDIES: Partial<Record<Values['view'], Plan['study']>> = { bias: 'sweep', consistency: 'paths' };

/**
 * μ, σ, the prior and the divisor only rescale the same draws, so they are no part of the worker's request.
 */
export function planOf(values: Values): Plan {
  const { n, runs, seed, level, view } = values;
  return { ...designOf(values), n, runs, seed, level, study: STUDIES[view] ?? null };
}
