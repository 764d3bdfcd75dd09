import type { Parts } from '../../panels/panel';
import type { Mistake, Question } from '../../panels/question';
import { readoutNamed, textOf, type ReadoutData } from '../../panels/readout';
import type { Scenario, Values } from '../../scenario/spec';
import { tex } from '../../ui/formula/tex';

type AnyQuestion = Omit<Question<Values, unknown>, 'problem'>;

/** A question, worked out for one set of inputs. */
export interface Problem {
  readonly parts: Parts;
  readonly question: AnyQuestion;
  readonly values: Values;
  readonly model: unknown;
  readonly answer: ReadoutData;
  /** Empty where the question has no answer. */
  readonly mistakes: readonly Mistake[];
  /** Its prompt may leave the inputs unsaid, since the panel did not write it. */
  readonly isOwn?: boolean;
  /** Its prompt is an instructor's text, which may hold math. */
  readonly isWorded?: boolean;
  /** The data plays no part in this question, or in this scenario. */
  readonly ignoresData: boolean;
}

/** No guess can be right where the answer is undefined or infinite. */
export function hasAnswer({ answer }: Problem): boolean {
  return Number.isFinite(answer.value);
}

/** Nobody has worded the question, so it does not say what is given. */
export function lacksInputs({ isOwn, isWorded }: Problem): boolean {
  return !!isOwn && !isWorded;
}

export function problemOf(parts: Parts, question: AnyQuestion, model: unknown, values: Values): Problem {
  const { readout } = question;
  const answer = readoutNamed(parts.readouts(model, values), readout);
  const mistakes = question.slips.flatMap((slip) => {
    const { id, label, explanation } = slip;
    const value = slip.value(model, values);
    return Number.isFinite(value) && Number.isFinite(answer.value)
      ? [{ id, label, explanation, readout, value: value!, answer: answer.value! }]
      : [];
  });
  const ignoresData = !!(question.ignoresData || parts.ignoresData?.(values));
  return { parts, question, values, model, answer, mistakes, ignoresData };
}

function questionOn(readout: ReadoutData): AnyQuestion {
  return {
    readout: readout.name,
    title: `The value of “${readout.label}”`,
    prompt: () => `For these inputs, find this: ${readout.label}.`,
    hint: 'Write down what is given and what is asked for, and look for the formula that joins them.',
    solution: () => ({
      text: 'The panel’s working shows the method.',
      math: tex`\posterior{${textOf(readout)}}`,
    }),
    slips: [],
  };
}

/**
 * The problem that a scenario poses:
 * one of the panel's questions or any other readout, in its own words if it has them.
 */
export function posedProblem(
  parts: Parts,
  { ask, prompt, values }: Scenario,
  model: unknown,
): Problem | undefined {
  if (ask === null) return undefined;
  const known = parts.questions.find(({ readout }) => readout === ask);
  const readout = known ? undefined : parts.readouts(model, values).find(({ name }) => name === ask);
  const question = known ?? (readout && questionOn(readout));
  if (!question) return undefined;
  const worded = prompt?.trim() ? { ...question, prompt: () => prompt } : question;
  return {
    ...problemOf(parts, worded, model, values),
    isOwn: worded !== known,
    isWorded: worded !== question,
  };
}

/** The title as it stands inside a sentence: "the posterior mean". */
export function askedFor({ question }: Problem): string {
  return question.title.replace(/^The /, 'the ');
}
