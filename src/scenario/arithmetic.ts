import { Parser } from 'expr-eval-fork';
import { Unreadable, withDecimalPoint } from './numberText';
import { quote, Refusal } from './refusal';

// Typed arithmetic, such as log(0.2/0.8). The library interprets it, so nothing is ever run as code.

const MAX_LENGTH = 200;
/** Leaves out the library's strings, lists, comparisons and statements. */
const ALLOWED = /^[a-z\d\s.+\-*/^()!]*$/;
const NUMBER = /(?<![a-z\d])(\d[\d.,]*|[.,]\d+)(e[+-]?\d+)?(\s*%)?/g;

const parser = new Parser({
  allowMemberAccess: false,
  operators: { assignment: false, fndef: false, logical: false, in: false, length: false },
});
parser.functions = {};
parser.consts = { pi: Math.PI, e: Math.E };

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^=/, ''],
  [/[−–]/g, '-'],
  [/\*\*/g, '^'],
  [/[×·⋅]/g, '*'],
  [/÷/g, '/'],
  [/²/g, '^2'],
  [/³/g, '^3'],
  [/√/g, ' sqrt '],
  [/π/g, ' pi '],
];

/** In the library's spelling. Each number is put in parentheses, so that 2(3 + 4) and 2π are seen to be products. */
function normalized(typed: string): string {
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), typed.trim().toLowerCase())
    .replace(NUMBER, (_, digits: string, exponent: string = '', percent?: string) => {
      return `( ${withDecimalPoint(digits, 'plain')}${exponent}${percent ? '/100' : ''})`;
    })
    .replace(/\)\s*(?=\((?! [\d.])|(?!e\b)[a-z])/g, ')*');
}

/** A formula in these variables, as a function of their values. Where it is undefined, that gives NaN. */
export function compileFormula(
  typed: string,
  variables: readonly string[] = [],
): (values?: Record<string, number>) => number {
  if (typed.length > MAX_LENGTH) throw new Refusal(`A formula can have at most ${MAX_LENGTH} characters.`);
  const text = normalized(typed);
  try {
    const expression = parser.parse(text);
    const evaluate = (values = {}): number => expression.evaluate(values) as number;
    const trial = Object.fromEntries(variables.map((name) => [name, 1]));
    if (ALLOWED.test(text) && typeof evaluate(trial) === 'number') return evaluate;
  } catch {
    // The library's own message speaks of tokens and columns.
  }
  throw new Unreadable(
    variables.length > 0
      ? `${quote(typed)} is not a formula in ${variables.join(' and ')}.`
      : `${quote(typed)} is not a number.`,
  );
}

export function calculate(typed: string): number {
  const value = compileFormula(typed)();
  if (Number.isFinite(value)) return value;
  throw new Refusal(`${quote(typed)} ${Number.isNaN(value) ? 'is undefined' : 'has no finite value'}.`);
}
