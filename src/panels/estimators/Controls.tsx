import { memo, useCallback, type ReactNode } from 'react';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons, nextSeed } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { withEstimator } from './edits';
import { MENU, spec, type Values } from './inputs';
import type { Props } from './model';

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

export function Controls({ values, model, set, field }: Props): ReactNode {
  const { target } = model.setup;
  const showsIntervals = values.view === 'coverage';
  const choose = useCallback(
    (estimator: Values['estimator']) => set((now) => withEstimator(now, estimator)),
    [set],
  );
  return (
    <>
      {!showsIntervals && <Select {...field('estimator')} onChange={choose} />}
      <div className="group">
        <Slider
          {...field('n')}
          tone="data"
          range={showsIntervals || MENU[values.estimator].fewest > 1 ? FROM_TWO : undefined}
        />
        <Slider {...field('runs')} tone="data" />
        <Draws runs={values.runs} seed={values.seed} set={set} />
        {showsIntervals && <Slider {...field('level')} tone="posterior" />}
      </div>
      {target.hasPopulation && <Select {...field('population')} />}
      {target.sliders.map(({ key, ...words }) => (
        <Slider key={key} {...field(key)} {...words} />
      ))}
    </>
  );
}
