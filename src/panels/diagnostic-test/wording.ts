import type { Pair } from '../../math/bayes/diagnosis';
import { chance, percent, short, whole } from '../../ui/format';
import type { Group, HeadCount } from './crowd';

export const RESULT_NAMES: readonly string[] = ['negative', 'positive'];

/** The chance of infection, as a percentage. */
export function risk(belief: Pair | null): string {
  return belief ? percent(belief[1], belief[0]) : percent(null);
}

/**
 * The same for a sentence, where "1 in 5 million" is easier to take in than a percentage with a power of ten.
 */
export function spokenRisk(belief: Pair): string {
  const p = belief[1];
  return p < 1e-6 && p > 1e-11 ? `1 in ${people(Number((1 / p).toPrecision(2)))}` : risk(belief);
}

/** A probability as the table shows it, short but never rounded to 1: 0.89, 0.0875, 0.999899. */
export function decimal(p: number, complement = 1 - p): string {
  return p > 0.999 ? chance(p, complement).replace(/0+$/, '') : short(p, p < 0.1 ? 4 : 5);
}

/** Entry `index` of a distribution over two values. */
export function entry(pair: Pair | null, index: number): string {
  return pair ? chance(pair[index]!, pair[1 - index]!) : chance(null);
}

export function people(n: number): string {
  if (n >= 1e9) return `${short(n / 1e9, 3)} billion`;
  return n >= 1e6 ? `${short(n / 1e6, 3)} million` : whole(n);
}

/** A head count that owns up to its rounding: "175", "about 18", "under 1". */
export function headCount({ expected, rounded }: HeadCount): string {
  if (expected > 0 && rounded === 0) return 'under 1';
  const shown = rounded >= 1e6 ? Number(rounded.toPrecision(3)) : rounded;
  return `${Math.abs(expected - shown) > 1e-11 * expected ? 'about ' : ''}${people(shown)}`;
}

export function isOne({ expected, rounded }: HeadCount): boolean {
  return expected > 0 && rounded <= 1;
}

/** What a group's people do, to follow their number: "test positive", "gets your 3 results". */
export function outcomeOf({ results, all }: Group): string {
  const s = isOne(all) ? 's' : '';
  if (results === null) return `get${s} other results`;
  return results.length === 1
    ? `test${s} ${RESULT_NAMES[results[0]!]}`
    : `get${s} your ${results.length} results`;
}

/** "positive", "positive twice", "positive 3 times and negative once". */
export function resultsInWords(results: readonly number[]): string {
  if (results.length === 1) return RESULT_NAMES[results[0]!]!;
  return [1, 0]
    .map((y) => ({ name: RESULT_NAMES[y], n: results.filter((result) => result === y).length }))
    .filter(({ n }) => n > 0)
    .map(({ name, n }) => `${name} ${['once', 'twice'][n - 1] ?? `${n} times`}`)
    .join(' and ');
}

/** Why a result leaves the chance of infection undefined. */
export function noOneCan(y: number): string {
  return `no one can test ${RESULT_NAMES[y]}`;
}
