import { expect, test } from 'vitest';

import { coin } from '../grid/likelihoods/coin';
import { counts } from '../grid/likelihoods/counts';
import { BETA_PRIOR } from './betaPrior';
import { GAMMA_PRIOR } from './gammaPrior';

const narrow = [[0.3, 0.3000001], 0.9];

test.each([
  ['Beta', () => BETA_PRIOR.fromInterval(...narrow)],
  ['Gamma', () => GAMMA_PRIOR.fromInterval(...narrow)],

  ['a coin on a grid', () => coin.humpFrom(...narrow)],
  ['a rate on a grid', () => counts.humpFrom(...narrow)],
])('%s refuses an interval that no shape can meet', (_, fit) => expect(fit).toThrow('too narrow'));
