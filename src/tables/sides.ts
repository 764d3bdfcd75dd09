import { quote, Refusal } from '../scenario/refusal';
import { distinctCount, folded, isNumber, readNumber } from './cells';

const HEADS = new Set('1 h head heads y yes true success pass win + pos positive ja oui sí si'.split(' '));
const TAILS = new Set(
  '0 -1 tail tails n no false f failure fail loss lose - neg negative nein non'.split(' '),
);

export type Side = 'heads' | 'tails';

/**
 * The side of a coin that a label plainly stands for.
 * Among other labels, T is tails beside H, but true beside F.
 */
export function sideOf(label: string, others: readonly string[] = []): Side | undefined {
  const key = Number.isNaN(readNumber(label)) ? folded(label) : String(readNumber(label));
  if (key === 't')
    return ['f', 'false'].includes(others.map(folded).find((other) => /^[fh]/.test(other)) ?? '')
      ? 'heads'
      : 'tails';
  if (HEADS.has(key)) return 'heads';
  return TAILS.has(key) ? 'tails' : undefined;
}

/** Nearly all of the cells plainly stand for a side, and both sides occur. */
export function arePlainSides(cells: readonly string[]): boolean {
  const spellings = [...new Set(cells)].slice(0, 30);
  const sideBySpelling = new Map(spellings.map((cell) => [cell, sideOf(cell, spellings)]));
  const sides = cells.map((cell) => sideBySpelling.get(cell)).filter(Boolean);
  return distinctCount(sides) === 2 && sides.length >= 0.8 * cells.length;
}

/** Words such as yes and no tell their sides. Otherwise heads is the greater number, or the first word. */
export function sidesOf(labels: readonly string[], name: string): Side[] {
  if (labels.every((label) => /^[01]{5,}$/.test(label)))
    throw new Refusal(`${quote(labels[0]!)} is read as one value. Put a space or a comma between the flips.`);
  const known = labels.map((label) => sideOf(label, labels));
  if (
    known.every((side) => side !== undefined) &&
    new Set(known).size === Math.min(2, labels.length) &&
    (labels.length <= 2 || !labels.every(isNumber))
  )
    return known;
  if (labels.length > 2) {
    const examples = labels.slice(0, 4).map(quote).join(', ');
    throw new Refusal(
      `This panel needs a column of two values, such as H and T. ${name} has ${labels.length}: ${examples}${labels.length > 4 ? ' and more' : ''}.`,
    );
  }
  const startsWithTails =
    labels.length === 2 && (labels.every(isNumber) || known[0] === 'tails' || known[1] === 'heads');
  return startsWithTails ? ['tails', 'heads'] : ['heads', 'tails'];
}
