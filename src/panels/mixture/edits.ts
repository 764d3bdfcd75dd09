// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { sumOfOthers, times } from '../../math/arrays';
import { roundTo, simplestBetween } from '../../math/simplest';
import { dataFrom } from '../../scenario/data';
import type { Built } from './built';
import { LISTS, PLANE_LISTS, type ListKey, type Values } from './inputs';
import { componentCount, extentOfColumn, hasOwnComponents } from './listed';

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
const FREE_PLACES = [6.5, -6, 2.5, -1.5, -4.5, 5, 0, 8, -8, 1.5];

/** A round number that is as good as `value`, among numbers that spread by `sd`. */
function rounded(value: number, sd: number): number {
  return simplestBetween(value - sd / 40, value + sd / 40);
}

/**
 * The means and spreads of a new component.
 * Places run from −8 to 8, which in a fit is two standard deviations of the data each way.
 */
function placedAt(values: Values, place: number): Record<Exclude<ListKey, 'weights'>, number> {
  if (values.mode === 'build') return { means: place, sds: 1, 'means-2': 0, 'sds-2': 1, correlations: 0 };
  const [across, up] = [extentOfColumn(values, 0), extentOfColumn(values, 1)];
  return {
    means: rounded(across.mean + (place * across.sd) / 4, across.sd),
    sds: rounded(across.sd / 2, across.sd),
    'means-2': rounded(up.mean, up.sd),
    'sds-2': rounded(up.sd, up.sd),
    correlations: 0,
  };
}

function eachList(make: (key: ListKey) => readonly number[]): Pick<Values, ListKey> {
  return Object.fromEntries(LISTS.map((key) => [key, make(key)])) as Pick<Values, ListKey>;
}

/** Adds a component with an average weight, and selects it. */
export function withOneMore(values: Values): Partial<Values> {
  const k = values.weights.length;
  const places = FREE_PLACES.map((place) => placedAt(values, place));
  const added =
    places.find(({ means, sds }) => values.means.every((other) => Math.abs(other - means) > 0.9 * sds)) ??
    places[k]!;
  return {
    ...eachList((key) =>
      key === 'weights' ? reweighted([...values.weights, 0], k, 1 / (k + 1)) : [...values[key], added[key]],
    ),
    component: k + 1,
  };
}

export function without(values: Values, k: number): Partial<Values> {
  return {
    ...eachList((key) =>
      (key === 'weights' ? reweighted(values.weights, k, 0) : values[key]).toSpliced(k, 1),
    ),
    component: Math.max(1, k),
  };
}

/** With so many components. The first ones stay as they are. */
export function resized(values: Values, count: number): Pick<Values, ListKey> {
  let now = values;
  while (now.weights.length < count) now = { ...now, ...withOneMore(now) };
  while (now.weights.length > count) now = { ...now, ...without(now, count) };
  return eachList((key) => now[key]);
}

/** A start of equal components, side by side across the data. */
export function spreadOverData(values: Values): Partial<Values> {
  const count = componentCount(values);
  const place = (k: number): number => (12 * (k + 0.5)) / count - 6;
  return {
    ...eachList((key) => times(count, (k) => (key === 'weights' ? 1 : placedAt(values, place(k))[key]))),
    dimensions: values.data.columns.length === 1 ? '1' : '2',
  };
}

/** EM waits at the listed components, with the columns in view that their handles move in. */
export const AT_MY_START = { mode: 'fit', start: 'mine', step: 0, across: 1, up: 2, view: 'groups' } as const;

/** Fits the built mixture's own sample, from its components. */
export function withSampleFitted({ gaussians, sample }: Built): Partial<Values> {
  return { ...AT_MY_START, step: null, tool: 'look', k: gaussians.length, data: dataFrom(sample.columns) };
}

/** Components that the user has built go on to a fit, as its start. */
export function withMode(values: Values, mode: Values['mode']): Partial<Values> {
  return values.mode === 'build' && mode === 'fit' && hasOwnComponents(values) ? AT_MY_START : { mode };
}

/**
 * A start that leaves the data's second column out gets lists for it, so that they can be shown and changed.
 */
export function withSecondColumn(values: Values): Values {
  if (values.dimensions === '2' || values.data.columns.length < 2) return values;
  const plain = placedAt(values, 0);
  const lists = PLANE_LISTS.map((key): [string, number[]] => [key, values.weights.map(() => plain[key])]);
  return { ...values, ...Object.fromEntries(lists), dimensions: '2' };
}

/** Changes EM's start by an edit of the lists. */
export function startEdited(values: Values, edit: (values: Values) => Partial<Values>): Partial<Values> {
  const before = withSecondColumn(values);
  const after = { ...before, ...edit(before) };
  return { ...eachList((key) => after[key]), dimensions: after.dimensions, k: after.weights.length };
}
