import type { Data, DataInput } from '../scenario/data';

/** How many times each category occurs in a column. */
export interface Tally {
  readonly labels: readonly string[];
  readonly counts: readonly number[];
}

/** What a panel takes from a table, and what it does with it. `onTake` makes one change, so that it is one undo step. */
export type Intake =
  | {
      kind: 'numbers';
      input: DataInput;
      value: Data;
      onTake: (data: Data) => void;
      /** The panel's own remembered passes over new data. The page gets a turn after each. */
      passes?: (data: Data) => Iterable<unknown>;
    }
  /** From 2 to 20 categories. */
  | { kind: 'categories'; onTake: (tally: Tally) => void }
  /** Two values, such as 0/1, H/T or yes/no. */
  | { kind: 'flips'; onTake: (flips: { heads: number; tails: number }) => void };
