// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { sum, times } from '../../math/arrays';
import { countsAfterRolls } from '../../math/random/random';
import { roundTo } from '../../math/simplest';
import { limited } from '../../scenario/inputs';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import type { Intake } from '../intake';
import { letter, spec, type Values } from './inputs';

const SHAPE = spec.inputs.alpha.item;

export function rolled({ counts, die, seed }: Values, rolls: number): Partial<Values> {
  return { counts: countsAfterRolls(counts, die, seed, rolls) };
}

/** The strengths that the prior can be scaled to with every shape inside its limits. */
export function strengthLimits(alpha: readonly number[]): { min: number; max: number } {
  return {
    min: roundTo((sum(alpha) * SHAPE.min) / Math.min(...alpha), 11),
    max: roundTo((sum(alpha) * SHAPE.max) / Math.max(...alpha), 11),
  };
}

/** Scales every shape alike, so that the prior's mean stays put. */
export function withStrength({ alpha }: Values, strength: number): Partial<Values> {
  const factor = limited(strength, strengthLimits(alpha)) / sum(alpha);
  return { alpha: alpha.map((shape) => limited(roundTo(shape * factor, 14), SHAPE)) };
}

/** The new category is unseen so far, and otherwise like the last one. */
export function withCategory({ counts, alpha, labels, die }: Values): Partial<Values> {
  const names = [letter(labels.length), ...times(MAX_CATEGORIES, letter)];
  return {
    counts: [...counts, 0],
    alpha: [...alpha, alpha.at(-1)!],
    labels: [...labels, names.find((name) => !labels.includes(name))!],
    die: [...die, die.at(-1)!],
    row: counts.length + 1,
  };
}

export function withoutCategory(
  { counts, alpha, labels, die, row, versus }: Values,
  index: number,
): Partial<Values> {
  const without = <T>(items: readonly T[]): T[] => items.toSpliced(index, 1);
  const movedUp = (place: number): number =>
    Math.min(place > index + 1 ? place - 1 : place, counts.length - 1);
  const weights = without(die);
  return {
    counts: without(counts),
    alpha: without(alpha),
    labels: without(labels),
    die: sum(weights) > 0 ? weights : weights.map(() => 1),
    row: movedUp(row),
    versus: movedUp(versus),
  };
}

export function withFairDie({ die }: Values): Partial<Values> {
  return { die: die.map(() => 1) };
}

/** Choosing the triangle's second category swaps the two. */
export function withChosen({ row, versus }: Values, chosen: number): Partial<Values> {
  return { row: chosen, versus: chosen === versus ? row : versus };
}

/** The prior is kept if it has as many categories. Otherwise the validator makes up a new one. */
export function intake({ row }: Values): Intake<Values> {
  return {
    kind: 'categories',
    take: ({ labels, counts }) => ({ labels, counts, row: row > counts.length ? 1 : row }),
  };
}
