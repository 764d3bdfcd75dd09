import { softmax } from '../special/logistic';
import { normalized, ONE, power, product, total, type Weight } from './weight';

/** A row for each hypothesis h, and a column for each outcome y. */
export type Matrix = readonly (readonly Weight[])[];

/** Something that can be observed again and again, independently given the hypothesis. */
export interface ObservedClue {
  /** p(y | h). */
  readonly likelihood: Matrix;
  /** Columns, counted from 0, in order. */
  readonly seen: readonly number[];
}

/** The columns of the textbook's table. */
export interface BayesUpdate {
  readonly likelihood: readonly Weight[];
  readonly products: readonly Weight[];
  readonly evidence: Weight;
  /** Null if what was seen is impossible. */
  readonly posterior: readonly Weight[] | null;
}

/** How often each outcome was seen. */
export function countsOf({ likelihood, seen }: ObservedClue): number[] {
  const counts = likelihood[0]!.map(() => 0);
  for (const y of seen) counts[y]!++;
  return counts;
}

/** p(seen | h) = Π_y p(y | h)^(count of y), for each h. */
export function sequenceLikelihood(clue: ObservedClue): Weight[] {
  const counts = countsOf(clue);
  return clue.likelihood.map((row) => row.map((p, y) => power(p, counts[y]!)).reduce(product));
}

/**
 * Bayes' rule, p(h | D) = p(h) p(D | h) / Σ_h p(h) p(D | h).
 * Naive Bayes takes p(D | h) as the product of each clue's.
 */
export function bayesUpdate(prior: readonly Weight[], ofEachClue: Matrix): BayesUpdate {
  const likelihood = prior.map((_, h) => ofEachClue.reduce((before, clue) => product(before, clue[h]!), ONE));
  const products = prior.map((p, h) => product(p, likelihood[h]!));
  return { likelihood, products, evidence: total(products), posterior: normalized(products) };
}

/** The product rule, p(h, y) = p(h) p(y | h). */
export function jointOf(belief: readonly Weight[], likelihood: Matrix): Weight[][] {
  return likelihood.map((row, h) => row.map((p) => product(belief[h]!, p)));
}

/** The sum rule, p(y) = Σ_h p(h, y). */
export function marginalOf(joint: Matrix): Weight[] {
  return joint[0]!.map((_, y) => total(joint.map((row) => row[y]!)));
}

/** The log likelihood of each hypothesis after this many observations. */
export interface Stage {
  readonly observations: number;
  readonly logs: readonly number[];
}

/**
 * Running sums of log p(y | h), clue after clue.
 * Past `most` observations, only evenly spaced stages and the last are kept.
 */
export function stagesOf(clues: readonly ObservedClue[], most: number): Stage[] {
  const all = clues.flatMap(({ likelihood, seen }) => seen.map((y) => ({ likelihood, y })));
  const stride = Math.ceil(all.length / most);
  const logs = clues[0]!.likelihood.map(() => 0);
  const stages = [{ observations: 0, logs: [...logs] }];
  all.forEach(({ likelihood, y }, index) => {
    likelihood.forEach((row, h) => (logs[h]! += row[y]!.log));
    if ((index + 1) % stride === 0 || index + 1 === all.length)
      stages.push({ observations: index + 1, logs: [...logs] });
  });
  return stages;
}

/** The posterior at a stage, softmax(log p(h) + log p(D | h)), or null once what was seen is impossible. */
export function beliefAt({ logs }: Stage, prior: readonly Weight[]): number[] | null {
  const logProducts = logs.map((log, h) => log + prior[h]!.log);
  return logProducts.some(Number.isFinite) ? softmax(logProducts) : null;
}
