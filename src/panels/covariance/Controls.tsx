import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { momentsOf } from '../../math/summaries/moments';
import { roundTo } from '../../math/simplest';
import { quantity } from '../../scenario/inputs';
import { MAX_MAGNITUDE, spread } from '../../scenario/quantities';
import { niceRange, padded, type Range } from '../../ui/chart/axis';
import { Select, Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group, NewSample } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { Fold } from '../../ui/Fold';
import { sig } from '../../ui/format';
import { Note } from '../../ui/Text';
import { withColumn, withoutData, withSampleAsData, withShape } from './edits';
import { MatrixBox } from './MatrixBox';
import type { Props } from './model';

const SPREAD = spread({ label: 'Spread', initial: 1, slider: { min: 0.2, max: 4 } });
const CORRELATION = quantity({
  label: 'Correlation',
  symbol: 'ρ',
  initial: 0,
  min: -1,
  max: 1,
  strict: true,
  slider: { min: -0.99, max: 0.99 },
});
const DIRECTIONS = ['across', 'up'];

/** Beyond the usual scales, which a link or a fit may bring, the sliders follow the Gaussian. */
function isUsualSpread(sd: number): boolean {
  return sd >= SPREAD.slider.min && sd <= SPREAD.slider.max;
}

/** The store holds Σ. A typed σ or ρ comes back whole, and a root such as √10 is cut to fit its box. */
function forBox(value: number): number {
  return roundTo(value, roundTo(value, 12) === roundTo(value, 14) ? 12 : 6);
}

function Spreads({ model: { plane }, set }: Props): ReactNode {
  const { sds, correlation } = plane;
  return (
    <>
      {sds.map((sd, axis) => (
        <Slider
          key={axis}
          name={`sigma-${axis + 1}`}
          input={SPREAD}
          label={`Spread ${DIRECTIONS[axis]}`}
          symbol={`σ_${axis + 1}`}
          tone="posterior"
          value={forBox(sd)}
          range={
            !isUsualSpread(sd)
              ? { min: Math.max(SPREAD.min, sd / 10), max: Math.min(SPREAD.max, sd * 10), scale: 'log' }
              : undefined
          }
          onChange={(next) =>
            set(axis ? withShape(sds[0], next, correlation) : withShape(next, sds[1], correlation))
          }
        />
      ))}
      <Slider
        name="rho"
        input={CORRELATION}
        tone="posterior"
        value={Math.abs(correlation) < 0.999 ? forBox(correlation) : roundTo(correlation, 13)}
        onChange={(rho) => set(withShape(...sds, rho))}
      />
    </>
  );
}

/** Either form of the shape would answer some question: a spread, the correlation or the covariance. */
function Shape(props: Props): ReactNode {
  const { values, model, field, isWithheld } = props;
  if (isWithheld) return <Note>The shape is hidden while a question is open.</Note>;
  const { sds, correlation } = model.plane;
  const meaning = `So the spreads are ${sig(sds[0])} and ${sig(sds[1])}, and the correlation is ${sig(correlation)}.`;
  return (
    <>
      <Switch {...field('cov-form')} />
      {values['cov-form'] === 'matrix' ? (
        <MatrixBox {...field('cov')} meaning={meaning} />
      ) : (
        <Spreads {...props} />
      )}
    </>
  );
}

/** A slider for each coordinate of the center or the probe, over the stretch where the points are. */
function Coordinates({ of, values, model, set, field }: Props & { of: 'mu' | 'probe' }): ReactNode {
  const { input } = field(of);
  const isUsual =
    !model.isFitted &&
    model.plane.sds.every(isUsualSpread) &&
    values.mu.every((center) => Math.abs(center) <= input.item.slider.max);
  return values[of].map((value, axis) => {
    const [center, halfWidth] = [model.plane.mean[axis]!, 4 * model.plane.sds[axis]!];
    const { min, max } = momentsOf(model.points[axis]!);
    const stretch: Range = model.isFitted
      ? padded([min, max], 0.25)
      : [center - halfWidth, center + halfWidth];
    const [low, high] = niceRange(...stretch).map((end) => clamp(end, -MAX_MAGNITUDE, MAX_MAGNITUDE));
    return (
      <Slider
        key={axis}
        name={`${of}-${axis + 1}`}
        input={input.item}
        label={`${input.label} ${DIRECTIONS[axis]}`}
        symbol={of === 'mu' ? `μ_${axis + 1}` : undefined}
        tone={of === 'mu' ? 'posterior' : 'ink'}
        range={isUsual ? undefined : { min: low!, max: high! }}
        value={value}
        onChange={(next) => set({ [of]: values[of].with(axis, next) })}
      />
    );
  });
}

function Columns({ values, model: { names }, set }: Props): ReactNode {
  const options = Object.fromEntries(names.map((name, index) => [index + 1, name]));
  return ['Across', 'Up'].map((label, axis) => (
    <Select
      key={label}
      name={`pair-${axis + 1}`}
      input={{ label, options }}
      value={String(values.pair[axis])}
      onChange={(column) => set(withColumn(values, axis, Number(column)))}
    />
  ));
}

export function Controls(props: Props): ReactNode {
  const { values, model, set, field, isWithheld } = props;
  return (
    <>
      <Group title={model.isFitted ? 'Probe and fit' : 'Shape and sample'}>
        {model.isFitted ? <Coordinates {...props} of="probe" /> : <Shape {...props} />}
        <Slider {...field('level')} tone="posterior" />
        {model.isFitted && <Columns {...props} />}
        {model.isFitted && <Select {...field('scales')} />}
        <Buttons>
          {!model.isFitted && <NewSample {...field('seed')} />}
          {model.isFitted && !isWithheld && (
            <Button onClick={() => set(withoutData(model))}>Shape by hand</Button>
          )}
          {props.yourData}
        </Buttons>
      </Group>
      {!model.isFitted && (
        <Fold title="Sample size, center and probe">
          <Slider {...field('draws')} tone="data" />
          <Buttons>
            <Button
              whyNot={values.draws === 0 && 'The sample has no points.'}
              onClick={() => set(withSampleAsData(model))}
            >
              Fit a Gaussian to this sample
            </Button>
          </Buttons>
          <Coordinates {...props} of="mu" />
          <Coordinates {...props} of="probe" />
          <Select {...field('scales')} />
        </Fold>
      )}
    </>
  );
}
