import type { Pair } from '../../math/bayes/diagnosis';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';
import { decimal, noOneCan, RESULT_NAMES, risk, resultsInWords } from './wording';

function belief(name: string, label: string, posterior: Pair | null, why: string): ReadoutData {
  return {
    name,
    label,
    why,
    value: posterior?.[1] ?? null,
    isProbability: true,
    format: () => risk(posterior),
  };
}

export function readouts({ outcomes, yours, terms }: Model, { results }: Values): ReadoutData[] {
  const chanceOf = `Chance of ${terms.condition} after`;
  const ofResult = (y: number): ReadoutData[] => {
    const { joint, marginal, posterior, likelihoodRatio } = outcomes[y]!;
    const [result, otherwise] = [RESULT_NAMES[y], outcomes[1 - y]!.marginal];
    return [
      {
        ...belief(`infected-if-${result}`, `${chanceOf} one ${result}`, posterior, noOneCan(y)),
        isListed: true,
      },
      {
        name: `lr-${result}`,
        label: `Likelihood ratio of a ${result}`,
        value: likelihoodRatio,
        why: noOneCan(y),
        isListed: true,
      },
      {
        name: `marginal-y${y}`,
        label: `Share who test ${result}`,
        value: marginal,
        isProbability: true,
        format: (p) => decimal(p, otherwise),
      },
      ...joint.map((value, h) => ({
        name: `joint-y${y}-h${h}`,
        label: `Share who ${terms.are[h]} and test ${result}`,
        value,
        isProbability: true,
        format: (p: number) => decimal(p, joint[1 - h]! + otherwise),
      })),
    ];
  };
  return [
    belief(
      'infected-after-results',
      `${chanceOf} your results`,
      yours.posterior,
      `no one can test ${resultsInWords(results)}`,
    ),
    ...ofResult(1),
    ...ofResult(0),
  ];
}
