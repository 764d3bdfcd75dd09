import { expect, test } from 'vitest';
import { withPriorInterval as forBeta } from '../beta/edits';
import { KINDS } from '../compare/kinds';
import { withPriorInterval as forGamma } from '../gamma/edits';
import { coin } from '../grid/likelihoods/coin';
import { counts } from '../grid/likelihoods/counts';

test.each([
  forBeta,
  forGamma,
  KINDS.flips.fromInterval,
  KINDS.counts.fromInterval,
  coin.humpFrom,
  counts.humpFrom,
])('an interval that no shape can meet is refused as too narrow (%#)', (fit) =>
  expect(() => fit([0.3, 0.3000001], 0.9)).toThrow('too narrow'),
);
