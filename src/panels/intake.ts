import type { Data } from '../scenario/data';

/** How many times each category occurs in a column. */
export interface CategoryCounts {
  readonly labels: readonly string[];
  readonly counts: readonly number[];
}

/** How many times each pair of categories occurs in two columns. */
export interface TwoWayTable {
  readonly rowLabels: readonly string[];
  readonly columnLabels: readonly string[];
  readonly counts: readonly (readonly number[])[];
}

/** The rows of one group, and the sum of their outcomes: its heads, or its events. */
export interface GroupTotal {
  readonly label: string;
  readonly size: number;
  readonly sum: number;
}

/**
 * What a panel takes from a table. `take` is pure:
 * it gives the new values of the inputs, which change as one undo step. It may throw a `Refusal`.
 */
export type Intake<V> =
  | {
      kind: 'numbers';
      minColumns: number;
      maxColumns: number;
      /**
       * Whether the data should come with its rows' known `classes`, where the table has a column of them.
       */
      takesClasses?: boolean;
      take(data: Data): Partial<V>;
      /** The panel's own remembered passes over new data. The page gets a turn after each. */
      passes?(data: Data): Iterable<unknown>;
    }
  /** From 2 to 20 categories. */
  | { kind: 'categories'; take(tally: CategoryCounts): Partial<V> }
  /** Two values, such as 0/1, H/T or yes/no. */
  | { kind: 'flips'; take(flips: { heads: number; tails: number }): Partial<V> }
  /** Two columns of 2 to 20 categories each, or a grid of counts. */
  | { kind: 'two-way'; take(table: TwoWayTable): Partial<V> }
  /** A column that names two groups, and one of outcomes. */
  | {
      kind: 'groups';
      outcome: 'flips' | 'counts';
      take(groups: readonly [GroupTotal, GroupTotal]): Partial<V>;
    };

/** The intake of columns of numbers, as many as a panel's `data` input allows. */
export function numbersFor<V>(
  { minColumns, maxColumns }: { minColumns: number; maxColumns: number },
  take: (data: Data) => Partial<V>,
): Intake<V> & { kind: 'numbers' } {
  return { kind: 'numbers', minColumns, maxColumns, take };
}
