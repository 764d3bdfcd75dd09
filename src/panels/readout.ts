import type { Interval, Tails } from '../math/distributions/distribution';
import { chance, resolved } from '../ui/format';

/** One named result of a panel. Scripts, questions, programs and the page all know it by this. */
export interface ReadoutData {
  readonly name: string;
  /** In words that stand alone: "Posterior standard deviation". */
  readonly label: string;
  /** Null where these inputs leave it undefined. */
  readonly value: number | null;
  /** Why it is undefined, shown in its place: "no flips yet". */
  readonly why?: string;
  /** It belongs to another mode or view, so waiting for data or a worker will give it no value. */
  readonly isOutOfView?: boolean;
  /**
   * The size of a difference that matters, where that is not the value's own size: for a mean, the spread.
   */
  readonly scale?: number;
  /** A guess at it may be a bare percentage. */
  readonly isProbability?: boolean;
  /** By default, three significant digits, or as many as `scale` needs. */
  readonly format?: (value: number) => string;
  /**
   * The page lists it under "All the numbers".
   * Any other readout is placed by one of the panel's parts, exactly once.
   */
  readonly isListed?: boolean;
}

/** The large number under the heading. */
export interface Headline {
  readonly value: number | null;
  /** "79.5%". Where the value is undefined, a dash, and the answer's sentence says why. */
  readonly text: string;
  readonly readout?: string;
}

export function textOf({ value, scale = 0, isProbability, format }: ReadoutData): string {
  if (format && value !== null) return format(value);
  return isProbability ? chance(value) : resolved(value, scale);
}

/** A readout that must exist. */
export function readoutNamed(readouts: readonly ReadoutData[], name: string): ReadoutData {
  const found = readouts.find((readout) => readout.name === name);
  if (!found) throw new Error(`There is no readout named ${name}`);
  return found;
}

/**
 * The large number for what a panel's `headline` gives. A pinned scenario may lack the readout that is named.
 */
export function headlineOf(chosen: string | Headline, readouts: readonly ReadoutData[]): Headline {
  if (typeof chosen !== 'string') return chosen;
  const found = readouts.find(({ name }) => name === chosen);
  const value = found?.value ?? null;
  return { readout: chosen, value, text: value === null ? '—' : textOf(found!) };
}

/** Puts these under "All the numbers". */
export function listed(readouts: readonly ReadoutData[]): ReadoutData[] {
  return readouts.map((readout) => ({ ...readout, isListed: true }));
}

/** The probability below a point, which near 1 takes its digits from the other tail. */
export function lowerTail(tails: Tails | null): Pick<ReadoutData, 'value' | 'isProbability' | 'format'> {
  return { value: tails && tails.below, isProbability: true, format: (p) => chance(p, tails!.above) };
}

/** An interval as the readouts `<prefix>-low` and `<prefix>-high`. */
export function endsOf(
  prefix: string,
  label: string,
  interval: Interval | null,
  rest: Partial<ReadoutData>,
): ReadoutData[] {
  return [
    { name: `${prefix}-low`, label: `${label}, from`, value: interval && interval[0], ...rest },
    { name: `${prefix}-high`, label: `${label}, to`, value: interval && interval[1], ...rest },
  ];
}
