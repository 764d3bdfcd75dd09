import { Parser } from 'expr-eval-fork';
import { Unreadable, withDecimalPoint } from './numberText';
import { quote, Refusal } from './refusal';

// Typed arithmetic, such as log(0.2/0.8). The library interprets it, so nothing is ever run as code.

const MAX_LENGTH = 200;
/** Leaves out the library's strings, lists and statements. */
const ALLOWED = /^([a-z\d\s.+\-*/^()!]|[<>]=?)*$/;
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
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/(?<![a-z])x\s*\(/g, 'x*('],
  [/²/g, '^2'],
  [/³/g, '^3'],
  [/√/g, ' sqrt '],
  [/π/g, ' pi '],
];

/**
 * In the library's spelling.
 * Each number is put in parentheses, so that 2(3 + 4) and 2π are seen to be products.
 */
function normalized(typed: string): string {
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), typed.trim().toLowerCase())
    .replace(NUMBER, (_, digits: string, exponent: string = '', percent?: string) => {
      return `( ${withDecimalPoint(digits, 'plain')}${exponent}${percent ? '/100' : ''})`;
    })
    .replace(/\)\s*(?=\((?! [\d.])|(?!e\b)[a-z])/g, ')*');
}

/** `a < x < b` as a product of two comparisons. The library would compare the first one's truth with b. */
function unchained(text: string): string {
  // For each open parenthesis, the sides and the signs of the comparisons inside it, by turns.
  const open = [['']];
  const close = (): string => {
    const parts = open.pop()!;
    if (parts.length === 1) return parts[0]!;
    return parts.flatMap((sign, i) => (i % 2 ? `(${parts[i - 1]}${sign}${parts[i + 1]})` : [])).join('*');
  };
  for (const [piece] of text.matchAll(/[<>]=?|[^]/g)) {
    if (piece === '(') open.push(['']);
    else if (/[<>]/.test(piece)) open.at(-1)!.push(piece, '');
    else {
      const added = piece === ')' && open.length > 1 ? `(${close()})` : piece;
      open.at(-1)!.push(open.at(-1)!.pop()! + added);
    }
  }
  return open.length > 1 ? text : close();
}

/**
 * A formula in these variables, as a function of their values. Where it is undefined, that gives NaN.
 * With variables it may hold comparisons, which are 1 where they hold and 0 elsewhere.
 */
export function compileFormula(
  typed: string,
  variables: readonly string[] = [],
): (values?: Record<string, number>) => number {
  if (typed.length > MAX_LENGTH) throw new Refusal(`A formula can have at most ${MAX_LENGTH} characters.`);
  const text = normalized(typed);
  try {
    const expression = parser.parse(unchained(text));
    const trial: unknown = expression.evaluate(Object.fromEntries(variables.map((name) => [name, 1])));
    const isNumeric = typeof trial === 'number' || typeof trial === 'boolean';
    if (ALLOWED.test(text) && isNumeric && (variables.length > 0 || !/[<>]/.test(text)))
      return (values = {}) => Number(expression.evaluate(values));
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
