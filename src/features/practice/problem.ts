import type { Parts } from '../../panels/panel';
import type { Mistake, Question } from '../../panels/question';
import type { ReadoutData } from '../../panels/readout';
import type { Values } from '../../scenario/spec';

/** A question, worked out for one set of inputs. */
export interface Problem {
  readonly question: Question<Values, unknown>;
  readonly answer: ReadoutData;
  /** Empty where the question has no answer. */
  readonly mistakes: readonly Mistake[];
}

/** No guess can be right where the answer is undefined or infinite. */
export function hasAnswer({ answer }: Problem): boolean {
  return Number.isFinite(answer.value);
}

export function problemOf(
  parts: Parts,
  question: Question<Values, unknown>,
  model: unknown,
  values: Values,
): Problem {
  const { readout, title } = question;
  const answer = parts.readouts?.(model, values).find(({ name }) => name === readout) ?? {
    name: readout,
    label: title,
    value: question.answer?.(model) ?? null,
    scale: question.scale?.(model),
    isProbability: question.isProbability,
  };
  const mistakes = question.slips.flatMap((slip) => {
    const { id, label, explanation } = slip;
    const value = slip.value(model, values);
    return Number.isFinite(value) && Number.isFinite(answer.value)
      ? [{ id, label, explanation, readout, value: value!, answer: answer.value! }]
      : [];
  });
  return { question, answer, mistakes };
}

/** The title as it stands inside a sentence: "the posterior mean". */
export function askedFor({ question }: Problem): string {
  return question.title.replace(/^The /, 'the ');
}
