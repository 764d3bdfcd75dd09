import type { ReactNode } from 'react';
import { MAX_COMPONENTS } from '../../math/mixture/limits';
import { roundTo } from '../../math/simplest';
import { dataFrom } from '../../scenario/data';
import { probability } from '../../scenario/quantities';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import { edited, reweighted, withOneMore, without } from './edits';
import { MAX_DRAWS, REFIT, spec, type ListKey } from './inputs';
import type { Props } from './model';

const SHARE = probability({ label: 'Weight', symbol: 'π', initial: 0.5 });

export function BuildControls(props: Props & { built: Built; yourData: ReactNode }): ReactNode {
  const { values, model, built, set, field, yourData } = props;
  const { selected, gaussians, sample } = built;
  const isPlane = model.dimensions === 2;
  const tone = categoryTone(selected);
  const slider = (key: ListKey, symbol: string, label?: string): ReactNode => (
    <Slider
      name={key}
      input={spec.inputs[key].item}
      label={label}
      symbol={symbol}
      tone={tone}
      value={values[key][selected]!}
      onChange={(value) => set(edited(values, selected, { [key]: value }))}
    />
  );
  const draw = (more: number): unknown => set({ draws: Math.min(MAX_DRAWS, values.draws + more) });
  const fitSample = (): unknown =>
    set({ ...REFIT, mode: 'fit', tool: 'look', k: model.k, data: dataFrom(sample.columns) });

  return (
    <>
      <Group title="Components">
        <Buttons>
          <Select
            name="component"
            input={{
              label: 'Edit',
              options: Object.fromEntries(gaussians.map((_, k) => [k + 1, `${k + 1}`])),
            }}
            value={`${selected + 1}`}
            onChange={(component) => set({ component: Number(component) })}
          />
          <Button disabled={model.k === MAX_COMPONENTS} onClick={() => set(withOneMore(values))}>
            Add
          </Button>
          <Button disabled={model.k === 1} onClick={() => set(without(values, selected))}>
            Remove
          </Button>
        </Buttons>
        <Slider
          name="weights"
          input={SHARE}
          tone={tone}
          value={roundTo(gaussians[selected]!.weight, 4)}
          onChange={(share) => set({ weights: reweighted(values.weights, selected, share) })}
        />
        {isPlane ? slider('correlations', 'ρ') : slider('means', 'μ')}
        {isPlane ? slider('sds', 'σ_1', 'Spread across') : slider('sds', 'σ')}
        {isPlane && slider('sds-2', 'σ_2')}
        <Buttons>
          <Button onClick={() => draw(1)}>Sample 1</Button>
          <Button onClick={() => draw(100)}>Sample 100</Button>
          <Button disabled={values.draws === 0} onClick={fitSample}>
            Fit
          </Button>
        </Buttons>
      </Group>
      <Fold title={isPlane ? 'Means, probe, sample and data' : 'Probe, sample and data'}>
        {isPlane && slider('means', 'μ_1', 'Mean across')}
        {isPlane && slider('means-2', 'μ_2')}
        <Slider {...field('probe')} />
        {isPlane && <Slider {...field('probe-2')} />}
        <Slider {...field('draws')} tone="data" />
        <Buttons>
          <NewSample value={values.seed} onChange={(seed) => set({ seed })} />
          {yourData}
        </Buttons>
      </Fold>
    </>
  );
}
