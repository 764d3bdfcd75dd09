import type { ReactNode } from 'react';
import { MAX_COMPONENTS } from '../../math/mixture/limits';
import { roundTo } from '../../math/simplest';
import type { ChangeResult } from '../../scenario/change';
import { probability } from '../../scenario/quantities';
import { Select } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { whole } from '../../ui/format';
import { Note } from '../../ui/Text';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import { edited, reweighted, withOneMore, without, withSampleFitted } from './edits';
import { MAX_DRAWS, spec, type ListKey } from './inputs';
import { Lists } from './Lists';
import type { Props } from './model';

const SHARE = probability({ label: 'Weight', symbol: 'π', initial: 0.5 });
/** At 1 the other weights would all be 0, and their ratio lost for the way back. */
const SHARES_TO_SLIDE = { min: 0, max: 0.99 };
const ALONE = 'A single component has all the weight. Add another to share it.';
const TAKES_ALL = 'A weight of 1 leaves none for the others. Type a ratio, such as 1, 3, under Weights.';

export function BuildControls({
  values,
  model,
  built,
  set,
  field,
  yourData,
}: Props & { built: Built }): ReactNode {
  const { selected, gaussians } = built;
  const isPlane = model.dimensions === 2;
  const tone = categoryTone(selected);
  const slider = (key: ListKey, symbol?: string, label?: string): ReactNode => (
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
  const setShare = (share: number): ChangeResult => {
    if (model.k === 1 && share < 1) return { refusal: ALONE };
    if (model.k > 1 && share === 1) return { refusal: TAKES_ALL };
    return set({ weights: reweighted(values.weights, selected, share) });
  };
  const draw = (more: number): unknown => set({ draws: Math.min(MAX_DRAWS, values.draws + more) });
  const isFull = values.draws === MAX_DRAWS && `The sample is at its limit of ${whole(MAX_DRAWS)} points.`;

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
          <Button
            whyNot={model.k === MAX_COMPONENTS && `The limit is ${MAX_COMPONENTS} components.`}
            onClick={() => set(withOneMore(values))}
          >
            Add
          </Button>
          <Button
            whyNot={model.k === 1 && 'A mixture needs at least one component.'}
            onClick={() => set(without(values, selected))}
          >
            Remove
          </Button>
        </Buttons>
        <Slider
          name="weights"
          input={SHARE}
          tone={tone}
          value={roundTo(gaussians[selected]!.weight, 4)}
          range={SHARES_TO_SLIDE}
          onChange={setShare}
        />
        <Lists keys={['weights']} values={values} onEdit={set} />
        {isPlane ? slider('correlations', 'ρ') : slider('means', 'μ')}
        {isPlane ? slider('sds', undefined, 'Spread across') : slider('sds', 'σ')}
        {isPlane && slider('sds-2')}
        <Buttons>
          <Button whyNot={isFull} onClick={() => draw(1)}>
            Sample 1
          </Button>
          <Button whyNot={isFull} onClick={() => draw(100)}>
            Sample 100
          </Button>
          <Button
            whyNot={values.draws === 0 && 'Sample some points to fit first.'}
            onClick={() => set(withSampleFitted(built))}
          >
            Fit
          </Button>
        </Buttons>
        {model.k === 1 && <Note>{ALONE}</Note>}
      </Group>
      <Fold title={isPlane ? 'Means, probe, sample and data' : 'Probe, sample and data'}>
        {isPlane && slider('means', undefined, 'Mean across')}
        {isPlane && slider('means-2')}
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
