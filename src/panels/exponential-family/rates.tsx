import { limited, type SliderRange } from '../../scenario/inputs';
import { Slider } from '../../ui/controls/Slider';
import { DataList } from '../../ui/DataList';
import { inFull } from '../../ui/format';
import type { Family } from './family';
import { POINTS_INTAKE, type Observed } from './observed';
import { forBox } from './wording';

/** The usual range of a rate's slider, or for data in other units, the powers of ten around its estimate. */
export function rateRange({ estimate, isAttained }: Observed, usual: SliderRange): SliderRange {
  const rate = isAttained ? estimate!.rate! : usual.min;
  if (rate >= usual.min && rate <= usual.max) return { ...usual, scale: 'log' };
  const power = limited(Math.round(Math.log10(rate)), { min: -7, max: 7 });
  return { min: Number(`1e${power - 1}`), max: Number(`1e${power + 1}`), scale: 'log' };
}

/** What the Poisson and the exponential share: both watch events that come at the rate λ. */
export function sharedByRates(
  usual: SliderRange,
): Pick<Family, 'intake' | 'hasChances' | 'UsualControls' | 'DataControls' | 'setting'> {
  return {
    intake: POINTS_INTAKE,
    hasChances: false,
    UsualControls: ({ values, model, field }) => (
      <Slider
        {...field('rate')}
        value={forBox(values.rate)}
        range={rateRange(model, usual)}
        tone="posterior"
      />
    ),
    DataControls: ({ values }) => <DataList className="note" data={values.data} most={10} />,
    setting: ({ rate }) => `Events come at the rate λ = ${inFull(rate)}.`,
  };
}
