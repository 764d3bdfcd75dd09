import type { Weight } from '../../math/bayes/weight';
import type { ReadoutData } from '../readout';
import type { Model } from './model';
import { decimal, percentOf } from './wording';

export function readouts(model: Model): ReadoutData[] {
  const { names, clues, flaw, posterior, leaders, next, joint, marginal, evidence } = model;
  const { outcomes } = clues[0]!;
  const why = flaw ? 'a sum is 0' : 'what was seen is impossible';
  const share = (
    name: string,
    label: string,
    among: readonly Weight[] | null,
    index: number,
  ): ReadoutData => ({
    name,
    label,
    why,
    value: among && among[index]!.value,
    isProbability: true,
    format: () => percentOf(among!, index),
  });
  const cell = (name: string, label: string, weight: Weight): ReadoutData => ({
    name,
    label,
    why,
    value: flaw ? null : weight.value,
    isProbability: true,
    format: () => decimal(weight),
  });
  return [
    share('highest-posterior', 'Chance of the most probable hypothesis', posterior, leaders[0] ?? 0),
    ...names.map((name, h) => share(`posterior-${h + 1}`, `Posterior chance of ${name}`, posterior, h)),
    ...outcomes.map((outcome, y) => ({
      ...share(`next-${y + 1}`, `Chance of ${outcome} next`, next, y),
      isListed: true,
    })),
    {
      name: 'log-evidence',
      label: 'Log probability of all that was seen, in order',
      value: flaw ? null : evidence.log,
      why,
      scale: 1,
      isListed: true,
    },
    ...outcomes.map((outcome, y) => cell(`marginal-${y + 1}`, `Chance of ${outcome}`, marginal[y]!)),
    ...joint.flatMap((row, h) =>
      row.map((weight, y) =>
        cell(`joint-${h + 1}-${y + 1}`, `Chance of ${names[h]} and ${outcomes[y]}`, weight),
      ),
    ),
  ];
}
