import type { ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import { quantity } from '../../scenario/inputs';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { Note } from '../../ui/Text';
import { CategoryTable } from './CategoryTable';
import { rolled, strengthLimits, withStrength } from './edits';
import { spec } from './inputs';
import type { Props } from './model';
import { shortened } from '../../ui/chart/names';

function Strength({ values, model, set }: Props): ReactNode {
  const input = quantity({
    label: 'Prior strength',
    symbol: 'α_0',
    initial: 6,
    ...strengthLimits(values.alpha),
    slider: { min: 0.1, max: 300, scale: 'log' },
  });
  return (
    <Slider
      name="strength"
      input={input}
      tone="prior"
      value={roundTo(model.priorStrength, 11)}
      onChange={(strength) => set(withStrength(values, strength))}
    />
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field } = props;
  const { row } = values;
  const name = shortened(model.chosen.name, 10);
  const entry = (key: 'alpha' | 'counts'): Parameters<typeof Slider>[0] => ({
    name: key,
    input: spec.inputs[key].item,
    value: values[key][row - 1]!,
    onChange: (value) => set({ [key]: values[key].with(row - 1, value) }),
  });
  return (
    <>
      <CategoryTable {...props} />
      <Group title="Prior and data">
        <Slider {...entry('alpha')} label={`Prior for ${name}`} symbol={`α_${row}`} tone="prior" />
        <Strength {...props} />
        <Slider {...entry('counts')} label={`Count of ${name}`} symbol={`N_${row}`} tone="data" />
        <Buttons>
          <Button onClick={() => set(rolled(values, 1))}>Roll 1</Button>
          <Button onClick={() => set(rolled(values, 10))}>Roll 10</Button>
          {props.yourData}
        </Buttons>
      </Group>
      <Fold title="Die, draws and interval">
        <Note>Roll throws a die whose faces come up in proportion to their weights.</Note>
        <Buttons>
          <NewSample
            value={values.seed}
            onChange={(seed) => set({ seed, counts: values.counts.map(() => 0) })}
          >
            New sample, from no rolls
          </NewSample>
          <NewSample {...field('draws-seed')}>New draws</NewSample>
        </Buttons>
        <Slider {...field('level')} tone="posterior" />
      </Fold>
    </>
  );
}
