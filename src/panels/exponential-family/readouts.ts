import type { ReadoutData } from '../readout';
import type { Model } from './model';
import { amount, meanText } from './wording';

const asLog = (value: number): string => amount(value, 6);

export function readouts(model: Model): ReadoutData[] {
  const { parameters, logPartition, fittedEta, data, twin, family } = model;
  const all: ReadoutData[] = [
    ...parameters.flatMap(({ eta, mean, variance, names: { symbol, statistic } }, i): ReadoutData[] => [
      { name: `eta-${i + 1}`, label: `Natural parameter ${symbol}`, value: eta },
      {
        name: `mean-statistic-${i + 1}`,
        label: `Mean of ${statistic}: the slope of A along ${symbol}`,
        value: mean,
        isProbability: family.hasChances,
        format: (value) => meanText(model, value),
      },
      {
        name: `variance-statistic-${i + 1}`,
        label: `Variance of ${statistic}: the curvature`,
        value: variance,
      },
      {
        name: `mle-eta-${i + 1}`,
        label: `Maximum likelihood ${symbol}`,
        value: fittedEta && fittedEta[i]!,
        why: data.n > 0 ? 'no finite η is best' : 'no data',
      },
    ]),
    ...(parameters.length > 1
      ? []
      : [
          { name: 'mean-statistic-2', label: 'Slope of A along η₂', value: null, why: 'there is only one η' },
        ]),
    { name: 'log-partition', label: 'Log normalizer A, for one observation', value: logPartition },
    { name: 'log-likelihood', label: 'Log-likelihood of the data', value: data.logLikelihood, format: asLog },
    {
      name: 'twin-log-likelihood',
      label: 'Log-likelihood of its twin',
      value: twin && twin.logLikelihood,
      why: 'it has no twin',
      format: asLog,
    },
  ];
  return all.map((readout) => ({ format: amount, ...readout, isListed: true }));
}
