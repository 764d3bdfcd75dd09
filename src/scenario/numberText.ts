import { roundTo } from '../math/simplest';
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

/**
 * Removes thousands marks and turns a decimal comma into a point,
 * refusing where the spelling could be either.
 */
export function withDecimalPoint(typed: string, style: NumberStyle): string {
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

/** In a percent box, a quotient is a share, as 1/1000 is. A sum could be one too, unless it is over 1. */
function readArithmetic(text: string, style: NumberStyle, calculate: (text: string) => number): number {
  const exact = calculate(text);
  // Floating-point dust must not make 0.1 · 30 a fraction, or 1 − 0.7 longer than 0.3.
  const value = Math.abs(roundTo(exact, 12) / exact - 1) < 1e-15 ? roundTo(exact, 12) : exact;
  if (style !== 'percent' || /[/÷%]/.test(text) || value <= 0) return value;
  if (value > 1) return readDecimal(String(value), -2, text);
  const [small, large] = [value, 100 * value].map((percent) => roundTo(percent, 6));
  throw new Refusal(`${quote(text)} is ambiguous: it could mean ${small}% or ${large}%. Type one of those.`);
}

/**
 * A number as people type it: 87.5, 87,5, 87.5%, 1e-6, 1/1000, 1 in 1000; and with `calculate`, sqrt(4/5).
 */
export function readTypedNumber(
  typed: string,
  style: NumberStyle,
  calculate?: (text: string) => number,
): number {
  const text = typed.trim().replace(/[−–]/g, '-');
  if (text === '') throw new Unreadable('Type a number.');
  if (style === 'count' && text.endsWith('%')) throw new Refusal('This is a count, not a percentage.');
  // Odds are spoken in whole numbers, so the comma of "1 in 1,000" is a thousands mark.
  const isSpoken = /\d\s*(in|out of)\s*\d/i.test(text);
  const readPart = (part: string, shift: number): number =>
    readDecimal(withDecimalPoint(part, isSpoken ? 'count' : style), shift, typed);
  try {
    return readQuotient(
      isSpoken ? text.replace(/in|out of/i, '/') : text,
      readPart,
      style === 'percent' ? -2 : 0,
    );
  } catch (error) {
    if (!calculate || !(error instanceof Unreadable)) throw error;
    return readArithmetic(text, style, calculate);
  }
}

/**
 * The entries of "0.2, 0.3", "0.2 0.3" or "0,2; 0,3".
 * A comma between digits is a decimal one only beside another separator.
 */
export function splitTypedList(typed: string): string[] {
  const text = typed.replace(/\s*([*/^])\s*/g, '$1').replace(/^[\s[]+|[\s,;\]]+$/g, '');
  if (text.includes(';')) return text.split(';');
  return text.split(text.includes('.') || !/\s/.test(text) ? /[\s,]+/ : /,?\s+/);
}

/** What a box shows: every digit of the value, in a spelling that `readTypedNumber` reads back. */
export function writeTypedNumber(value: number, style: NumberStyle): string {
  if (style === 'count') return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  if (style === 'plain') return writeLinkNumber(value);
  const [digits, exponent] = value.toExponential().split('e');
  return writeLinkNumber(Number(`${digits}e${Number(exponent) + 2}`));
}
