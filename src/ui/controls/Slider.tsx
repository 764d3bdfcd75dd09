import { memo, useId, type ReactNode } from 'react';
import type { SliderRange } from '../../scenario/inputs';
import { Sym } from '../Text';
import type { Tone } from '../tone';
import { useHeld } from '../useHeld';
import { useGestures, useGrip } from './gestures';
import { NumberBox, type NumberBoxProps } from './NumberBox';
import { sliderScale } from './sliderScale';
import { Track } from './Track';

export interface SliderProps extends NumberBoxProps {
  /** The key in the link. */
  name: string;
  tone?: Tone;
  symbol?: string;
  /** Replaces the declared slider range, where the range that teaches depends on the data. */
  range?: SliderRange;
}

/** A quantity's control: a slider for the range that teaches, and a box for any exact value. */
export const Slider = memo(function Slider(props: SliderProps): ReactNode {
  const { name, input, value, onChange, tone = 'ink', label = input.label, symbol = input.symbol } = props;
  const id = useId();
  const gestures = useGestures();
  const grip = useGrip();
  const scale = sliderScale(useHeld(props.range ?? input.slider), input.style === 'count');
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
    </div>
  );
});
