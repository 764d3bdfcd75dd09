import { memo, useCallback, type ReactNode } from 'react';
import { smallestSample } from '../../math/simulation/estimators';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons, Group, nextSeed } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { spec, type Values } from './inputs';
import type { Props } from './model';
import { KINDS } from './setup';

const FROM_TWO = { ...spec.inputs.n.slider, min: 2 };

const Draws = memo(function Draws({
  runs,
  seed,
  set,
}: Pick<Values, 'runs' | 'seed'> & Pick<Props, 'set'>): ReactNode {
  return (
    <Buttons>
      <Button onClick={() => set({ runs: 1, seed: nextSeed(seed) })}>Start over</Button>
      <Button onClick={() => set({ runs: runs + 1 })}>Draw 1</Button>
      <Button onClick={() => set({ runs: runs * 10 })}>Draw ×10</Button>
    </Buttons>
  );
});

function Truth({ model, field }: Props): ReactNode {
  const { target } = model.setup.population;
  if (target === 'proportion') {
    return (
      <>
        <Slider {...field('p')} />
        <Slider {...field('alpha')} tone="prior" />
        <Slider {...field('beta')} tone="prior" />
      </>
    );
  }
  if (target === 'covariance') {
    return (
      <>
        <Slider {...field('rho')} />
        <Slider {...field('sigma')} label="Spread of x" symbol="σ_x" />
        <Slider {...field('sigma-y')} />
      </>
    );
  }
  return (
    <>
      <Slider {...field('mu')} />
      <Slider {...field('sigma')} />
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field } = props;
  const { target } = model.setup.population;
  const isSingle = values.n === 1;
  const choose = useCallback(
    (estimator: Values['estimator']) =>
      set({ estimator, ...(isSingle && { n: smallestSample(KINDS[estimator].target) }) }),
    [set, isSingle],
  );
  return (
    <>
      <Select {...field('estimator')} onChange={choose} />
      <Group title="Samples">
        <Slider {...field('n')} tone="data" range={smallestSample(target) > 1 ? FROM_TWO : undefined} />
        <Slider {...field('runs')} tone="data" />
        <Draws runs={values.runs} seed={values.seed} set={set} />
      </Group>
      <Group title={target === 'proportion' ? 'Coin and prior' : 'Gaussian'}>
        <Truth {...props} />
      </Group>
    </>
  );
}
