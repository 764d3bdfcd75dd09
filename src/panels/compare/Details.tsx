import type { ReactNode } from 'react';
import { PriorMatters } from '../belief/PriorMatters';
import { GROUP_TONES } from './figures';
import type { Props } from './model';

export function Details({ model: { kind, prior, groups, firstGreaterAt } }: Props): ReactNode {
  const all = [prior, ...groups];
  return (
    <PriorMatters
      beliefs={[
        ['Prior', 'prior', prior.distribution],
        ...groups.map(({ name, distribution }, index) => [name, GROUP_TONES[index]!, distribution] as const),
      ]}
      parameters={kind.parameterNames.map((name, index) => [
        name,
        ...all.map(({ parameters }) => parameters[index]!),
      ])}
      strength={{ value: kind.size(prior.parameters), label: kind.strengthLabel }}
      answer={{
        label: `Chance that ${groups[0].name} is above`,
        limits: [0, 1],
        at: (strength) => ({ value: firstGreaterAt(strength) }),
      }}
      levels={[['Prior alone', 'prior', 0.5]]}
      hint="The prior keeps its mean. A strong one pulls both groups to it."
    />
  );
}
