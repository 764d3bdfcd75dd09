import { useCallback, useId, useMemo, useState, type ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import type { ChangeResult } from '../../scenario/change';
import { count } from '../../scenario/quantities';
import { orRefusal } from '../../scenario/refusal';
import { Select } from '../../ui/controls/Choices';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { ListBox } from '../../ui/controls/ListBox';
import { NumberBox } from '../../ui/controls/NumberBox';
import { PointButtons } from '../../ui/controls/PointButtons';
import { Slider } from '../../ui/controls/Slider';
import { TextBox } from '../../ui/controls/TextBox';
import { Fold } from '../../ui/Fold';
import { Alert } from '../../ui/Text';
import { PriorFromInterval } from '../belief/PriorFromInterval';
import { framed, refilled, withLikelihood, withPriorInterval, withShape } from './edits';
import { MAX_POINTS, spec, type Values } from './inputs';
import type { Props } from './model';
import type { Shape } from './shapes';

const POINTS = count({
  label: 'Grid points',
  initial: 101,
  min: 2,
  max: MAX_POINTS,
  slider: { min: 2, max: MAX_POINTS, scale: 'log' },
});

/** Makes a change that a formula may refuse. */
function setOrRefuse(set: Props['set'], edit: (values: Values) => Partial<Values>): ChangeResult {
  const { result, refusal } = orRefusal(() => set(edit));
  return result ?? { refusal: refusal! };
}

function Prior({ values, model, set }: Props): ReactNode {
  const id = useId();
  // A slider has no place of its own for a formula's refusal.
  const [fault, setFault] = useState<{ text: string; prior: Values['prior'] } | null>(null);
  const resize = useCallback(
    (size: number) =>
      set((now) => {
        const { result = {}, refusal } = orRefusal(() => refilled(now, {}, size));
        setFault(refusal ? { text: refusal, prior: now.prior } : null);
        return result;
      }),
    [set],
  );
  const reshape = useCallback((shape: Shape) => set((now) => withShape(now, shape)), [set]);
  return (
    <Group title="Prior">
      <Select name="shape" input={spec.inputs.shape} value={model.shape} onChange={reshape} />
      {model.shape === 'formula' && (
        <div className="wide-box">
          <label htmlFor={id}>Weight at x</label>
          <TextBox
            id={id}
            label="Weight at x"
            value={values.formula}
            onChange={(formula) => setOrRefuse(set, (now) => refilled(now, { shape: 'formula', formula }))}
          />
        </div>
      )}
      <Slider name="points" input={POINTS} tone="prior" value={values.prior.length} onChange={resize} />
      <Alert>{fault?.prior === values.prior && fault.text}</Alert>
    </Group>
  );
}

function Grid({ values, set, field }: Props): ReactNode {
  const range = useMemo(() => ({ min: values.from, max: values.to }), [values.from, values.to]);
  const share = (u: number): number => roundTo(values.from + u * (values.to - values.from), 13);
  return (
    <>
      {(['from', 'to'] as const).map((key) => (
        <label key={key} className="wide-box">
          <b>{spec.inputs[key].label}</b>
          <NumberBox
            {...field(key)}
            onChange={(end) => setOrRefuse(set, (now) => refilled(now, { [key]: end }))}
          />
        </label>
      ))}
      <Buttons>
        <Button onClick={() => set(framed(values))}>Move the grid to the data</Button>
      </Buttons>
      <PriorFromInterval
        example={[share(0.2), share(0.4)]}
        support={[values.from, values.to]}
        onSet={(interval, level) => set(withPriorInterval(values, interval, level))}
      />
      <ListBox {...field('prior')} onChange={(prior) => set({ prior, shape: 'drawn', outline: [] })} />
      <Slider {...field('threshold')} tone="posterior" range={range} />
      <Slider {...field('level')} tone="posterior" />
    </>
  );
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field, yourData } = props;
  const { sliders, hasPoints } = model.kind;
  const choose = useCallback((kind: Values['likelihood']) => set((now) => withLikelihood(now, kind)), [set]);
  // In the grid's units, since a Cauchy's extremes say nothing of its scale.
  const { spread } = useMemo(
    () => dataRanges(Float64Array.of(values.from, values.to)),
    [values.from, values.to],
  );
  const range = hasPoints ? spread : undefined;
  return (
    <>
      <Prior {...props} />
      <Group title="Data">
        <Select {...field('likelihood')} onChange={choose} />
        {sliders.map((key) => (
          <Slider key={key} {...field(key)} tone="data" range={range} />
        ))}
        {hasPoints && (
          <div className="minor">
            <PointButtons data={values.data} set={set} />
          </div>
        )}
        <Buttons>{yourData}</Buttons>
      </Group>
      <Fold title="Range, weights and threshold">
        <Grid {...props} />
      </Fold>
    </>
  );
}
