import { quote, Refusal } from './refusal';

/** How a number is typed: a percent box reads 87.5 as 0.875, and a count box reads 1,000 as a thousand. */
export type NumberStyle = 'plain' | 'percent' | 'count';

/** Text that is no number at all, as opposed to a number that is ambiguous or out of range. */
export class Unreadable extends Refusal {}

const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([+-]?\d+))?$/i;

/** Moves the decimal point in the text, since 0.07 * 100 is not 7 in floating point. */
function readDecimal(text: string, shift: number, original: string): number {
  const match = DECIMAL.exec(text);
  if (!match) throw new Unreadable(`${quote(original)} is not a number.`);
  const value = Number(shift === 0 ? text : `${match[1]}e${Number(match[2] ?? 0) + shift}`);
  if (!Number.isFinite(value)) throw new Refusal(`${quote(original)} is too large.`);
  if (value === 0 && /[1-9]/.test(match[1]!)) throw new Refusal(`${quote(original)} is too close to zero.`);
  return value;
}

function readQuotient(
  text: string,
  readPart: (part: string, shift: number) => number,
  bareShift: number,
): number {
  const parts = text.split('/');
  if (parts.length === 2) {
    const value = readPart(parts[0]!, 0) / readPart(parts[1]!, 0);
    if (!Number.isFinite(value)) throw new Refusal(`${quote(text)} divides by zero.`);
    return value;
  }
  return text.endsWith('%') ? readPart(text.slice(0, -1), -2) : readPart(text, bareShift);
}

/** A number in a link: a decimal point, an optional % sign, or a fraction. */
export function readLinkNumber(text: string): number {
  // A bare + in an address arrives as a space.
  const tidy = text.trim().replace(/e /i, 'e+').replaceAll('−', '-');
  return readQuotient(tidy, (part, shift) => readDecimal(part, shift, text), 0);
}

/** The shortest text that reads back as exactly this double. */
export function writeLinkNumber(value: number): string {
  return Object.is(value, -0) ? '-0' : String(value).replace('e+', 'e');
}

/** Removes thousands marks and turns a decimal comma into a point, refusing where the spelling could be either. */
function withDecimalPoint(typed: string, style: NumberStyle): string {
  const text = typed.trim();
  const lone = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(text);
  if (lone && (lone[2] === ',') !== (style === 'count')) {
    const [, whole, , rest] = lone;
    const decimal = String(Number(`${whole}.${rest}`));
    throw new Refusal(
      `${quote(text)} is ambiguous: it could mean ${whole}${rest} or ${decimal}. Type one of those.`,
    );
  }
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) return text.replaceAll(',', '');
  if (/^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/.test(text))
    return text.replaceAll('.', '').replace(',', '.');
  return text.replace(/(\d)[\s'’](?=\d{3}(\D|$))/g, '$1').replace(',', '.');
}

/** A number as people type it: 87.5, 87,5, 87.5%, 1e-6, 1/1000. */
export function readTypedNumber(typed: string, style: NumberStyle): number {
  const text = typed.trim().replace(/[−–]/g, '-');
  if (text === '') throw new Unreadable('Type a number.');
  if (style === 'count' && text.endsWith('%')) throw new Refusal('This is a count, not a percentage.');
  const readPart = (part: string, shift: number): number =>
    readDecimal(withDecimalPoint(part, style), shift, typed);
  return readQuotient(text, readPart, style === 'percent' ? -2 : 0);
}

/** What a box shows: every digit of the value, in a spelling that `readTypedNumber` reads back. */
export function writeTypedNumber(value: number, style: NumberStyle): string {
  if (style === 'count') return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  if (style === 'plain') return writeLinkNumber(value);
  const [digits, exponent] = value.toExponential().split('e');
  return writeLinkNumber(Number(`${digits}e${Number(exponent) + 2}`));
}
