import { expect, test } from 'vitest';
import { splitMath } from './splitMath';

test.each([
  ['The mean $\\mu$, and $x$.', 'The mean [\\mu], and [x].'],
  ['$$a + b$$ and $ c $', '[a + b] and [c]'],
  ['It costs $5 or $6.', 'It costs $5 or $6.'],
  ['It costs $5, so $x = 5$.', 'It costs $5, so [x = 5].'],
  ['From $5-$10', 'From $5-$10'],
  ['A sign \\$x\\$ and $\\$3$', 'A sign $x$ and [\\$3]'],
  ['Never closed: $x', 'Never closed: $x'],
  ['<b>$a<b$</b>', '<b>[a<b]</b>'],
])('%s', (source, expected) => {
  expect(
    splitMath(source)
      .map(({ text, tex }) => (tex === undefined ? text : `[${tex}]`))
      .join(''),
  ).toBe(expected);
});
