import { memo, useId, type ReactNode } from 'react';
import type { SliderRange } from '../../scenario/inputs';
import type { NumberStyle } from '../../scenario/numberText';
import { Sym } from '../Text';
import type { Tone } from '../tone';
import { useHeld } from '../useHeld';
import { useGestures, useGrip } from './gestures';
import { NumberBox, type NumberBoxProps } from './NumberBox';
import { sliderScale, sliderTicks } from './sliderScale';
import { Track } from './Track';

export interface SliderProps extends NumberBoxProps {
  /** The key in the link. */
  name: string;
  tone?: Tone;
  symbol?: string;
  /** Replaces the declared slider range, where the range that teaches depends on the data. */
  range?: SliderRange;
}

const Ticks = memo(function Ticks({ style, ...range }: SliderRange & { style: NumberStyle }): ReactNode {
  const ticks = sliderTicks(range, style);
  if (ticks.length === 0) return null;
  return (
    <div className="slider-ticks" aria-hidden="true">
      {ticks.map(({ at, text }) => (
        <span
          key={at}
          className={at < 0.04 ? 'first' : at > 0.96 ? 'last' : undefined}
          style={{ left: `${100 * at}%` }}
        >
          {text}
        </span>
      ))}
    </div>
  );
});

/** A quantity's control: a slider for the range that teaches, and a box for any exact value. */
export const Slider = memo(function Slider(props: SliderProps): ReactNode {
  const { name, input, value, onChange, tone = 'ink', label = input.label, symbol = input.symbol } = props;
  const id = useId();
  const gestures = useGestures();
  const grip = useGrip();
  const range = useHeld(props.range ?? input.slider);
  const scale = sliderScale(range, input.style === 'count');
  const stop = scale.stopOf(value);

  const moveTo = (wanted: number): void => {
    // Neighboring stops can stand for the same small count. A key must still get past them.
    const direction = gestures.isDragging() ? 0 : Math.sign(wanted - stop);
    let next = wanted;
    while (direction !== 0 && scale.valueAt(next) === value && next > 0 && next < scale.lastStop)
      next += direction;
    grip.replace(onChange, scale.valueAt(next));
  };

  return (
    <div className="slider">
      <label htmlFor={id}>
        {label} {symbol && <Sym>{symbol}</Sym>}
      </label>
      <NumberBox input={input} value={value} onChange={onChange} label={label} />
      <Track
        id={id}
        name={name}
        tone={tone}
        stop={stop}
        lastStop={scale.lastStop}
        valueText={input.describe(value)}
        grip={grip}
        onMove={moveTo}
      />
      <Ticks {...range} style={input.style} />
    </div>
  );
});
