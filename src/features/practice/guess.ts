import { withDecimalPoint } from '../../scenario/numberText';
import { orRefusal } from '../../scenario/refusal';
import { readNumber } from '../../ui/controls/calculator';
import { short } from '../../ui/format';

export interface Guess {
  readonly text: string;
  readonly value: number;
  /** How many significant digits were typed. Null for a fraction or an expression, which is exact. */
  readonly digits: number | null;
}

const DECIMAL = /^[+-]?(\d*)(\.\d*)?(?:e[+-]?\d+)?$/i;
const FRACTION = /^[\d\s.,]+(\/|in)[\d\s.,]+$/;

/** Zeros count, except those in front: 80% and 0.080 have two digits. */
function digitsOf(text: string): number | null {
  const bare = withDecimalPoint(text.replace(/[−–]/g, '-').replace(/%$/, ''), 'plain');
  const [, whole, fraction] = DECIMAL.exec(bare) ?? [];
  if (whole === undefined) return null;
  return (whole + (fraction?.slice(1) ?? '')).replace(/^0+/, '').length;
}

/**
 * A decimal, a percentage or arithmetic.
 * No probability exceeds 1, so a bare 26 is 26%. An empty box is no guess.
 */
export function readGuess(typed: string, isProbability = false): { guess: Guess | null; fault?: string } {
  const text = typed.trim();
  if (text === '') return { guess: null };
  const { result: guess = null, refusal: fault } = orRefusal(() => {
    const value = readNumber(text, 'plain');
    const digits = digitsOf(text);
    if (!isProbability || value <= 1 || text.includes('%') || FRACTION.test(text))
      return { text, value, digits };
    return { text, digits, value: digits === null ? value / 100 : readNumber(text, 'percent') };
  });
  return { guess, fault };
}

/** A decimal with the digits that were typed, and arithmetic with its value: "2/3 ≈ 0.6667". */
export function guessText({ text, value, digits }: Guess, isProbability = false): string {
  if (digits !== null) return isProbability ? `${short(100 * value, 12)}%` : short(value, 12);
  const rounded = short(value);
  return `${text} ${rounded === short(value, 12) ? '=' : '≈'} ${rounded}`;
}
