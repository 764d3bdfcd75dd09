import { useCallback, type ReactNode } from 'react';
import { Switch } from '../../ui/controls/Choices';
import { Buttons, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { NameBox } from '../../ui/controls/TextBox';
import { Fold } from '../../ui/Fold';
import { PriorFromInterval } from '../belief/PriorFromInterval';
import { GROUP_TONES } from './figures';
import { spec } from './inputs';
import type { Kind } from './kinds';
import type { Props } from './model';

function DataSlider(props: Props & { of: Kind['dataKeys'][number]; group: 0 | 1 }): ReactNode {
  const { values, model, set, of, group } = props;
  const { item } = spec.inputs[of];
  const named = { heads: model.outcome, events: model.outcome, tails: 'others', exposure: '' };
  const change = useCallback(
    (value: number) => set((now) => ({ [of]: now[of].with(group, value) })),
    [set, of, group],
  );
  return (
    <Slider
      name={`${of}-${group + 1}`}
      input={item}
      label={`${model.groups[group].name}: ${(model.outcome && named[of]) || item.label.toLowerCase()}`}
      tone={GROUP_TONES[group]}
      value={values[of][group]!}
      onChange={change}
    />
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field, yourData } = props;
  const { kind, prior } = model;
  return (
    <>
      <Group title="Data">
        {([0, 1] as const).flatMap((group) =>
          kind.dataKeys.map((of) => <DataSlider key={of + group} {...props} of={of} group={group} />),
        )}
        <Buttons>
          <Switch {...field('observed')} />
          {yourData}
        </Buttons>
      </Group>
      <Fold title="Prior, decision and names">
        {kind.priorKeys.map((key) => (
          <Slider key={key} {...field(key)} tone="prior" />
        ))}
        <PriorFromInterval
          key={values.observed}
          example={kind.exampleInterval}
          support={prior.distribution.support}
          onSet={(interval, level) => {
            const [a, b] = kind.fromInterval(interval, level);
            return set({ [kind.priorKeys[0]]: a, [kind.priorKeys[1]]: b });
          }}
        />
        <Slider {...field('margin')} tone="posterior" />
        <Switch {...field('better')} />
        <Slider {...field('level')} tone="posterior" />
        <NameBox {...field('outcome-name')} placeholder={spec.inputs[kind.dataKeys[0]].label.toLowerCase()} />
        {['First', 'Second'].map((which, group) => (
          <NameBox
            key={which}
            input={{ label: `${which} group` }}
            placeholder={spec.inputs.names.initial[group]}
            value={values.names[group]!}
            onChange={(name) => set({ names: values.names.with(group, name) })}
          />
        ))}
      </Fold>
    </>
  );
}
