import { inFull, short, whole } from '../../ui/format';
import { listed, type ReadoutData } from '../readout';
import type { Model } from './model';
import { showLog, showMean, showSum } from './wording';

export function readouts(model: Model): ReadoutData[] {
  const { n, fit, moments, guess, isHidden } = model;
  const why = 'no points yet';
  const estimates: ReadoutData[] = [
    { name: 'n', label: 'Points', value: n, format: whole },
    { name: 'mean', label: 'Mean', value: fit && fit.mean, why, scale: fit?.sd, format: () => showMean(fit) },
    { name: 'variance', label: 'Best-fit variance', value: fit && fit.variance, why },
    {
      name: 'variance-unbiased',
      label: 'Unbiased variance',
      value: model.unbiasedVariance,
      why: 'needs 2 points',
    },
  ];
  const further: ReadoutData[] = [
    {
      name: 'log-likelihood',
      label: 'Log-likelihood at the maximum',
      value: fit && fit.logLikelihood,
      why,
      format: showLog,
    },
    { name: 'shortfall', label: 'Your guess falls short of it by', value: model.shortfall, why },
    { name: 'sd', label: 'Standard deviation of the best fit', value: fit && fit.sd, why },
    { name: 'sum', label: 'Sufficient statistic Σx', value: model.sum, format: () => showSum(model) },
    {
      name: 'sum-of-squares',
      label: 'Sufficient statistic Σx²',
      value: model.sumOfSquares,
      format: inFull,
    },
    {
      name: 'squared-distances',
      label: 'Sum of squared distances from the mean',
      value: moments.squares,
      format: (value) => short(value, 8),
    },
  ];
  return [
    {
      name: 'guess-log-likelihood',
      label: 'Log-likelihood of your guess',
      value: guess.logLikelihood,
      format: showLog,
    },
    // A hidden fit is folded away with the rest.
    ...estimates.map((readout) => ({ ...readout, isListed: isHidden })),
    ...listed(further),
  ];
}
