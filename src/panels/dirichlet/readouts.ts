import { shortened } from '../../ui/chart/names';
import { asLog, chanceBetween, exactPercent } from '../../ui/format';
import { meanChance } from '../belief/betaPrior';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Category, Model } from './model';

function meanOf({ posterior }: Category): Pick<ReadoutData, 'value' | 'isProbability' | 'format'> {
  return { value: posterior.mean, isProbability: true, format: () => meanChance(posterior) };
}

export function readouts(model: Model, { level }: Values): ReadoutData[] {
  const { categories, chosen, whyNoMode: why } = model;
  const [face, holds] = [shortened(chosen.name), exactPercent(level)];
  return [
    { name: 'next-roll', label: `Chance of ${face} on the next roll`, ...meanOf(chosen) },
    {
      name: 'next-two',
      label: `Chance of ${face} on both of the next two rolls`,
      value: model.twiceRunning,
      isProbability: true,
      isListed: true,
    },
    {
      name: 'chosen-map',
      label: `Share of ${face} in the most probable die`,
      value: chosen.map,
      isProbability: true,
      why,
      isListed: true,
    },
    {
      name: 'log-evidence',
      label: 'Log evidence of this sequence of outcomes',
      value: model.logEvidence,
      format: asLog,
      isListed: true,
    },
    ...categories.flatMap((category, index): ReadoutData[] => {
      const { name, mle, map, interval } = category;
      const k = index + 1;
      return [
        {
          name: `mle-${k}`,
          label: `Maximum likelihood share of ${name}`,
          value: mle,
          isProbability: true,
          why: 'no data yet',
        },
        { name: `map-${k}`, label: `MAP share of ${name}`, value: map, isProbability: true, why },
        { name: `mean-${k}`, label: `Posterior mean share of ${name}`, ...meanOf(category) },
        ...interval.map((value, end) => ({
          name: `interval-${end ? 'high' : 'low'}-${k}`,
          label: `${holds} interval for ${name}, ${end ? 'to' : 'from'}`,
          value,
          isProbability: true,
          format: () => chanceBetween(interval)[end]!,
        })),
      ];
    }),
  ];
}
