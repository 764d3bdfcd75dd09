// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { sumOfOthers } from '../../math/arrays';
import { roundTo } from '../../math/simplest';
import { LISTS, spec, type ListKey, type Values } from './inputs';

/** Changes component k, and selects it. */
export function edited(
  values: Values,
  k: number,
  changes: Partial<Record<ListKey, number>>,
): Partial<Values> {
  const lists = LISTS.flatMap((key): [string, number[]][] =>
    changes[key] === undefined ? [] : [[key, values[key].with(k, changes[key])]],
  );
  return { ...Object.fromEntries(lists), component: k + 1 };
}

/** Gives component k this share of the weight. The others keep their proportions. */
export function reweighted(weights: readonly number[], k: number, share: number): number[] {
  if (weights.length === 1) return [1];
  const others = sumOfOthers(weights, k);
  return weights.map((weight, index) =>
    index === k
      ? share
      : roundTo((1 - share) * (others > 0 ? weight / others : 1 / (weights.length - 1)), 12),
  );
}

/** Where added components go: the first of these places that is clear of the others. */
const FREE_MEANS = [6.5, -6, 2.5, -1.5, -4.5, 5, 0, 8, -8, 1.5];

/** Adds a component with an average weight, and selects it. */
export function withOneMore(values: Values): Partial<Values> {
  const k = values.weights.length;
  const lists = LISTS.map((key): [string, number[]] => [
    key,
    [...values[key], spec.inputs[key].item.initial],
  ]);
  const mean = FREE_MEANS.find((place) => values.means.every((other) => Math.abs(other - place) > 0.9)) ?? 0;
  return {
    ...Object.fromEntries(lists),
    weights: reweighted([...values.weights, 0], k, 1 / (k + 1)),
    means: [...values.means, mean],
    component: k + 1,
  };
}

export function without(values: Values, k: number): Partial<Values> {
  const lists = LISTS.map((key): [string, number[]] => [key, values[key].toSpliced(k, 1)]);
  return {
    ...Object.fromEntries(lists),
    weights: reweighted(values.weights, k, 0).toSpliced(k, 1),
    component: Math.max(1, k),
  };
}
