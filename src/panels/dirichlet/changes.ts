import { clamp, sum, times } from '../../math/arrays';
import { seededRandom } from '../../math/random';
import { roundTo } from '../../math/simplest';
import type { Tally } from '../../ui/data/intake';
import { letter, MAX_CATEGORIES, spec, type Values } from './inputs';

// What the controls do to the inputs. Each is one change, and so one undo step.

type Change = Partial<Values>;
const SHAPE = spec.inputs.alpha.item;

/** Rolls the seeded die. Roll number i has its own random stream, so ten single rolls equal one roll of ten. */
export function rolled({ counts, die, seed }: Values, rolls: number): Change {
  const ends = die.map((_, k) => sum(die.slice(0, k + 1)));
  const faces = times(rolls, (i) => {
    const draw = seededRandom(seed, sum(counts) + i)() * ends.at(-1)!;
    return ends.findIndex((end) => draw < end);
  });
  return { counts: counts.map((count, k) => count + faces.filter((face) => face === k).length) };
}

/** The strengths that the prior can be scaled to with every shape inside its limits. */
export function strengthLimits(alpha: readonly number[]): { min: number; max: number } {
  return {
    min: roundTo((sum(alpha) * SHAPE.min) / Math.min(...alpha), 11),
    max: roundTo((sum(alpha) * SHAPE.max) / Math.max(...alpha), 11),
  };
}

/** Scales every shape alike, so that the prior's mean stays put. */
export function withStrength({ alpha }: Values, strength: number): Change {
  const { min, max } = strengthLimits(alpha);
  const factor = clamp(strength, min, max) / sum(alpha);
  const scaled = alpha.map((shape) => clamp(shape * factor, SHAPE.min, SHAPE.max));
  // A drag scales many times over. Rounding only what is all but round keeps errors from piling up.
  const tidy = (shape: number): number =>
    Math.abs(roundTo(shape, 8) / shape - 1) < 1e-12 ? roundTo(shape, 8) : shape;
  return { alpha: scaled.map(tidy) };
}

/** The new category is unseen so far, and otherwise like the last one. */
export function withCategory({ counts, alpha, labels, die }: Values): Change {
  const names = [letter(labels.length), ...times(MAX_CATEGORIES, letter)];
  return {
    counts: [...counts, 0],
    alpha: [...alpha, alpha.at(-1)!],
    labels: [...labels, names.find((name) => !labels.includes(name))!],
    die: [...die, die.at(-1)!],
    row: counts.length + 1,
  };
}

export function withoutChosen({ counts, alpha, labels, die, row, versus }: Values): Change {
  const without = <T>(items: readonly T[]): T[] => items.toSpliced(row - 1, 1);
  const weights = without(die);
  return {
    counts: without(counts),
    alpha: without(alpha),
    labels: without(labels),
    die: sum(weights) > 0 ? weights : weights.map(() => 1),
    row: Math.min(row, counts.length - 1),
    versus: versus > row ? versus - 1 : versus,
  };
}

/** Choosing the triangle's second category swaps the two. */
export function withChosen({ row, versus }: Values, chosen: number): Change {
  return { row: chosen, versus: chosen === versus ? row : versus };
}

/** The prior is kept if it has as many categories. Otherwise the validator makes up a new one. */
export function withTally({ row }: Values, { labels, counts }: Tally): Change {
  return { labels, counts, row: row > counts.length ? 1 : row };
}
