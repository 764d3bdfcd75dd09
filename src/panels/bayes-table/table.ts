import { sum, times } from '../../math/arrays';
import { jointOf } from '../../math/bayes/bayesTable';
import { normalized, weightOf, ZERO, type Weight } from '../../math/bayes/weight';
import { CLUE_SUFFIXES, type Values } from './inputs';

// A link's flat lists, as the table that they stand for. Here everything counts from 0.

export interface Clue {
  readonly name: string;
  readonly outcomes: readonly string[];
  /** As typed: a row for each hypothesis. */
  readonly weights: readonly (readonly number[])[];
  readonly seen: readonly number[];
}

export interface Table {
  readonly hypotheses: readonly string[];
  readonly prior: readonly number[];
  readonly clues: readonly Clue[];
  /** The first clue's weights are a joint table, and the prior is the sums of its rows. */
  readonly isJoint: boolean;
}

export function tableOf(values: Values): Table {
  const { hypotheses, joint } = values;
  const isJoint = joint.length > 0;
  const clues = CLUE_SUFFIXES.flatMap((suffix, index) => {
    const outcomes = values[`outcomes${suffix}`];
    if (outcomes.length === 0) return [];
    const cells = index === 0 && isJoint ? joint : values[`likelihood${suffix}`];
    return {
      name: values.clues[index] ?? '',
      outcomes,
      weights: times(hypotheses.length, (h) => cells.slice(h * outcomes.length, (h + 1) * outcomes.length)),
      seen: values[`seen${suffix}`].map((outcome) => outcome - 1),
    };
  });
  return { hypotheses, prior: isJoint ? clues[0]!.weights.map(sum) : values.prior, clues, isJoint };
}

export function valuesOf({ hypotheses, prior, clues, isJoint }: Table): Partial<Values> {
  const ofClues = CLUE_SUFFIXES.flatMap((suffix, index): [string, unknown][] => [
    [`outcomes${suffix}`, clues[index]?.outcomes ?? []],
    [`likelihood${suffix}`, clues[index]?.weights.flat() ?? []],
    [`seen${suffix}`, clues[index]?.seen.map((y) => y + 1) ?? []],
  ]);
  const names = clues.map(({ name }) => name);
  return {
    ...Object.fromEntries(ofClues),
    hypotheses,
    clues: names.slice(0, names.findLastIndex(Boolean) + 1),
    ...(isJoint ? { prior: [], likelihood: [], joint: clues[0]!.weights.flat() } : { prior, joint: [] }),
  };
}

/** Weights over their sum. Zeros stay zeros. */
export function sharesOf(weights: readonly number[]): Weight[] {
  return normalized(weights.map(weightOf)) ?? weights.map(() => ZERO);
}

/** The same problem in the other form. Counts stay counts wherever the prior is their sums. */
export function inForm(table: Table, isJoint: boolean): Table {
  const { prior, clues } = table;
  const first = clues[0]!;
  if (!isJoint) return { ...table, isJoint };
  const areCounts = first.weights.every((row, h) => sum(row) === prior[h] || prior[h] === 0);
  const weights = areCounts
    ? first.weights.map((row, h) => (prior[h] === 0 ? row.map(() => 0) : row))
    : jointOf(sharesOf(prior), first.weights.map(sharesOf)).map((row) => row.map(({ value }) => value));
  return { ...table, isJoint, prior: weights.map(sum), clues: clues.with(0, { ...first, weights }) };
}

/**
 * A hypothesis with a prior of 0 has only zeros in a joint table, whatever its likelihood. While such a row
 * is left alone, an edited joint table is kept as a prior and likelihoods, which can hold both.
 */
export function keepingLikelihoods(before: Table, edited: Table): Table {
  if (before.isJoint || !edited.isJoint) return edited;
  const [old, first] = [before.clues[0]!.weights, edited.clues[0]!];
  const isHidden = (h: number): boolean =>
    before.prior[h] === 0 && sum(old[h]!) > 0 && sum(first.weights[h]!) === 0;
  if (!first.weights.some((_, h) => isHidden(h))) return edited;
  const weights = first.weights.map((row, h) => (isHidden(h) ? row.map((_, y) => old[h]![y] ?? 0) : row));
  const clues = edited.clues.with(0, { ...first, weights });
  return { ...edited, isJoint: false, prior: first.weights.map(sum), clues };
}
