import { seededRandom, type Random } from '../math/random/random';
import { roundTo } from '../math/simplest';

/** A wrong way to the answer that students often take. */
export interface Slip<V, Model> {
  readonly id: string;
  /** Two or three words, for the figures: "Prior forgotten". */
  readonly label: string;
  /** One or two sentences, to the student, on what they did and what to do instead. */
  readonly explanation: string;
  value(model: Model, values: V): number | null;
}

export interface Question<V, Model> {
  /** The readout that it asks for, which is also its name in a link. */
  readonly readout: string;
  /** For menus: "The chance of heads on the next flip". */
  readonly title: string;
  /** A probability may be answered as a bare percentage, and is shown as one. */
  readonly isProbability?: boolean;
  /** The data plays no part in the answer, so it is not listed. */
  readonly ignoresData?: boolean;
  /** The whole question, with every number that it takes to answer. A panel's data is listed under it. */
  prompt(values: V, model: Model): string;
  /** Null where these values leave it undefined. */
  answer(model: Model): number | null;
  /** The size of a difference that matters, where that is not the answer's own size: for a mean, the spread. */
  scale?(model: Model): number;
  /** Inputs, over the defaults, with numbers that can be done by hand. It is redrawn until the slips stand apart. */
  problem(random: Random): Partial<V>;
  readonly slips: readonly Slip<V, Model>[];
}

export interface Mistake {
  readonly id: string;
  readonly label: string;
  readonly explanation: string;
  readonly readout: string;
  readonly value: number;
  /** The right answer, to mark beside it. */
  readonly answer: number;
}

export type Verdict = { kind: 'right' } | { kind: 'wrong' } | { kind: 'slip'; mistake: Mistake };

/** Within 1%, or equal to the target rounded to two digits or more. Next to a small `scale`, it must be closer. */
function isReasonableRounding(guess: number, target: number, scale: number): boolean {
  const miss = Math.abs(guess - target);
  if (miss <= 1e-9 * Math.abs(target)) return true;
  if (scale > 0 && miss > 0.1 * scale) return false;
  return (
    miss <= 0.01 * Math.max(Math.abs(target), scale) ||
    miss <= Math.abs(roundTo(target, 2) - target) * (1 + 1e-9)
  );
}

function mistakesOf<V, Model>(
  question: Question<V, Model>,
  model: Model,
  values: V,
  answer: number,
): Mistake[] {
  return question.slips.flatMap((slip) => {
    const { id, label, explanation } = slip;
    const value = slip.value(model, values);
    return value !== null && Number.isFinite(value)
      ? [{ id, label, explanation, value, answer, readout: question.readout }]
      : [];
  });
}

/** Where a guess could be a rounding of both the answer and a slip, a tie goes to the student. */
export function grade<V, Model>(
  question: Question<V, Model>,
  model: Model,
  values: V,
  guess: number,
): Verdict {
  const answer = question.answer(model);
  if (answer === null) return { kind: 'wrong' };
  const scale = question.scale?.(model) ?? 0;
  const [mistake] = mistakesOf(question, model, values, answer)
    .filter(({ value }) => isReasonableRounding(guess, value, scale))
    .sort((a, b) => Math.abs(a.value - guess) - Math.abs(b.value - guess));
  if (Number.isFinite(answer) && isReasonableRounding(guess, answer, scale)) return { kind: 'right' };
  return mistake ? { kind: 'slip', mistake } : { kind: 'wrong' };
}

/** The answer and the slips differ so much that no rounding of one can pass for another. */
function isWellPosed<V, Model>(question: Question<V, Model>, model: Model, values: V): boolean {
  const answer = question.answer(model);
  if (answer === null || !Number.isFinite(answer)) return false;
  const slips = mistakesOf(question, model, values, answer).map(({ value }) => value);
  if (slips.length < question.slips.length) return false;
  const scale = question.scale?.(model);
  const areApart = (a: number, b: number): boolean =>
    Math.abs(a - b) > (scale ? 0.25 * scale : 0.1 * Math.max(Math.abs(a), Math.abs(b)));
  return [answer, ...slips].every((value, index, all) =>
    all.slice(index + 1).every((other) => areApart(value, other)),
  );
}

const MAX_DRAWS = 500;

/** The practice problem of a seed. `complete` lays a draw over the defaults, and gives null if it is not valid. */
export function makeProblem<V, Model>(
  question: Question<V, Model>,
  seed: number,
  complete: (draw: Partial<V>) => { values: V; model: Model } | null,
): V {
  const random = seededRandom(seed);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const problem = complete(question.problem(random));
    if (problem && isWellPosed(question, problem.model, problem.values)) return problem.values;
  }
  throw new Error(`No well-posed problem for ${question.readout} in ${MAX_DRAWS} draws`);
}
