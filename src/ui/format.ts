// Numbers as people read them. No rounding here turns "nearly certain" into "certain", or "tiny" into 0.

const UNDEFINED = 'undefined';
export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function withCommas(decimal: string): string {
  return decimal.replace(/\d{4,}(?=\.|$)/, (digits, at: number) =>
    decimal[at - 1] === '.' ? digits : digits.replace(/\B(?=(\d{3})+$)/g, ','),
  );
}

function scientific(value: number, digits: number): string {
  const [mantissa, exponent] = value.toExponential(digits - 1).split('e');
  const raised = exponent!
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);
  return `${mantissa} × 10${raised}`;
}

/** Most numbers need neither a comma nor a power of ten, and for them `toPrecision` does it all. */
function isPlain(value: number, digits: number): boolean {
  return value >= 1e-4 && value < (digits < 3 ? 9 : 999);
}

/** To `digits` significant digits, with trailing zeros so that the text keeps its width: 0.700. */
export function sig(value: number | null, digits = 3): string {
  if (value === null || Number.isNaN(value)) return UNDEFINED;
  if (value < 0) return `−${sig(-value, digits)}`;
  if (isPlain(value, digits)) return value.toPrecision(digits);
  if (value === Infinity) return '∞';
  if (value === 0) return '0';
  if (value < 1e-308) return `<${scientific(1e-308, 1)}`;
  const magnitude = Number(value.toExponential(digits - 1).split('e')[1]);
  if (magnitude < -4 || magnitude >= 12) return scientific(value, digits);
  return withCommas(value.toFixed(Math.max(0, digits - 1 - magnitude)));
}

function withoutTrailingZeros(text: string): string {
  return text.replace(/(\.\d*?)0+(?=$| ×|%)/, '$1').replace(/\.(?=$| ×|%)/, '');
}

/**
 * To at most `digits` significant digits: 0.7, 12, 0.8775. For inputs and other numbers that are often short.
 */
export function short(value: number | null, digits = 4): string {
  if (value !== null && digits <= 15 && isPlain(value, digits))
    return String(Number(value.toPrecision(digits)));
  return withoutTrailingZeros(sig(value, digits));
}

/** A number that someone gave, with all its digits. */
export function inFull(value: number | null): string {
  return short(value, 12);
}

/** A log-likelihood or a log evidence, of which differences matter. */
export function asLog(value: number | null): string {
  return short(value, 6);
}

/** The value, or 0 where it is only what rounding leaves when numbers of size `scale` cancel. */
export function withoutNoise(value: number, scale: number): number {
  return Math.abs(value) < 1e-12 * scale ? 0 : value;
}

/**
 * With enough digits to show a change of a tenth of `scale`: 1,000,000,001.00 where the spread is about 1.
 */
export function resolved(value: number | null, scale: number, digits = 3): string {
  if (!value || !(scale > 0) || !Number.isFinite(value + scale)) return sig(value, digits);
  if (withoutNoise(value, scale) === 0) return '0';
  const needed = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(scale)) + 2;
  // Past a double's last digit, zeros would claim a precision that is not there.
  return needed > 15 ? short(value, 15) : sig(value, Math.max(digits, needed));
}

const NEAREST_TO_ONE = 1e-9;

function digitsBelowOne(complement: number, digits: number): number {
  return complement > 0 && complement < 0.005
    ? Math.max(digits, Math.ceil(-Math.log10(complement)) + 1)
    : digits;
}

/**
 * A probability. Pass its `complement` where that is known better than 1 − p, which
 * rounds to 0 near certainty.
 */
export function chance(
  p: number | null,
  complement: number | null = p === null ? null : 1 - p,
  digits = 3,
): string {
  if (p === null || complement === null) return UNDEFINED;
  if (complement === 0) return '1';
  return complement < NEAREST_TO_ONE ? '>0.999999999' : sig(p, digitsBelowOne(complement, digits));
}

/** The same as a percentage: 79.5%, 1.4%, 0.13%, 99.99996%. */
export function percent(p: number | null, complement: number | null = p === null ? null : 1 - p): string {
  if (p === null || complement === null) return UNDEFINED;
  if (complement === 0) return '100%';
  if (complement > 0 && complement < NEAREST_TO_ONE) return '>99.9999999%';
  return `${sig(p * 100, digitsBelowOne(complement, Math.abs(p) < 0.0995 ? 2 : 3))}%`;
}

/** A percentage that someone chose, with all its digits: 95%, 99.9999%. */
export function exactPercent(p: number): string {
  return `${inFull(p * 100)}%`;
}

export function whole(value: number): string {
  return short(Math.round(value));
}

/** "1 head", "0 heads", "1,000 heads". */
export function plural(n: number, one: string, many = `${one}s`): string {
  return `${whole(n)} ${n === 1 ? one : many}`;
}

/**
 * The ends of an interval strictly inside (0, 1), with enough digits to tell them apart.
 * An end that underflowed says so.
 */
export function chanceBetween([low, high]: readonly [number, number]): [string, string] {
  const digits = high > low ? Math.min(12, Math.max(3, Math.ceil(Math.log10(high / (high - low))) + 1)) : 3;
  const end = (p: number): string => (p === 0 ? 'almost 0' : p === 1 ? 'almost 1' : chance(p, 1 - p, digits));
  return [end(low), end(high)];
}
