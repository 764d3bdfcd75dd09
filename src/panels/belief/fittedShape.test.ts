import { expect, test } from 'vitest';
import { withPriorInterval as forBeta } from '../beta/edits';
import { KINDS } from '../compare/kinds';
import { withPriorInterval as forGamma } from '../gamma/edits';
import { coin } from '../grid/likelihoods/coin';
import { counts } from '../grid/likelihoods/counts';

const narrow = [[0.3, 0.3000001], 0.9];

test.each([
  ['Beta', () => forBeta(...narrow)],
  ['Gamma', () => forGamma(...narrow)],
  ['two proportions', () => KINDS.flips.fromInterval(...narrow)],
  ['two rates', () => KINDS.counts.fromInterval(...narrow)],
  ['a coin on a grid', () => coin.humpFrom(...narrow)],
  ['a rate on a grid', () => counts.humpFrom(...narrow)],
])('%s refuses an interval that no shape can meet', (_, fit) => expect(fit).toThrow('too narrow'));
