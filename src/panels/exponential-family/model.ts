import type { NaturalForm, NaturalParameter } from '../../math/exponential-family/naturalForm';
import { withoutNoise } from '../../ui/format';
import type { PanelProps } from '../panel';
import { FAMILIES } from './families/list';
import type { Family } from './family';
import type { Inputs, Values } from './inputs';
import type { DataSummary, Observed } from './observed';

export type NamedParameter = NaturalParameter & { names: ReturnType<Family['parameter']> };

export interface Model extends NaturalForm, Observed {
  family: Family;
  parameters: NamedParameter[];
  /** Which natural parameter the answer and the figures follow, counting from 0. */
  index: number;
  plotted: NamedParameter;
  /** The data's average of each statistic; null with no data. */
  averages: number[] | null;
  /** Where the plotted slope equals the data's average, while the other parameters are held. */
  best: number | null;
  /** The maximum likelihood η, where it is finite. */
  fittedEta: number[] | null;
  /** The twin's log-likelihood less the data's, which is the same at every η. Null with no twin. */
  twinGap: number | null;
  /** η · T(x). */
  exponentAt: (x: number) => number;
  /** ℓ as a function of the plotted parameter. */
  logLikelihoodAlong: (summary: DataSummary) => (eta: number) => number;
}

export type Props = PanelProps<Inputs, Model>;

export function model(values: Values): Model {
  const family = FAMILIES[values.family];
  const form = family.naturalForm(values);
  const { distribution, logBase, logPartition } = form;
  const observed = family.observe(values);
  const parameters = form.parameters.map((one, i) => ({
    ...one,
    names: family.parameter(i, values, observed),
  }));
  const { n, totals } = observed.data;
  const index = Math.min(values.along, parameters.length) - 1;
  const plotted = parameters[index]!;
  const averages = n > 0 ? totals.map((total) => total / n) : null;
  const best = averages && plotted.etaWithSlope(averages[index]!);
  return {
    ...form,
    ...observed,
    family,
    parameters,
    index,
    plotted,
    averages,
    // Log-odds of 0 come from two logs that cancel.
    best: Number.isFinite(best) ? withoutNoise(best!, family.hasChances ? 1 : 0) : null,
    fittedEta: observed.isAttained
      ? family.naturalForm({ ...values, ...observed.estimate }).parameters.map(({ eta }) => eta)
      : null,
    twinGap: observed.twin && observed.twin.logBase - observed.data.logBase,
    exponentAt: (x) =>
      withoutNoise(distribution.logDensity(x) - logBase(x) + logPartition, 1 + Math.abs(logPartition)),
    logLikelihoodAlong: (summary) => (eta) =>
      summary.logLikelihood +
      (eta - plotted.eta) * summary.totals[index]! -
      (n && n * (plotted.logPartitionAt(eta) - logPartition)),
  };
}
