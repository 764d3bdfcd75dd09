import { short, SUPERSCRIPTS } from '../format';
import type { Tone } from '../tone';

/** Stands in a formula's shape where a slot's text will go. */
export const SLOT = '\uE000';

/**
 * A formula as a fixed shape and the texts that fill its slots.
 * KaTeX typesets a shape once; a moving slider only changes the texts.
 */
export interface Tex {
  readonly shape: string;
  readonly slots: readonly string[];
}

/**
 * A number is shown short. A string, such as a formatted number or a user's label,
 * is shown as it is and is never read as TeX.
 */
export type Piece = Tex | string | number | null;

/** TeX that the code itself builds. Never give it users' text. */
export function raw(shape: string): Tex {
  return { shape, slots: [] };
}

const SCIENTIFIC = /^(−?[\d.]+) × 10([⁻⁰¹²³⁴-⁹]+)(%?)$/;

/** A superscript exponent in ordinary digits: ⁻¹² becomes −12. */
export function lowered(raised: string): string {
  return raised.replace(/./g, (digit) => (digit === '⁻' ? '−' : String(SUPERSCRIPTS.indexOf(digit))));
}

function toTex(piece: Piece): Tex {
  if (piece !== null && typeof piece === 'object') return piece;
  const text = typeof piece === 'string' ? piece : short(piece);
  const [, mantissa, raised, percent] = SCIENTIFIC.exec(text) ?? [];
  if (raised === undefined) return { shape: `{${SLOT}}`, slots: [text] };
  return {
    shape: `{{${SLOT}}{\\times}10^{${SLOT}}${percent && '\\%'}}`,
    slots: [mantissa!, lowered(raised)],
  };
}

/**
 * A formula with live values: tex`\frac${m}${n} = \posterior{${sig(mean)}}`.
 * `\prior`, `\data`, `\posterior` and `\tone{name}` color a part like the figure.
 * A long formula wraps at its = and + signs.
 */
export function tex(strings: TemplateStringsArray, ...pieces: Piece[]): Tex {
  let shape = strings.raw[0]!;
  const slots: string[] = [];
  pieces.forEach((piece, index) => {
    const part = toTex(piece);
    shape += part.shape + strings.raw[index + 1]!;
    slots.push(...part.slots);
  });
  return { shape, slots };
}

export function join(pieces: readonly Piece[], separator: string): Tex {
  const parts = pieces.map(toTex);
  return {
    shape: parts.map((part) => part.shape).join(separator),
    slots: parts.flatMap((part) => part.slots),
  };
}

export function toned(tone: Tone, piece: Piece): Tex {
  return tex`\tone{${raw(tone)}}{${piece}}`;
}

/** In parentheses if it is negative or in scientific notation, as after a minus sign or under a power. */
export function factor(value: string | number | null): Tex {
  const text = typeof value === 'string' ? value : short(value);
  return /[−×]/.test(text) ? tex`(${text})` : toTex(text);
}

export function matrix(rows: readonly (readonly Piece[])[]): Tex {
  return tex`\begin{bmatrix}${join(
    rows.map((row) => join(row, '&')),
    '\\\\',
  )}\end{bmatrix}`;
}

export function vector(entries: readonly Piece[]): Tex {
  return matrix(entries.map((entry) => [entry]));
}

/** Formulas side by side, which wrap between one and the next. */
export function beside(...formulas: Tex[]): Tex {
  return join(formulas, ',\\quad\\allowbreak ');
}
