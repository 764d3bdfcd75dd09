import type { Mistake } from '../../panels/question';
import { readGuess, type Guess } from './guess';
import type { Problem } from './problem';

// The rule that docs/links.md states under "Answers".

export type Verdict = { kind: 'right' | 'close' | 'wrong' } | { kind: 'slip'; mistake: Mistake };

const EQUAL = 1e-9;
/** An expression may hold rounded numbers, such as 0.0875/0.11. */
const NEAR = 1e-3;
const CLOSE = 0.01;

/** Whether `value` is `target` rounded to so many significant digits. A half may be rounded either way. */
function isRounding(value: number, target: number, digits: number): boolean {
  if (target === 0 || digits < 1) return false;
  // Across a power of ten the finer last digit decides: 0.0996 rounds to 0.10, but 1 does not round to 0.96.
  const smaller = Math.min(Math.abs(value), Math.abs(target));
  const unit = 10 ** (Math.floor(Math.log10(smaller)) - digits + 1);
  return Math.abs(value - target) <= (unit / 2) * (1 + EQUAL);
}

export function judge({ answer, mistakes }: Problem, { value, digits }: Guess): Verdict {
  const truth = answer.value!;
  const miss = (target: number): number => Math.abs(value - target);
  // No two doubles can be told apart more finely than their last digits.
  const slack = Math.max(EQUAL * (answer.scale || Math.abs(truth)), 4 * Number.EPSILON * Math.abs(truth));
  if (miss(truth) <= slack) return { kind: 'right' };

  const agreesWith = (target: number): boolean =>
    digits === null ? miss(target) <= NEAR * Math.abs(target) : isRounding(value, target, digits);
  const hasEnoughDigits = digits === null || digits >= 2;
  const fitsAnswer = agreesWith(truth);
  const [mistake] = mistakes
    .filter((slip) => Math.abs(slip.value - truth) > slack)
    .filter((slip) => miss(slip.value) <= slack || (hasEnoughDigits && agreesWith(slip.value)))
    .sort((a, b) => miss(a.value) - miss(b.value));

  if (fitsAnswer && hasEnoughDigits && !mistake) return { kind: 'right' };
  if (mistake && (!fitsAnswer || (digits === null && miss(mistake.value) <= slack)))
    return { kind: 'slip', mistake };
  const isRoundedTo = (count: number): boolean =>
    digits !== null && value === Number(value.toPrecision(count)) && isRounding(value, truth, count);
  const isClose = fitsAnswer || isRoundedTo(1) || isRoundedTo(2) || miss(truth) < CLOSE * Math.abs(truth);
  return { kind: isClose ? 'close' : 'wrong' };
}

/** Null for text that is empty or cannot be read. */
export function verdictOn(problem: Problem, text: string): Verdict | null {
  const { guess } = readGuess(text, problem.answer.isProbability);
  return guess && judge(problem, guess);
}

export function isMiss(verdict: Verdict | null): boolean {
  return verdict?.kind === 'slip' || verdict?.kind === 'wrong';
}
