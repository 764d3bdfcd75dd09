// Mixtures whose numbers can be worked by hand, for practice.

import { times } from '../../math/arrays';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { dataFrom, NO_DATA } from '../../scenario/data';
import type { Values } from './inputs';

/** Two components, with the probe one σ from each, so that the exponentials cancel. */
export function twoComponents(random: Random): Partial<Values> {
  const tenths = pick(random, [1, 2, 3, 4, 6, 7, 8, 9]);
  const [left, right, probe] = [
    wholeBetween(random, 1, 3),
    wholeBetween(random, 1, 4),
    wholeBetween(random, -2, 5),
  ];
  return {
    mode: 'build',
    data: NO_DATA,
    weights: [tenths / 10, (10 - tenths) / 10],
    means: [probe - left, probe + right],
    sds: [left, right],
    probe,
  };
}

/** The same mixture as EM's start. The first point is the probe, and the others lie about the two means. */
export function firstRound(random: Random): Partial<Values> {
  const start = twoComponents(random);
  const [left, right] = start.means as [number, number];
  const points = [start.probe!, left - wholeBetween(random, 0, 1), right + wholeBetween(random, 0, 2)];
  return { ...start, mode: 'fit', start: 'mine', k: 2, step: 1, data: dataFrom([points]) };
}

/** Two classes whose points lie at their means ± σ, so that they are fitted by the same mixture again. */
export function twoClasses(random: Random): Partial<Values> {
  const { means, sds, probe } = twoComponents(random);
  const codes = [0, 1].flatMap((code) => times(2 * wholeBetween(random, 1, 4), () => code));
  const points = codes.map((code, row) => means![code]! + (row % 2 ? 1 : -1) * sds![code]!);
  const classes = { labels: ['A', 'B'], codes: Uint8Array.from(codes) };
  return { view: 'classes', probe: probe!, data: { ...dataFrom([points]), classes } };
}
