import { sum, sumOfOthers, times } from '../../math/arrays';
import { weightOf } from '../../math/bayes/weight';
import type { Intake, TwoWayTable } from '../intake';
import type { Values } from './inputs';
import { inForm, keepingLikelihoods, tableOf, valuesOf, type Clue, type Table } from './table';

export type TableEdit = (table: Table) => Table;

/**
 * The row of the outcomes' names, and the columns of the hypotheses' names and of the prior.
 * Others count from 0.
 */
export const [HEADER, NAMES, PRIOR] = [-1, -2, -1];

/** A cell of the sheet that shows one clue, in one of the two forms. */
export interface Place {
  readonly clue: number;
  readonly isJoint: boolean;
  readonly row: number;
  readonly column: number;
}

/** An edit of the table, for `set`. */
export function editing(edit: TableEdit, also?: Partial<Values>): (values: Values) => Partial<Values> {
  return (values) => ({ ...valuesOf(edit(tableOf(values))), ...also });
}

export function withClue(table: Table, index: number, change: (clue: Clue) => Partial<Clue>): Table {
  const clue = table.clues[index]!;
  return { ...table, clues: table.clues.with(index, { ...clue, ...change(clue) }) };
}

export function withName(table: Table, { clue, row, column }: Place, name: string): Table {
  if (row !== HEADER) return { ...table, hypotheses: table.hypotheses.with(row, name) };
  return withClue(table, clue, ({ outcomes }) =>
    column === NAMES ? { name } : { outcomes: outcomes.with(column, name) },
  );
}

/** A number is typed into the form that is on screen, so the table takes that form. */
export function withWeight(before: Table, { clue, isJoint, row, column }: Place, weight: number): Table {
  const table = isJoint === before.isJoint ? before : inForm(before, isJoint);
  if (column === PRIOR) return { ...table, prior: table.prior.with(row, weight) };
  const edited = withClue(table, clue, ({ weights }) => ({
    weights: weights.with(row, weights[row]!.with(column, weight)),
  }));
  return keepingLikelihoods(before, edited);
}

/**
 * Cut or grown to this many.
 * A new hypothesis has an average prior and favors no outcome; in a joint table it has zeros.
 */
export function withHypotheses(table: Table, count: number): Table {
  const { hypotheses, prior, clues, isJoint } = table;
  return {
    isJoint,
    hypotheses: times(count, (h) => hypotheses[h] ?? ''),
    prior: times(count, (h) => prior[h] ?? sum(prior) / prior.length),
    clues: clues.map((clue, index) => ({
      ...clue,
      weights: times(
        count,
        (h) => clue.weights[h] ?? clue.outcomes.map(() => (isJoint && index === 0 ? 0 : 1)),
      ),
    })),
  };
}

/** Cut or grown to this many. A new outcome has no weight, so it changes no answer. */
export function withOutcomes(table: Table, clue: number, count: number): Table {
  return withClue(table, clue, ({ outcomes, weights, seen }) => ({
    outcomes: times(count, (y) => outcomes[y] ?? ''),
    weights: weights.map((row) => times(count, (y) => row[y] ?? 0)),
    seen: seen.filter((y) => y < count),
  }));
}

export function withoutHypothesis(table: Table, h: number): Table {
  return {
    ...table,
    hypotheses: table.hypotheses.toSpliced(h, 1),
    prior: table.prior.toSpliced(h, 1),
    clues: table.clues.map((clue) => ({ ...clue, weights: clue.weights.toSpliced(h, 1) })),
  };
}

/** Its observations go with it, and the others keep their meaning. */
export function withoutOutcome(table: Table, clue: number, gone: number): Table {
  return withClue(table, clue, ({ outcomes, weights, seen }) => ({
    outcomes: outcomes.toSpliced(gone, 1),
    weights: weights.map((row) => row.toSpliced(gone, 1)),
    seen: seen.filter((y) => y !== gone).map((y) => (y > gone ? y - 1 : y)),
  }));
}

export function withNewClue(table: Table): Table {
  const clue = { name: '', outcomes: ['Yes', 'No'], weights: table.hypotheses.map(() => [1, 1]), seen: [] };
  return { ...table, clues: [...table.clues, clue] };
}

/** A joint table that goes leaves its prior behind. */
export function withoutClue(table: Table, clue: number): Table {
  return { ...table, isJoint: table.isJoint && clue > 0, clues: table.clues.toSpliced(clue, 1) };
}

export function observing(clue: number, outcome: number): (values: Values) => Partial<Values> {
  const observe: TableEdit = (table) => withClue(table, clue, ({ seen }) => ({ seen: [...seen, outcome] }));
  return editing(observe, { given: 'outcome' });
}

/** One hypothesis gets this prior chance, and the others share the rest in the ratio that they had. */
export function withPriorChance(values: Values, chosen: number, chance: number): Partial<Values> {
  const table = tableOf(values);
  const others = sumOfOthers(table.prior, chosen);
  // 1 − 0.99 is not 0.01 in floating point, but it is in fractions.
  const [top, bottom] = weightOf(chance).exact ?? [chance, 1];
  const prior = table.prior.map((weight, h) => {
    const share = others > 0 ? weight / others : 1 / (table.prior.length - 1);
    return h === chosen ? chance : weightOf((share * (bottom - top)) / bottom).value;
  });
  return table.isJoint ? valuesOf({ ...table, prior, isJoint: false }) : { prior };
}

export function fromTwoWayTable({ rowLabels, columnLabels, counts }: TwoWayTable): Partial<Values> {
  const clues = [{ name: '', outcomes: columnLabels, weights: counts, seen: [] }];
  return {
    ...valuesOf({ hypotheses: rowLabels, prior: [], clues, isJoint: true }),
    view: 'joint',
    given: 'outcome',
  };
}

export function intake(): Intake<Values> {
  return { kind: 'two-way', take: fromTwoWayTable };
}
