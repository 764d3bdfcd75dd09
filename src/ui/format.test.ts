import { expect, test } from 'vitest';
import { sliderScale } from './controls/sliderScale';
import { chance, chanceBetween, percent, plural, resolved, short, sig } from './format';

test.each([
  [sig(0.7), '0.700'],
  [sig(-1234567.8), '−1,234,568'],
  [sig(1.146e-42), '1.15 × 10⁻⁴²'],
  [sig(NaN), 'undefined'],
  [short(0.87750001), '0.8775'],
  [short(1e-6), '1 × 10⁻⁶'],
  [short(100), '100'],
  [resolved(1000000001.25, 0.8), '1,000,000,001.25'],
  [percent(0.7954545), '79.5%'],
  [percent(0.0140449), '1.4%'],
  [percent(0.0012933), '0.13%'],
  [percent(0.9999996), '99.999960%'],
  [percent(1, 1e-40), '>99.9999999%'],
  [percent(1), '100%'],
  [chance(0.9996), '0.99960'],
  [chanceBetween([0.499978, 0.500022]).join(' '), '0.499978 0.500022'],
  [plural(1, 'head'), '1 head'],
])('%s reads as %s', (found, expected) => {
  expect(found).toBe(expected);
});

test('a probability slider has a stop at each value that teaches', () => {
  const scale = sliderScale({ min: 1e-4, max: 0.9999, scale: 'logit' }, false);
  for (const p of [0.0001, 0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999])
    expect(scale.valueAt(scale.stopOf(p))).toBe(p);
});
