import { sum, sumOfOthers } from '../../math/arrays';
import type { Weight } from '../../math/bayes/weight';
import { fractionOf } from '../../math/fraction';
import { writeTypedNumber } from '../../scenario/numberText';
import { chance, percent, short, SUPERSCRIPTS, whole } from '../../ui/format';
import { inProse } from '../../ui/wording';
import type { Model } from './model';

/** Past this, a fraction says less than a decimal. */
const MAX_DENOMINATOR = 9999;

export function isSimple({ exact }: Weight): boolean {
  return exact !== null && exact[1] <= MAX_DENOMINATOR;
}

/** To three digits, however far below the smallest double it is. */
export function decimal({ value, log, exact }: Weight): string {
  if (value >= 1 && !exact) return '≈1';
  if (value > 1e-300 || value === 0) return value > 0.999 ? chance(value) : short(value, 3);
  const exponent = Math.floor(log / Math.LN10 + 2e-4);
  const raised = String(-exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);
  return `${short(Math.exp(log - exponent * Math.LN10), 3)} × 10⁻${raised}`;
}

/** As a fraction if it is a simple one: 3/8. */
export function written(weight: Weight): string {
  if (!isSimple(weight)) return decimal(weight);
  const [top, bottom] = weight.exact!;
  return bottom === 1 ? String(top) : `${top}/${bottom}`;
}

/** Numbers that are to be compared: all fractions, or else all decimals. */
export function writtenAlike(weights: readonly Weight[]): string[] {
  const areSimple = weights.every(isSimple);
  return weights.map((weight) => (areSimple ? written(weight) : decimal(weight)));
}

/** One entry of a distribution. Only certainty is 100%. */
export function percentOf(distribution: readonly Weight[], index: number): string {
  const values = distribution.map(({ value }) => value);
  return percent(values[index]!, sumOfOthers(values, index));
}

/** What a cell shows: 0.25 and 30 as they are, and a third as 1/3. */
export function cellText(value: number): string {
  const fraction = fractionOf(value);
  const plain = writeTypedNumber(fraction ? fraction[0] / fraction[1] : value, 'plain');
  return fraction && fraction[1] > 1 && plain.length > 12 ? fraction.join('/') : plain;
}

/** The sum of typed weights, short. */
export function sumText(weights: readonly number[]): string {
  const text = cellText(sum(weights));
  return text.length > 7 ? short(sum(weights)) : text;
}

/**
 * Each outcome that was seen, with how often: "Vanilla twice". With several clues, each says which it is of.
 */
export function seenInWords({ clues }: Model): string[] {
  return clues.flatMap(({ name, outcomes, counts }) =>
    counts.flatMap((count, y) => {
      const often = ['', ' twice'][count - 1] ?? ` ${whole(count)} times`;
      return count > 0 ? [`${outcomeOf(clues.length, name, outcomes[y]!)}${often}`] : [];
    }),
  );
}

/** An outcome's name inside a sentence, where a bare "6" or "Yes" would be a riddle. */
export function outcomeOf(clues: number, clue: string, outcome: string): string {
  if (clues > 1) return `“${clue}: ${outcome}”`;
  return /^\p{L}/u.test(outcome) ? outcome : `“${outcome}”`;
}

/** What rules out each hypothesis, where none is left. */
export function whyImpossible({ names, clues, prior }: Model): string {
  const reasons = names.map((name, h) => {
    const clue = clues.find(({ ofSeen }) => ofSeen[h]!.value === 0);
    if (!clue || prior[h]!.value === 0) return `${name} has a prior of 0`;
    const y = clue.seen.find((outcome) => clue.likelihood[h]![outcome]!.value === 0)!;
    return `${name} never gives ${outcomeOf(clues.length, clue.name, clue.outcomes[y]!)}`;
  });
  return inProse(
    reasons.length > 3
      ? [...reasons.slice(0, 2), `each of the other ${reasons.length - 2} is ruled out too`]
      : reasons,
  );
}
