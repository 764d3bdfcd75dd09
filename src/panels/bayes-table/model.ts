import { sum } from '../../math/arrays';
import {
  bayesUpdate,
  beliefAt,
  countsOf,
  jointOf,
  marginalOf,
  sequenceLikelihood,
  stagesOf,
  type BayesUpdate,
  type Matrix,
  type ObservedClue,
  type Stage,
} from '../../math/bayes/bayesTable';
import { normalized, product, type Weight } from '../../math/bayes/weight';
import { memoOfLatest } from '../../math/memo';
import { shortened } from '../../ui/chart/names';
import type { PanelProps } from '../panel';
import { CLUE_SUFFIXES, type Inputs, type Values } from './inputs';
import { sharesOf, tableOf, type Clue, type Table } from './table';

const MOST_STAGES = 100;
/** Logarithms this close are a tie, and differ only by rounding. */
const TIE = 1e-9;

export interface NamedClue extends ObservedClue {
  readonly name: string;
  readonly outcomes: readonly string[];
  readonly counts: readonly number[];
  /** The likelihood of all that it showed, and of all but its latest observation. */
  readonly ofSeen: readonly Weight[];
  readonly ofEarlier: readonly Weight[];
}

/** The row or column of the joint table that is conditioned on. */
export interface Slice {
  readonly isRow: boolean;
  readonly at: number;
  /** Null where the slice has no probability. */
  readonly conditional: readonly Weight[] | null;
  /** What the conditional would be under independence. */
  readonly marginal: readonly Weight[];
}

export interface Model extends BayesUpdate {
  readonly table: Table;
  /** Every name here is short, and none is blank. */
  readonly names: readonly string[];
  readonly clues: readonly NamedClue[];
  /** Why the table is not yet a distribution, as a sentence. */
  readonly flaw: string | null;
  readonly observations: number;
  readonly prior: readonly Weight[];
  /** The most probable hypothesis, and any that tie with it. */
  readonly leaders: readonly number[];
  /** The clue on screen, and the hypothesis that is chosen. */
  readonly shown: number;
  readonly chosen: number;
  /** The belief before the shown clue's latest observation. */
  readonly before: readonly Weight[] | null;
  /** What the first clue, and the shown one, would show next. */
  readonly next: readonly Weight[] | null;
  readonly nextOfShown: readonly Weight[] | null;
  /** Of the first clue, before anything is seen. */
  readonly joint: Matrix;
  readonly marginal: readonly Weight[];
  /** What a cell of it would be under independence. */
  readonly independentAt: (h: number, y: number) => Weight;
  readonly slice: Slice | null;
  readonly history: readonly { observations: number; belief: readonly number[] }[];
}

export type Props = PanelProps<Inputs, Model>;

function nameOr(name: string, noun: string, index: number): string {
  return shortened(name.trim()) || `${noun} ${index + 1}`;
}

function named({ name, outcomes, weights, seen }: Clue, index: number): NamedClue {
  const clue = { likelihood: weights.map(sharesOf), seen };
  return {
    ...clue,
    name: nameOr(name, 'Clue', index),
    outcomes: outcomes.map((outcome, y) => nameOr(outcome, 'Outcome', y)),
    counts: countsOf(clue),
    ofSeen: sequenceLikelihood(clue),
    ofEarlier: sequenceLikelihood({ ...clue, seen: seen.slice(0, -1) }),
  };
}

const rememberedClues = memoOfLatest<{ clues: NamedClue[]; stages: Stage[] }>();

/** All that the prior plays no part in, so a drag of it finds this done. */
function cluesOf(values: Values, table: Table): { clues: NamedClue[]; stages: Stage[] } {
  const lists = CLUE_SUFFIXES.map((s) => [
    values[`outcomes${s}`],
    values[`likelihood${s}`],
    values[`seen${s}`],
  ]);
  return rememberedClues(values.likelihood, JSON.stringify([lists, values.joint, values.clues]), () => {
    const clues = table.clues.map(named);
    return { clues, stages: stagesOf(clues, MOST_STAGES) };
  });
}

function flawOf({ prior, clues, isJoint }: Table, names: readonly string[]): string | null {
  const divide = 'is all zeros, so it cannot be divided by its sum.';
  if (sum(prior) === 0) return `The ${isJoint ? 'table' : 'prior'} ${divide}`;
  for (const [index, { name, weights }] of clues.entries()) {
    const empty = weights.findIndex((row, h) => prior[h]! > 0 && sum(row) === 0);
    if (empty >= 0)
      return `The row of ${names[empty]}${clues.length > 1 ? ` in ${nameOr(name, 'Clue', index)}` : ''} ${divide}`;
  }
  return null;
}

function leadersOf(posterior: readonly Weight[]): number[] {
  const most = Math.max(...posterior.map(({ log }) => log));
  return posterior.flatMap(({ log }, h) => (log >= most - TIE ? [h] : []));
}

export function model(values: Values): Model {
  const table = tableOf(values);
  const names = table.hypotheses.map((name, h) => nameOr(name, 'Hypothesis', h));
  const { clues, stages } = cluesOf(values, table);
  const flaw = flawOf(table, names);
  const prior = sharesOf(table.prior);
  const ofSeen = clues.map((clue) => clue.ofSeen);
  const update = bayesUpdate(prior, ofSeen);
  const posterior = flaw ? null : update.posterior;
  const shown = values.view === 'joint' ? 0 : Math.min(values.clue, clues.length) - 1;
  const chosen = Math.min(values.hypothesis, names.length) - 1;
  const forecast = (clue: number): Weight[] | null =>
    posterior && marginalOf(jointOf(posterior, clues[clue]!.likelihood));
  const next = forecast(0);
  const joint = jointOf(prior, clues[0]!.likelihood);
  const marginal = marginalOf(joint);
  const [y] = clues[0]!.seen;
  const column: Slice | null =
    y === undefined
      ? null
      : { isRow: false, at: y, conditional: normalized(joint.map((row) => row[y]!)), marginal: prior };
  return {
    ...update,
    ...{ table, names, clues, flaw, prior, posterior, shown, chosen, next, joint, marginal },
    independentAt: (h, outcome) => product(prior[h]!, marginal[outcome]!),
    observations: stages.at(-1)!.observations,
    leaders: posterior ? leadersOf(posterior) : [],
    before: bayesUpdate(prior, ofSeen.with(shown, clues[shown]!.ofEarlier)).posterior,
    nextOfShown: shown === 0 ? next : forecast(shown),
    slice:
      values.given === 'outcome'
        ? column
        : { isRow: true, at: chosen, conditional: normalized(joint[chosen]!), marginal },
    history: stages.flatMap((stage) => {
      const belief = flaw ? null : beliefAt(stage, prior);
      return belief ? [{ observations: stage.observations, belief }] : [];
    }),
  };
}
