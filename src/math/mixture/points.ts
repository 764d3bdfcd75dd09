import { sum, times } from '../arrays';
import { memoByObject } from '../memo';
import { LOG_TWO_PI } from '../special/stirling';
import { momentsOf } from '../summaries/moments';

/** EM sees a column as z = (x − center)/unit, so that the fit depends on neither its units nor its offset. */
export interface Ruler {
  center: number;
  unit: number;
}

export interface Points {
  columns: readonly Float64Array[];
  rulers: readonly Ruler[];
  rows: number;
  /** In a subsample, how many rows of the data each row stands for. */
  masses: Float64Array | null;
  /** The sum of the masses: the data's N. */
  total: number;
}

const RULER_SAMPLE = 1001;
const QUANTILES = 16;

/**
 * The center is the median. The unit is the standard deviation, unless a far outlier or a wide gap has
 * inflated that: then it is the width that the column would have if all its quantiles lay as close
 * together as most of them do.
 */
function rulerOf(column: Float64Array): Ruler {
  const { n, squares, min, max } = momentsOf(column);
  const size = Math.min(n, RULER_SAMPLE);
  const sorted = Float64Array.from({ length: size }, (_, i) => column[Math.floor((i * n) / size)]!).sort();
  const center = sorted[size >> 1]!;
  if (min === max) return { center, unit: 1 };

  const quantile = (q: number): number => sorted[Math.round((q * (size - 1)) / QUANTILES)]!;
  const gaps = times(QUANTILES, (q) => quantile(q + 1) - quantile(q))
    .filter((gap) => gap > 0)
    .sort((a, b) => a - b);
  const width = QUANTILES * (gaps[(gaps.length - 1) >> 1] ?? Infinity);
  // The squares of a tiny spread underflow, and the last two bounds keep z² and 1/unit finite.
  const sd = Math.sqrt(squares / n) || max - min;
  return { center, unit: Math.max(Math.min(sd, width), 1e-100 * sd, 1e-300) };
}

export const pointsOf = memoByObject((columns: readonly Float64Array[]): Points => {
  const rows = columns[0]!.length;
  return { columns, rulers: columns.map(rulerOf), rows, masses: null, total: rows };
});

/**
 * What the E step leaves out of each row's log density: log √(2π) for each column, and the log of its unit.
 */
export function logNormalizer({ rulers }: Points): number {
  return sum(rulers.map(({ unit }) => Math.log(unit) + LOG_TWO_PI / 2));
}

/** Only these rows, measured by the same rulers. */
export function rowsOf(points: Points, picks: readonly number[]): Points {
  const columns = points.columns.map((column) => {
    const picked = new Float64Array(picks.length);
    for (let i = 0; i < picks.length; i++) picked[i] = column[picks[i]!]!;
    return picked;
  });
  return { ...points, columns, rows: picks.length };
}

/** Up to this many rows, every start runs on all of them. */
export const SUBSAMPLE_ROWS = 2000;

/**
 * A "lightweight coreset": half the picks are spread evenly and half go by squared distance from the
 * mean, so that a small, far cluster is not missed. Each pick's mass is 1 over its chance, which keeps
 * sums over the rows unbiased.
 */
export const subsampleOf = memoByObject((points: Points): Points => {
  const { columns, rows } = points;
  if (rows <= SUBSAMPLE_ROWS) return points;
  const chances = new Float64Array(rows).fill(SUBSAMPLE_ROWS / rows / 2);
  for (const column of columns) {
    const { mean, squares } = momentsOf(column);
    const share = SUBSAMPLE_ROWS / columns.length / 2;
    for (let row = 0; row < rows; row++) {
      const deviation = column[row]! - mean;
      chances[row]! += share * (squares > 0 ? (deviation * deviation) / squares : 1 / rows);
    }
  }

  const picks: number[] = [];
  for (let row = 0, due = 0.5; row < rows; row++) {
    due += Math.min(1, chances[row]!);
    if (due < 1) continue;
    due -= 1;
    picks.push(row);
  }
  const masses = Float64Array.from(picks, (row) => 1 / Math.min(1, chances[row]!));
  const excess = masses.reduce((a, b) => a + b) / rows;
  return { ...rowsOf(points, picks), masses: masses.map((mass) => mass / excess) };
});
