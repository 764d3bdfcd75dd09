import { expect, test } from 'vitest';
import { blocksOf } from './textBlocks';

test('a text has a heading, paragraphs and displayed formulas', () => {
  expect(blocksOf('# Odds $o$\nSo $x$\nis.\n \n\n$$x = 1$$\n\n$5 or $6\n\n')).toEqual({
    heading: 'Odds $o$',
    blocks: [
      { text: 'So $x$\nis.', isFormula: false },
      { text: '$$\\displaystyle x = 1$$', isFormula: true },
      { text: '$5 or $6', isFormula: false },
    ],
  });
});

test('only a first line can be the heading', () => {
  expect(blocksOf('#1 rule\n\n# two').heading).toBeUndefined();
  expect(blocksOf('')).toEqual({ blocks: [] });
});
