import {
  bernoulli,
  categorical,
  gaussian,
  type Coordinate,
  type Member,
} from '../../math/exponential-family/exponentialFamily';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { observe, type Observed, type Sample } from './sample';

export interface Model extends Member, Observed {
  /** Which natural parameter the figures run along, counting from 0. */
  index: number;
  plotted: Coordinate;
  /** The data's average of each statistic; null with no data. */
  averages: number[] | null;
  /** Where the plotted slope equals the data's average, while the other parameters are held. */
  best: number | null;
  /** The distribution at the maximum likelihood estimate, where that is in the family. */
  fitted: Member | null;
  /** A and its gradient for all N observations. */
  whole: { logPartition: number; means: number[] };
  /** The chances of a discrete family, each with its log: the natural parameters of the form that fails. */
  shares: { q: number; log: number }[];
  logLikelihoodAlong: (sample: Sample) => (eta: number) => number;
}

export type Props = PanelProps<Inputs, Model>;

function memberOf({ family, p, q, mu, sigma }: Values): Member {
  if (family === 'gaussian') return gaussian(mu, sigma);
  return family === 'bernoulli' ? bernoulli(p) : categorical(q);
}

export function model(values: Values): Model {
  const member = memberOf(values);
  const observed = observe(values);
  const { coordinates, logPartition } = member;
  const { n, totals } = observed.sample;
  const index = Math.min(values.along, coordinates.length) - 1;
  const plotted = coordinates[index]!;
  const averages = n > 0 ? totals.map((total) => total / n) : null;
  const best = averages && plotted.etaWithSlope(averages[index]!);
  return {
    ...member,
    ...observed,
    index,
    plotted,
    averages,
    best: Number.isFinite(best) ? best : null,
    fitted: observed.isAttained ? memberOf({ ...values, ...observed.estimate }) : null,
    whole: { logPartition: n > 0 ? n * logPartition : 0, means: coordinates.map(({ mean }) => n * mean) },
    shares: (values.family === 'bernoulli' ? [values.p, 1 - values.p] : values.q).map((q) => ({
      q,
      log: Math.log(q),
    })),
    logLikelihoodAlong: (sample) => (eta) =>
      sample.logLikelihood +
      (eta - plotted.eta) * sample.totals[index]! -
      sample.n * (plotted.logPartitionAt(eta) - logPartition),
  };
}
