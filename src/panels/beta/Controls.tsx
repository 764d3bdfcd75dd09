import { useCallback, useMemo, type ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import { quantity } from '../../scenario/inputs';
import { Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { NameBox } from '../../ui/controls/TextBox';
import { Fold } from '../../ui/Fold';
import { PriorFromInterval } from '../belief/PriorFromInterval';
import { flipped, withFlips, withPrior, withPriorInterval } from './edits';
import type { Props } from './model';
import { wordsOf } from './wording';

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
  const { values, set, field, yourData } = props;
  const { own } = wordsOf(values);
  const form = values['prior-form'];
  const setHeads = useCallback((heads: number) => set(withFlips({ heads })), [set]);
  const setTails = useCallback((tails: number) => set(withFlips({ tails })), [set]);
  const upToFuture = useMemo(() => ({ min: 0, max: values.future }), [values.future]);
  return (
    <>
      <Group title="Prior">
        {form === 'strength' ? (
          <MeanAndStrength {...props} />
        ) : (
          <>
            <Slider {...field('alpha')} tone="prior" label={own ? `Prior ${own.heads}` : undefined} />
            <Slider {...field('beta')} tone="prior" label={own ? `Prior ${own.tails}` : undefined} />
          </>
        )}
        {form === 'interval' && (
          <PriorFromInterval
            example={[0.2, 0.4]}
            support={[0, 1]}
            onSet={(interval, level) => set(withPriorInterval(interval, level))}
          />
        )}
      </Group>
      <Group title="Data">
        <Slider {...field('heads')} tone="data" label={own?.heads} onChange={setHeads} />
        <Slider {...field('tails')} tone="data" label={own?.tails} onChange={setTails} />
        <Buttons>
          <Button onClick={() => set(flipped(values, 1))}>Flip 1</Button>
          <Button onClick={() => set(flipped(values, 10))}>Flip 10</Button>
          {yourData}
        </Buttons>
      </Group>
      <Fold title="Prior form, coin and interval">
        <Switch {...field('prior-form')} />
        <NameBox {...field('heads-name')} placeholder="Heads" />
        <NameBox {...field('tails-name')} placeholder="Tails" />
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
        <Slider {...field('future-heads')} tone="posterior" range={upToFuture} />
      </Fold>
    </>
  );
}
