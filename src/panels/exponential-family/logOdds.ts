// What the families whose natural parameters are log-odds have in common.

import { quantity } from '../../scenario/inputs';
import { logForgotten, signForgotten } from '../slips';
import type { Family } from './family';

/** Past 20, a chance is too near 1 for a double to tell the log-odds that it came from. */
export const LOG_ODDS = quantity({
  label: 'Log-odds',
  initial: 0,
  min: -20,
  max: 20,
  slider: { min: -5, max: 5 },
});

export const LOG_ODDS_SLIPS: Family['slips'] = {
  'eta-1': [
    {
      id: 'log-chance',
      label: 'Log of the chance',
      explanation:
        'That is the log of the chance alone. Divide by the last outcome’s chance first, so that each η is free to move.',
      value: ({ parameters }) => Math.log(parameters[0]!.mean),
    },
    logForgotten(
      'Those are the odds. The natural parameter stands in an exponent, so it is their log.',
      ({ parameters }) => Math.exp(parameters[0]!.eta),
    ),
  ],
  'log-partition': [
    signForgotten(
      'The sign is wrong. A is subtracted in the exponent, so it is minus the log of the last outcome’s chance.',
      ({ logPartition }) => -logPartition,
    ),
    logForgotten(
      'That is the normalizer itself, the sum over the outcomes. A is its log.',
      ({ logPartition }) => Math.exp(logPartition),
    ),
  ],
  'mle-eta-1': [
    {
      id: 'share',
      label: 'The share',
      explanation: 'That is the estimate of the chance. Turn it into log-odds against the last outcome.',
      value: ({ averages }) => averages?.[0] ?? null,
    },
  ],
};
