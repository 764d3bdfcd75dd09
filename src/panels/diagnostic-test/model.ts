import { ratio, sum } from '../../math/arrays';
import { jointWith, likelihoodOf, posteriorAfter, type Pair } from '../../math/bayes/diagnosis';
import type { PanelProps } from '../panel';
import { crowdOf, type Crowd, type Share } from './crowd';
import type { Inputs, Values } from './inputs';
import { termsOf, type Terms } from './terms';

/** What follows from some results. Each pair is over H: healthy, then infected. */
export interface Evidence {
  joint: Pair;
  marginal: number;
  posterior: Pair | null;
  posteriorAt: (prevalence: number) => Pair | null;
}

/** One row of the joint table: a single test with one result. */
export interface SingleTest extends Evidence {
  likelihood: Pair;
  likelihoodRatio: number | null;
}

/** One test of several, with the belief that it starts from and the one that it leaves. */
export interface Update {
  y: number;
  prior: Pair | null;
  posterior: Pair | null;
}

/** The row or column of the joint table that is conditioned on. */
export interface Slice {
  of: 'Y' | 'H';
  at: number;
  cells: Pair;
  total: number;
  rescaled: Pair | null;
}

export interface Model {
  prior: Pair;
  outcomes: Pair<SingleTest>;
  /** After all of your results. */
  yours: Evidence;
  updates: Update[];
  odds: { prior: number; posterior: number | null };
  slice: Slice;
  crowd: Crowd;
  terms: Terms;
}

export type Props = PanelProps<Inputs, Model>;

function evidenceOf(values: Values, results: readonly number[]): Evidence {
  const joint = jointWith(values.prevalence, values, results);
  const posteriorAt = posteriorAfter(values, results);
  return { joint, marginal: sum(joint), posterior: posteriorAt(values.prevalence), posteriorAt };
}

function singleTest(values: Values, y: number): SingleTest {
  const likelihood = likelihoodOf(values, y);
  return { ...evidenceOf(values, [y]), likelihood, likelihoodRatio: ratio(likelihood[1], likelihood[0]) };
}

function sliceOf({ given, results }: Values, prior: Pair, outcomes: Pair<SingleTest>): Slice {
  if (given === 'result') {
    const y = results[0] ?? 1;
    const { joint, marginal, posterior } = outcomes[y]!;
    return { of: 'Y', at: y, cells: joint, total: marginal, rescaled: posterior };
  }
  const h = given === 'infected' ? 1 : 0;
  const [negative, positive] = outcomes;
  return {
    of: 'H',
    at: h,
    cells: [negative.joint[h], positive.joint[h]],
    total: prior[h],
    rescaled: prior[h] > 0 ? [negative.likelihood[h], positive.likelihood[h]] : null,
  };
}

/**
 * One test sorts people into positive and negative.
 * Several sort them into those with your results, and the rest.
 */
function sharesOf(values: Values, outcomes: Pair<SingleTest>, yours: Evidence): Share[] {
  const { results, prevalence } = values;
  if (results.length <= 1)
    return [1, 0].map((y) => ({ results: [y], isYours: y === results[0], joint: outcomes[y]!.joint }));
  // Added up by the first test that differs from yours.
  // Subtracting yours from the prior would lose a small rest.
  const partings = results.map((y, i) => jointWith(prevalence, values, [...results.slice(0, i), 1 - y]));
  const rest = (h: 0 | 1): number => sum(partings.map((joint) => joint[h]));
  return [
    { results, isYours: true, joint: yours.joint },
    { results: null, isYours: false, joint: [rest(0), rest(1)] },
  ];
}

export function model(values: Values): Model {
  const { prevalence, results } = values;
  const prior: Pair = [1 - prevalence, prevalence];
  const outcomes = [singleTest(values, 0), singleTest(values, 1)] as const;
  const yours = evidenceOf(values, results);
  const beliefs = [
    prior,
    ...results.map((_, i) => posteriorAfter(values, results.slice(0, i + 1))(prevalence)),
  ];
  return {
    prior,
    outcomes,
    yours,
    updates: results.map((y, i) => ({ y, prior: beliefs[i] ?? null, posterior: beliefs[i + 1] ?? null })),
    odds: {
      prior: prior[1] / prior[0],
      posterior: yours.posterior && yours.posterior[1] / yours.posterior[0],
    },
    slice: sliceOf(values, prior, outcomes),
    crowd: crowdOf(sharesOf(values, outcomes, yours)),
    terms: termsOf(values),
  };
}
