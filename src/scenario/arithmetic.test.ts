import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, compileFormula } from './arithmetic';
import { readTypedNumber, splitTypedList } from './numberText';
import { Refusal } from './refusal';

const read = (text, style = 'plain') => readTypedNumber(text, style, calculate);

test.each([
  ['log(0.2/0.8)', -2 * Math.LN2],
  ['LN(0,2 / 0,8)', -2 * Math.LN2],
  ['sqrt(4/5)', 2 / Math.sqrt(5)],
  ['√2', Math.SQRT2],
  ['-2^2', -4],
  ['2**-1', 0.5],
  ['2^3^2', 512],
  ['3²', 9],
  ['2(3+4)', 14],
  ['2π', 2 * Math.PI],
  ['e^-1', 1 / Math.E],
  ['1e-3*2', 0.002],
  ['log10(1000)', 3],
  ['log(2)^2', Math.LN2 ** 2],
  ['5!/(2!×3!)', 10],
  ['10% * 87.5%', 0.0875],
  ['=1−1/4', 0.75],
  ['1/2/4', 0.125],
])('%s is %d', (text, value) => {
  expect(read(text)).toBeCloseTo(value, 14);
});

test('dust is dropped, so a count is whole', () => {
  expect([
    read('0.1*30', 'count'),
    read('1-0.7'),
    read('100-2.5', 'percent'),
    read('100%-2.5%', 'percent'),
  ]).toEqual([3, 0.3, 0.975, 0.975]);
});

test.each([
  ['1e', /not a number/],
  ['1 1/2', /not a number/],
  ['2+', /not a number/],
  ['sqrt', /not a number/],
  ['x=3', /not a number/],
  ['random()', /not a number/],
  ['constructor', /not a number/],
  ['"3"', /not a number/],
  ['sqrt(-1)', /undefined/],
  ['log(0)', /no finite value/],
  ['2*1,000', /ambiguous/],
  ['1+'.repeat(200) + '1', /at most 200/],
])('%s is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a small sum in a percent box could be a share or a percentage', () => {
  expect(() => read('1-0.025', 'percent')).toThrow('0.975% or 97.5%');
});

test.each([
  ['0.2, 0.3,0.5', ['0.2', '0.3', '0.5']],
  ['[1 2 3]', ['1', '2', '3']],
  ['1,2,3,', ['1', '2', '3']],
  ['0,2 0,8', ['0,2', '0,8']],
  ['0,2;0,8', ['0,2', '0,8']],
  ['1 / 3, 2 / 3', ['1/3', '2/3']],
])('the list %s has the entries %j', (text, entries) => {
  expect(splitTypedList(text)).toEqual(entries);
});

test('any typing gives a finite number or a refusal', () => {
  const typing = fc.string({
    unit: fc.constantFrom(..."019.,e+-*/^()!% '".split(''), 'log', 'sqrt', 'pi', 'in'),
  });
  const holds = (text, style) => {
    try {
      return Number.isFinite(read(text, style));
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  const numRuns = 3000 * Number(process.env.FUZZ ?? 1);
  fc.assert(fc.property(typing, fc.constantFrom('plain', 'percent', 'count'), holds), { seed: 1, numRuns });
});

test.each([
  ['x > 0.5', [0, 0, 1]],
  ['x ≥ 0.5', [0, 1, 1]],
  ['0.2 < x <= 0.8', [0, 1, 0]],
  ['1 + 2(0.4 < 2x < 1.6)', [1, 3, 1]],
  ['4x(1 - x)', [0, 1, 0]],
])('the formula %s is %j at 0, 0.5 and 1', (text, values) => {
  const formula = compileFormula(text, ['x']);
  expect([0, 0.5, 1].map((x) => formula({ x }))).toEqual(values);
});

test('a comparison is not a number', () => {
  expect(() => calculate('(2 > 1) + 1')).toThrow(/not a number/);
});
