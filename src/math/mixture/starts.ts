import { sum, times } from '../arrays';
import { memoByObject } from '../memo';
import { seededRandom, type Random } from '../random/random';
import { componentOf, roundCovariance, VARIANCE_FLOOR, type Mixture } from './component';
import { emRound } from './em';
import { complete } from '../task';
import type { Points } from './points';

const massesOf = memoByObject(({ masses, rows }: Points) => masses ?? new Float64Array(rows).fill(1));

/**
 * Each row's mass times its squared distance from the nearest center, once row `center` has become one too.
 */
function costsWith(points: Points, center: number, before: Float64Array): Float64Array {
  const costs = new Float64Array(points.rows);
  const masses = massesOf(points);
  for (const [i, column] of points.columns.entries()) {
    const perUnit = 1 / points.rulers[i]!.unit;
    for (let row = 0; row < costs.length; row++) {
      const distance = (column[row]! - column[center]!) * perUnit;
      costs[row]! += distance * distance;
    }
  }
  for (let row = 0; row < costs.length; row++)
    costs[row] = Math.min(costs[row]! * masses[row]!, before[row]!);
  return costs;
}

/** The sum over the rows. */
function totalOf(costs: Float64Array): number {
  let total = 0;
  for (let row = 0; row < costs.length; row++) total += costs[row]!;
  return total;
}

/** A row drawn with probability in proportion to its odds, by inverting their running sum. */
function drawRow(random: Random, odds: Float64Array): number {
  let left = random() * totalOf(odds);
  let row = 0;
  while (row < odds.length - 1 && (left -= odds[row]!) >= 0) row++;
  return row;
}

/**
 * Round components of equal weight, each on a row of the data. Kind 0 takes any rows that differ. Kind 1
 * favors rows far from those already taken (k-means++). Kind 2 draws several such rows each time, and keeps
 * the one that leaves the others closest to a center.
 */
function placedOnRows(points: Points, k: number, random: Random, kind: number): Mixture {
  const size = points.columns.length;
  const round = roundCovariance(size, (kind === 0 ? 0.5 : 0.25) / k ** (1 / size));

  let costs: Float64Array = new Float64Array(points.rows).fill(Infinity);
  return times(k, (placed) => {
    const before = costs;
    const odds =
      placed === 0
        ? massesOf(points)
        : kind > 0
          ? before
          : massesOf(points).map((mass, row) => before[row]! && mass);
    const best = times(kind === 2 && placed > 0 ? 5 : 1, () => {
      const row = drawRow(random, odds);
      const after = costsWith(points, row, before);
      return { row, after, cost: totalOf(after) };
    }).reduce((a, b) => (b.cost < a.cost * (1 - 1e-9) ? b : a));
    costs = best.after;
    return componentOf(
      1 / k,
      points.rulers.map(({ center, unit }, i) => (points.columns[i]![best.row]! - center) / unit),
      round,
    );
  });
}

const K_MEANS_ROUNDS = 10;

/** EM with equal, tiny, round components is k-means. Its last M step gives each group its own Gaussian. */
function groupedByKMeans(points: Points, start: Mixture): Mixture {
  const tiny = roundCovariance(points.columns.length, 100 * VARIANCE_FLOOR);
  let mixture = start;
  for (let round = 0; round < K_MEANS_ROUNDS; round++) {
    const centers = mixture.map(({ mean }) => componentOf(1 / start.length, mean, tiny));
    mixture = complete(emRound(points, centers)).next;
  }
  return mixture;
}

/** No column is given less say than this in the distances. */
const MAX_STRETCH = 300;

/**
 * The groups that k-means finds when each column's unit is so many times longer,
 * and its say so many times less.
 */
function groupedWithUnits(
  points: Points,
  k: number,
  random: Random,
  kind: number,
  stretches: readonly number[],
): Mixture {
  const rulers = points.rulers.map(({ center, unit }, i) => ({ center, unit: unit * stretches[i]! }));
  const stretched = { ...points, rulers };
  return groupedByKMeans(stretched, placedOnRows(stretched, k, random, kind)).map(
    ({ weight, mean, covariance }) =>
      componentOf(
        weight,
        mean.map((value, i) => value * stretches[i]!),
        covariance.map((row, i) => row.map((entry, j) => entry * stretches[i]! * stretches[j]!)),
      ),
  );
}

// Where each kind of start ends.
const ON_ROWS = 30;
const BY_K_MEANS = 40;
const BY_ONE_COLUMN = 48;
const BY_OWN_UNITS = 64;
const MANY_COLUMNS = 5;

/** The last kinds of start help only with many columns, so with few they are left out. */
export function startCount({ columns }: Points): number {
  return columns.length < MANY_COLUMNS ? BY_K_MEANS : BY_OWN_UNITS;
}

/** For each component and column. */
const FEW_ROWS = 12;
const SHAKEN_ROUNDS = 3;

/** Whether shaking a peak is likely to find a higher one. */
export function isRugged({ columns, rows, masses }: Points, k: number): boolean {
  return k > 1 && !masses && columns.length >= MANY_COLUMNS && rows < FEW_ROWS * k * columns.length;
}

/**
 * The rows that the components lack to have two for each column. A handful of rows that happen to lie near a
 * plane make a high peak that means nothing, so a shake must not add to this.
 */
export function shortage({ columns, rows }: Points, mixture: Mixture): number {
  return sum(mixture.map(({ weight }) => Math.max(0, 2 * columns.length - weight * rows)));
}

/**
 * With few rows in many columns, a row draws its own component so far toward it that it never leaves, and
 * peaks that differ by a few rows abound. A few rounds with a random mass on each row let the light ones be
 * judged by the others, and move.
 */
export function shaken(points: Points, peak: Mixture, seed: number, index: number): Mixture {
  const random = seededRandom(seed, index);
  let mixture = peak;
  for (let round = 0; round < SHAKEN_ROUNDS; round++) {
    const masses = new Float64Array(points.rows).map(() => random() ** (1 + (index % 2)));
    mixture = complete(emRound({ ...points, masses, total: totalOf(masses) }, mixture)).next;
  }
  return mixture;
}

/**
 * Start number `index` of a seed. Starts on rows differ most from each other, so they come first. With few
 * rows in many columns, though, each component fits its first rows so closely that EM cannot move them, so
 * the rest begin with k-means. Groups that differ in a few columns drown in the noise of the others, so the
 * last ones look at one column, and then at the data in its own units, where the widest columns decide.
 */
export function startOf(points: Points, k: number, seed: number, index: number): Mixture {
  const random = seededRandom(seed, index);
  if (index < ON_ROWS) return placedOnRows(points, k, random, index % 3);
  const kind = 1 + (index % 2);
  if (index < BY_K_MEANS) return groupedByKMeans(points, placedOnRows(points, k, random, kind));

  const units = points.rulers.map(({ unit }) => unit);
  const stretches = units.map((unit, i) => {
    if (index < BY_ONE_COLUMN) return i === index % units.length ? 1 : MAX_STRETCH;
    return Math.min(MAX_STRETCH, Math.max(...units) / unit);
  });
  return groupedWithUnits(points, k, random, index < BY_ONE_COLUMN ? 2 : kind, stretches);
}
