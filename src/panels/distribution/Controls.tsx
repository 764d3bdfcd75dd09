import { memo, useCallback, useMemo, type ReactNode } from 'react';
import { roundTo } from '../../math/simplest';
import { columnOf, NO_DATA } from '../../scenario/data';
import { limited, quantity, type SliderRange } from '../../scenario/inputs';
import { Switch } from '../../ui/controls/Choices';
import { dataRanges } from '../../ui/controls/dataRanges';
import { Button, Buttons, NewSample } from '../../ui/controls/Group';
import { NumberBox, type NumberBoxProps } from '../../ui/controls/NumberBox';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { Sym } from '../../ui/Text';
import { asInputs, sideOf, SIDES, withEnd, withProbability, withSide, type Side } from './edits';
import { keysOf } from './family';
import { spec, type ParameterKey, type Values } from './inputs';
import type { Props } from './model';
import { Picker } from './Picker';
import { boxed } from './wording';

const { inputs } = spec;
const ANY = { initial: 1, slider: { min: 0, max: 1 } };
const PROBABILITY = quantity({ ...ANY, label: 'Probability', min: 0, max: 1, strict: true });
const TWIN = quantity({ ...ANY, label: 'The other form', min: 1e-200, max: 1e200 });
const WHOLE = quantity({
  label: 'End',
  initial: 0,
  min: -1e9,
  max: 1e9,
  style: 'count',
  slider: { min: -10, max: 10 },
});

/** A number with a box, and no slider. */
function BoxRow({
  symbol,
  isMinor,
  ...box
}: NumberBoxProps & { label: string; symbol?: string; isMinor?: boolean }): ReactNode {
  return (
    <div className={isMinor ? 'slider box-row other-form' : 'slider box-row'}>
      <span>
        {box.label} {symbol && <Sym>{symbol}</Sym>}
      </span>
      <NumberBox {...box} />
    </div>
  );
}

/**
 * The range that teaches: in the data's units if there is data,
 * and never past another parameter that bounds it.
 */
function sliderRange({ values, model }: Props, key: ParameterKey): SliderRange | undefined {
  const { position, spread } = dataRanges(columnOf(values.data));
  const { isOfLog } = model.family;
  if (position && !isOfLog && ['mu', 'location', 'min', 'max'].includes(key)) return position;
  if (spread && !isOfLog && ['sigma', 'scale'].includes(key)) return spread;
  if (spread && key === 'rate' && !model.distribution.isDiscrete)
    return { min: 1 / spread.max, max: 1 / spread.min, scale: 'log' };
  if (key !== 'population' && 'population' in model.family.parameters)
    return { min: 0, max: values.population };
  return model.family.parameters[key].slider;
}

/** A range that holds the value, so that touching the slider does not throw a typed number far away. */
function holding(range: SliderRange, value: number, limits: { min: number; max: number }): SliderRange {
  if (value >= range.min && value <= range.max) return range;
  const power = (shift: number): number => Number(`1e${Math.ceil(Math.log10(Math.abs(value))) + shift}`);
  if (range.scale === 'log')
    return { ...range, min: limited(power(-2), limits), max: limited(power(1), limits) };
  return value > range.max || limits.min < 0
    ? {
        ...range,
        min: limited(value < 0 ? -2 * power(0) : 0, limits),
        max: limited(value < 0 ? 0 : value ? 2 * power(0) : range.max, limits),
      }
    : range;
}

function ParameterControls(props: Props): ReactNode {
  const { values, model, field, set, isWithheld } = props;
  const { parameters, twin } = model.family;
  return (
    <>
      {keysOf(model.family).map((key) => {
        const { input, ...rest } = field(key);
        const isWhole = model.distribution.isDiscrete && (key === 'min' || key === 'max');
        return (
          <Slider
            key={key}
            {...rest}
            input={isWhole ? WHOLE : input}
            label={parameters[key].label}
            symbol={parameters[key].symbol}
            range={holding(sliderRange(props, key) ?? input.slider, values[key], input)}
            tone="posterior"
          />
        );
      })}
      {twin && !isWithheld && (
        <BoxRow
          isMinor
          input={TWIN}
          label={twin.label}
          symbol={twin.symbol}
          value={roundTo(twin.from(values[twin.key]), 6)}
          onChange={(value) => set({ [twin.key]: twin.to(value) })}
        />
      )}
    </>
  );
}

