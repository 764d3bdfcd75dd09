import type { ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import { quantity } from '../../scenario/inputs';
import { Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { flipped, withFlips, withPrior } from './edits';
import type { Props } from './model';

const MEAN = quantity({
  label: 'Prior mean',
  initial: 0.5,
  min: 0,
  max: 1,
  strict: true,
  slider: { min: 0.01, max: 0.99 },
});
const STRENGTH = quantity({
  label: 'Strength',
  symbol: 'α + β',
  initial: 4,
  min: 0.002,
  max: 2e6,
  slider: { min: 0.2, max: 200, scale: 'log' },
});

function MeanAndStrength({ model: { prior }, set }: Props): ReactNode {
  return (
    <>
      <Slider
        name="prior-mean"
        input={MEAN}
        tone="prior"
        value={roundTo(prior.mean, 11)}
        onChange={(mean) => set(withPrior(mean, prior.strength))}
      />
      <Slider
        name="strength"
        input={STRENGTH}
        tone="prior"
        value={roundTo(prior.strength, 11)}
        onChange={(strength) => set(withPrior(prior.mean, strength))}
      />
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { values, set, field } = props;
  return (
    <>
      <Group title="Prior">
        {values['prior-form'] === 'strength' ? (
          <MeanAndStrength {...props} />
        ) : (
          <>
            <Slider {...field('alpha')} tone="prior" />
            <Slider {...field('beta')} tone="prior" />
          </>
        )}
      </Group>
      <Group title="Data">
        <Slider {...field('heads')} tone="data" />
        <Slider {...field('tails')} tone="data" />
        <Buttons>
          <Button onClick={() => set(flipped(values, 1))}>Flip 1</Button>
          <Button onClick={() => set(flipped(values, 10))}>Flip 10</Button>
          {props.yourData}
        </Buttons>
      </Group>
      <Fold title="Prior form, coin and interval">
        <Switch {...field('prior-form')} />
        <Slider {...field('bias')} tone="data" />
        <Buttons>
          <NewSample
            value={values.seed}
            onChange={(seed) => set({ seed, ...withFlips({ heads: 0, tails: 0 }) })}
          >
            New sample, from no flips
          </NewSample>
        </Buttons>
        <Slider {...field('level')} tone="posterior" />
        <Slider {...field('threshold')} tone="posterior" />
        <Slider {...field('future')} tone="posterior" />
      </Fold>
    </>
  );
}
