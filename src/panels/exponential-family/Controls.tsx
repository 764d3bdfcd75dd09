import type { ReactNode } from 'react';
import { withShare } from '../../math/exponential-family/exponentialFamily';
import { clamp } from '../../math/arrays';
import { roundTo } from '../../math/simplest';
import { quantity } from '../../scenario/inputs';
import { Switch } from '../../ui/controls/Choices';
import { Button, Buttons, Group } from '../../ui/controls/Group';
import { Slider } from '../../ui/controls/Slider';
import { AddOrRemove, Counts } from './Categories';
import { withNatural } from './edits';
import { spec } from './inputs';
import type { Props } from './model';
import { gaussianRanges } from './ranges';

const MOST_PRESENTED_COUNTS = 6;

/** Past 20, a chance is too near 1 for a double to tell the log-odds that it came from. */
const LOG_ODDS = quantity({ label: 'Log-odds', initial: 0, min: -20, max: 20, slider: { min: -5, max: 5 } });
const GAUSSIAN_NATURALS = [
  quantity({ label: 'Mean × precision', initial: 0, min: -1e300, max: 1e300, slider: { min: -2, max: 2 } }),
  quantity({
    label: 'Precision',
    initial: 1,
    min: 1e-200,
    max: 1e200,
    slider: { min: 0.0625, max: 4, scale: 'log' },
  }),
];

/** A value that comes from η has more digits than its box holds. It keeps those that count next to `scale`. */
function shown(value: number, scale: number): number {
  if (roundTo(value, 12) === value) return value;
  return roundTo(value, clamp(6 + Math.floor(Math.log10(Math.abs(value) / scale)), 6, 17));
}

function shownChance(chance: number): number {
  return shown(chance, Math.min(chance, 1 - chance));
}

function Usual(props: Props): ReactNode {
  const { values, model, field, set } = props;
  const { index } = model;
  if (values.family === 'bernoulli')
    return <Slider {...field('p')} value={shownChance(values.p)} tone="posterior" />;
  if (values.family === 'gaussian') {
    const ranges = gaussianRanges(props);
    return (
      <>
        <Slider {...field('mu')} value={shown(values.mu, values.sigma)} range={ranges.mu} tone="posterior" />
        <Slider
          {...field('sigma')}
          value={shown(values.sigma, values.sigma)}
          range={ranges.sigma}
          tone="posterior"
        />
      </>
    );
  }
  return (
    <>
      <Slider
        name="q"
        input={spec.inputs.q.item}
        label={`Category ${index + 1}’s chance`}
        symbol={`q_${index + 1}`}
        tone="posterior"
        value={shownChance(values.q[index]!)}
        onChange={(share) => set({ q: withShare(values.q, index, share) })}
      />
      <AddOrRemove {...props} />
    </>
  );
}

function Natural(props: Props): ReactNode {
  const { values, model, set } = props;
  const isGaussian = values.family === 'gaussian';
  return (isGaussian ? [0, 1] : [model.index]).map((index) => {
    const { eta } = model.coordinates[index]!;
    return (
      <Slider
        key={index}
        name={`eta-${index + 1}`}
        input={isGaussian ? GAUSSIAN_NATURALS[index]! : LOG_ODDS}
        range={isGaussian ? gaussianRanges(props).naturals[index] : undefined}
        label={values.family === 'categorical' ? `Log-odds, ${index + 1} to ${values.q.length}` : undefined}
        symbol={values.family === 'bernoulli' ? 'η' : `η_${index + 1}`}
        tone="posterior"
        value={isGaussian ? roundTo(eta, 12) : Number(eta.toFixed(6))}
        onChange={(to) => set(withNatural(values, model, index, to))}
      />
    );
  });
}

export function Controls(props: Props): ReactNode {
  const { values, model, field, set, isWithheld } = props;
  const { family, counts, labels } = values;
  return (
    <>
      <Switch {...field('family')} />
      <Group title={family === 'bernoulli' ? 'Usual parameter' : 'Usual parameters'}>
        <Usual {...props} />
      </Group>
      {!isWithheld && (
        <Group title={family === 'bernoulli' ? 'Natural parameter' : 'Natural parameters'}>
          <Natural {...props} />
        </Group>
      )}
      <Group title="Data" minor={family === 'categorical' && counts.length > MOST_PRESENTED_COUNTS}>
        {family === 'bernoulli' && (
          <>
            <Slider {...field('heads')} tone="data" />
            <Slider {...field('tails')} tone="data" />
          </>
        )}
        {family === 'categorical' && <Counts counts={counts} labels={labels} set={set} />}
        <Buttons>
          <Button disabled={!model.isAttained} onClick={() => set(model.estimate!)}>
            Fit to the data
          </Button>
          {props.yourData}
        </Buttons>
      </Group>
    </>
  );
}