const SIDE = { label: 'Shaded region', options: SIDES };

const EndBox = memo(function EndBox(props: {
  end: 'low' | 'high';
  value: number;
  set: Props['set'];
}): ReactNode {
  const { end, value, set } = props;
  return (
    <NumberBox
      input={inputs[end].inner}
      value={value}
      onChange={(to) => set((values) => withEnd(values, end, to))}
    />
  );
});

function RangeControls({ values, model, set, isWithheld }: Props): ReactNode {
  const { low, high } = values;
  const side = sideOf(values);
  const setSide = useCallback((to: Side) => set((now) => withSide(now, to)), [set]);
  return (
    <div className="group" role="group" aria-label="Range">
      <Switch input={SIDE} value={side} onChange={setSide} />
      <div className="ends">
        {low !== null && side !== 'between' && <Sym>{side === 'tails' ? 'X ≤' : 'X ≥'}</Sym>}
        {low !== null && <EndBox end="low" value={low} set={set} />}
        {high !== null && side !== 'tails' && <Sym>{low === null ? 'X ≤' : '≤ X ≤'}</Sym>}
        {high !== null && side === 'tails' && (low === null ? <Sym>X ≥</Sym> : 'or ≥')}
        {high !== null && <EndBox end="high" value={high} set={set} />}
      </div>
      {!isWithheld && (
        <BoxRow
          input={PROBABILITY}
          label="Probability"
          value={boxed(model.shaded)}
          onChange={(p) => set((now) => withProbability(now, p))}
        />
      )}
    </div>
  );
}

function LimitSwitch({ values, model, field }: Props): ReactNode {
  const ids = ['none', ...model.family.limits(values).map(({ id }) => id)].join();
  const input = useMemo(() => {
    const options = Object.entries(inputs.limit.options).filter(([id]) => ids.split(',').includes(id));
    return {
      label: 'Lay a limit over it',
      options: Object.fromEntries(options) as Record<Values['limit'], string>,
    };
  }, [ids]);
  return (
    ids !== 'none' && (
      <div className="limit-switch">
        <span>Limit</span>
        <Switch input={input} value={model.limit?.id ?? 'none'} onChange={field('limit').onChange} />
      </div>
    )
  );
}

const DrawButton = memo(function DrawButton({ count, set }: { count: number; set: Props['set'] }): ReactNode {
  return <Button onClick={() => set(({ draws }) => ({ draws: draws + count }))}>Draw {count}</Button>;
});

export function Controls(props: Props): ReactNode {
  const { values, model, set, field, isWithheld } = props;
  const fit = model.data?.fit;
  return (
    <>
      <div className="group" role="group" aria-label="Distribution">
        <Picker family={values.family} set={set} />
        <ParameterControls key={values.family} {...props} />
        {!isWithheld && <LimitSwitch {...props} />}
      </div>
      <RangeControls {...props} />
      {!isWithheld && (
        <>
          <Buttons>
            {model.data ? (
              <>
                <Button
                  whyNot={typeof fit === 'string' && fit}
                  onClick={() => typeof fit === 'object' && set(asInputs(values.family, fit.parameters))}
                >
                  Use the fit
                </Button>
                <Button onClick={() => set({ data: NO_DATA })}>Clear</Button>
              </>
            ) : (
              [10, 500].map((count) => <DrawButton key={count} count={count} set={set} />)
            )}
            {props.yourData}
          </Buttons>
          {!model.data && (
            <Fold title="The sample">
              <Slider {...field('draws')} tone="data" />
              <Buttons>
                <NewSample
                  value={values.seed}
                  onChange={(seed) => set({ seed, draws: values.draws || 100 })}
                />
              </Buttons>
            </Fold>
          )}
        </>
      )}
    </>
  );
}
