import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLinkNumber, readTypedNumber, writeLinkNumber, writeTypedNumber } from './numberText';
import { Refusal } from './refusal';

test.each([
  ['87.5', 'percent', 0.875],
  ['87,5', 'percent', 0.875],
  [' 87.5 % ', 'percent', 0.875],
  ['7', 'percent', 0.07],
  ['1/1000', 'percent', 0.001],
  ['1e-6', 'percent', 1e-8],
  ['1e-6', 'plain', 1e-6],
  ['87.5%', 'plain', 0.875],
  ['0,875', 'plain', 0.875],
  ['−2', 'plain', -2],
  ['1.000', 'plain', 1],
  ['1,234.5', 'plain', 1234.5],
  ['1.234,5', 'plain', 1234.5],
  ['1,000,000', 'plain', 1e6],
  ['1,000', 'count', 1000],
  ['12 000', 'count', 12000],
])('%s in a %s box is %d', (text, style, value) => {
  expect(readTypedNumber(text, style)).toBe(value);
});

test.each([
  ['1,000', 'plain', /ambiguous/],
  ['1,000', 'percent', /ambiguous/],
  ['1.000', 'count', /ambiguous/],
  ['0x10', 'plain', /not a number/],
  ['1/0', 'plain', /zero/],
  ['1e999', 'plain', /too large/],
  ['', 'plain', /Type a number/],
])('%s in a %s box is refused', (text, style, cause) => {
  expect(() => readTypedNumber(text, style)).toThrow(cause);
});

test('every double survives a link and a box', () => {
  const holds = (value) => {
    expect(readLinkNumber(writeLinkNumber(value))).toBe(value);
    expect(readTypedNumber(writeTypedNumber(value, 'plain'), 'plain')).toBe(value);
  };
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), holds), {
    seed: 1,
    numRuns: 2000,
  });
});

test('any typing gives a finite number or a refusal', () => {
  const typing = fc.string({ unit: fc.constantFrom(..."0123456789.,eE+-−%/ 'x".split('')) });
  const holds = (text, style) => {
    try {
      return Number.isFinite(readTypedNumber(text, style));
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  const numRuns = 5000 * Number(process.env.FUZZ ?? 1);
  fc.assert(fc.property(typing, fc.constantFrom('plain', 'percent', 'count'), holds), { seed: 1, numRuns });
});
