import { memo, type ReactNode } from 'react';
import { momentsOf } from '../../math/summaries/moments';
import { simplestBetween } from '../../math/simplest';
import { columnOf, NO_DATA, type Data } from '../../scenario/data';
import { withoutPoint, withPoints } from '../../scenario/points';
import { niceRange } from '../chart/axis';
import { Button, Buttons } from './Group';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A round place among the points. Steps of the golden ratio keep each new one away from the last few. */
function nextPlace(data: Data): number {
  const { n, min, max } = momentsOf(columnOf(data));
  if (n === 0) return 3;
  const [low, high] = max > min ? [min, max] : niceRange(min, max);
  const place = low + ((n * GOLDEN_RATIO) % 1) * (high - low);
  return simplestBetween(place - (high - low) / 50, place + (high - low) / 50);
}

/** Edits one column of data with no pointer, and at any size. */
export const PointButtons = memo(function PointButtons(props: {
  data: Data;
  set: (patch: { data: Data }) => void;
  /** Where clearing is more than setting `data` to none. */
  onClear?: () => void;
}): ReactNode {
  const { data, set, onClear } = props;
  const { length } = columnOf(data);
  return (
    <Buttons>
      <Button onClick={() => set({ data: withPoints(data, [nextPlace(data)]) })}>Add point</Button>
      <Button disabled={length === 0} onClick={() => set({ data: withoutPoint(data, length - 1) })}>
        Remove last
      </Button>
      <Button disabled={length === 0 && !onClear} onClick={onClear ?? (() => set({ data: NO_DATA }))}>
        Clear
      </Button>
    </Buttons>
  );
});
