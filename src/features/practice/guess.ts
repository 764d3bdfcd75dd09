import { readTypedNumber } from '../../scenario/numberText';
import { attempt } from '../../scenario/refusal';
import { revealAnswer } from '../../store/actions';
import { useLab } from '../../store/store';
import { percent, resolved, short } from '../../ui/format';

interface Asked {
  readonly isProbability?: boolean;
}

/** A decimal, a percentage or a fraction. No probability exceeds 1, so a bare 26 is 26%. An empty box is no guess. */
export function readGuess(text: string, question: Asked): { guess: number | null; fault?: string } {
  if (text.trim() === '') return { guess: null };
  const problems: string[] = [];
  const value = attempt(problems, () => readTypedNumber(text, 'plain'));
  if (value === undefined) return { guess: null, fault: problems[0] };
  return {
    guess:
      question.isProbability && value > 1 && !/[%/]/.test(text) ? readTypedNumber(text, 'percent') : value,
  };
}

/** Reveals the answer, unless what is typed cannot be read; then it returns the reason. */
export function submitGuess(question: Asked): string | undefined {
  const { guess, fault } = readGuess(useLab.getState().guess, question);
  if (!fault) revealAnswer(guess);
  return fault;
}

export function showAnswer(value: number | null, question: Asked, scale = 0): string {
  if (question.isProbability) return percent(value);
  return Number.isInteger(value) ? short(value, 12) : resolved(value, scale);
}
