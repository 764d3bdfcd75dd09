import { roundTo } from '../../math/simplest';
import { chance, short } from '../../ui/format';
import { FAMILIES } from './families/list';
import { keysOf, type Family } from './family';
import { FAMILY_NAMES, type ParameterKey, type Values } from './inputs';
import type { Chance } from './model';

export function symbolOf({ parameters }: Family, key: ParameterKey): string {
  return parameters[key].symbol.replace('_1', '₁').replace('_2', '₂');
}

/** "Gamma(α = 2, λ = 3)". */
export function nameOf(values: Values): string {
  const family = FAMILIES[values.family];
  const listed = keysOf(family).map((key) => `${symbolOf(family, key)}\u00a0=\u00a0${short(values[key])}`);
  return `${FAMILY_NAMES[values.family]}(${listed.join(', ')})`;
}

/** The event whose probability is asked for: "−1 ≤ X ≤ 1". */
export function eventOf({ low, high, region }: Pick<Values, 'low' | 'high' | 'region'>, digits = 12): string {
  const [from, to] = [low, high].map((end) => (end === null ? null : short(end, digits)));
  if (region === 'tails')
    return [from && `X ≤ ${from}`, to && `X ≥ ${to}`].filter(Boolean).join(' or ') || 'X is infinite';
  if (from && to) return low === high ? `X = ${from}` : `${from} ≤ X ≤ ${to}`;
  return from ? `X ≥ ${from}` : to ? `X ≤ ${to}` : 'X takes any value';
}

/** So that 5/32 rounds up to 0.1563, as in a printed table, even where its last bit fell short. */
const withoutDust = (value: number): number => roundTo(value, 13);

export function chanceText(
  { p, complement }: Chance,
  { digits }: { digits: Values['digits'] | number },
): string {
  return chance(withoutDust(p), complement, Number(digits));
}

/**
 * For the Probability box, with enough digits that one short of 1 does not show as 1.
 * It stops at the last double before 1.
 */
export function boxed({ p, complement }: Chance): number {
  const digits = Math.min(17, 4 + Math.max(0, Math.floor(-Math.log10(complement)) - 1));
  return Math.min(roundTo(p, digits), complement > 0 ? 1 - Number.EPSILON / 2 : 1);
}
