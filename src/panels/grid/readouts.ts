import { asLog, exactPercent, inFull, withoutNoise } from '../../ui/format';
import { endsOf, listed, lowerTail, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';
import { pointText, whyNone } from './wording';

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { posterior, update, threshold, conjugate, step } = model;
  const why = whyNone(model);
  const scale = Math.max(posterior?.sd ?? 0, step / 100);
  const onGrid = { why, scale, format: (point: number) => pointText(model, point) };
  const further: ReadoutData[] = [
    { name: 'sd', label: 'Posterior standard deviation', value: posterior?.sd ?? null, why },
    ...endsOf(
      'interval',
      `Interval that holds at least ${exactPercent(values.level)}`,
      model.interval,
      onGrid,
    ),
    {
      name: 'below-threshold',
      label: `Probability that θ is at or under ${inFull(values.threshold)}`,
      ...lowerTail(threshold),
      why,
    },
    {
      name: 'prior-mean',
      label: 'Prior mean',
      value: model.prior.mean,
      scale: Math.max(model.prior.sd, step / 100),
    },
    { name: 'prior-sd', label: 'Prior standard deviation', value: model.prior.sd },
    {
      name: 'conjugate-mean',
      label: 'Exact mean of the conjugate posterior',
      value: conjugate?.distribution.mean ?? null,
      scale,
      why: 'there is none',
    },
    {
      name: 'log-evidence',
      label: 'Log evidence',
      value: update?.logEvidence ?? null,
      format: (log) => asLog(withoutNoise(log, 1)),
      why,
    },
  ];
  return [
    { name: 'mean', label: 'Posterior mean', value: posterior?.mean ?? null, scale, why },
    {
      name: 'map',
      label: 'Most probable point (MAP)',
      value: posterior?.mode ?? null,
      ...onGrid,
      why: posterior ? 'several points tie' : why,
    },
    {
      name: 'mle',
      label: 'Point of greatest likelihood',
      value: model.mle,
      ...onGrid,
      why: update?.alone ? 'several points tie' : why,
    },
    ...listed(further),
  ];
}
