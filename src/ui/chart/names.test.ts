import { expect, test } from 'vitest';
import { fitted, nameWidth, shortened } from './names';

test('a long name is cut in the middle, and a short one is kept', () => {
  expect(shortened('Strongly agree, first term', 12)).toBe('Strongl…term');
  expect(shortened('Agree', 12)).toBe('Agree');
});

test.each(['e\u0301', '\u{1f1e8}\u{1f1e6}', '\u{1f44d}\u{1f3fd}', '\u{1f469}\u200d\u{1f4bb}', '\u{1d707}'])(
  'no cut falls inside the letter %s',
  (letter) => {
    for (let most = 2; most < 20; most++)
      expect(shortened(letter.repeat(20), most).replaceAll(letter, '')).toBe('…');
  },
);

test('a fitted name is no wider than its place', () => {
  const name = fitted('HOW MANY HOURS DID YOU SLEEP LAST NIGHT '.repeat(3), 200, 14);
  expect(nameWidth(name, 14)).toBeLessThanOrEqual(200);
  expect(nameWidth(name, 14)).toBeGreaterThan(170);
});
