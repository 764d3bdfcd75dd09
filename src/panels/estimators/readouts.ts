import { exactPercent, percent, short, sig, whole } from '../../ui/format';
import { listed, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model, Summary } from './model';
import { estimateText } from './wording';

export const COMPARED = [
  ['mean', 'Average'],
  ['bias', 'Bias'],
  ['variance', 'Variance'],
  ['mse', 'MSE'],
] as const;

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { exact, simulated, intervals, whyNotSimulated, setup } = model;
  const showsIntervals = values.view === 'coverage';
  const level = exactPercent(values.level);
  const whyNoInterval = values.n > 1 ? whyNotSimulated : 'takes two points';
  const column = (prefix: string, kind: string, summary: Summary | null): ReadoutData[] =>
    COMPARED.map(([key, label]) => ({
      name: `${prefix}-${key}`,
      label: `${label} of the estimate, ${kind}`,
      value: summary && summary[key],
      why: whyNotSimulated,
      ...(key === 'mean' && { scale: exact.sd / 2, format: (value: number) => estimateText(value, model) }),
      isListed: showsIntervals,
    }));
  const ofIntervals: ReadoutData[] = [
    {
      name: 'coverage',
      label: `Share of ${level} t intervals that hold the mean`,
      value: intervals.coverage,
      why: whyNoInterval,
      isProbability: true,
      format: percent,
    },
    {
      name: 'misses',
      label: 'Intervals that miss the mean',
      value: intervals.misses,
      why: whyNoInterval,
      format: whole,
    },
    {
      name: 'promised-misses',
      label: `Misses to expect if ${level} of them hold it`,
      value: intervals.promisedMisses,
      format: short,
    },
    {
      name: 't-multiplier',
      label: 'Standard errors to each side, t',
      value: intervals.t,
      why: whyNoInterval,
      format: (t) => sig(t, 4),
    },
  ];
  const further: ReadoutData[] = [
    { name: 'exact-sd', label: 'Standard deviation of one estimate (its standard error)', value: exact.sd },
    { name: 'exact-rmse', label: 'Root of the mean squared error', value: exact.rootMse },
    {
      name: 'simulated-error',
      label: 'Standard error of the simulated average',
      value: simulated && simulated.standardError,
      why: simulated ? 'takes two samples or more' : whyNotSimulated,
    },
    { name: 'simulated-runs', label: 'Samples finished', value: simulated?.runs ?? 0, format: whole },
  ];
  return [
    {
      name: 'truth',
      label: `True ${setup.target.name}`,
      value: model.truth,
      format: (value) => short(value, setup.origin === 0 ? 7 : 15),
      isListed: true,
    },
    ...column('exact', 'exact', exact),
    ...column('simulated', 'simulated', simulated),
    ...listed(further),
    ...ofIntervals.map((readout) => ({ ...readout, isListed: !showsIntervals })),
  ];
}
