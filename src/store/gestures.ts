import type { Gesture, Gestures, OnChange } from '../scenario/change';
import { isSameScenario } from '../scenario/spec';
import { currentTimeline, useLab, type Timeline } from './store';
import { advanced } from './timeline';

const { getState, setState } = useLab;

function beginGesture({ showsOwnRefusals } = { showsOwnRefusals: false }): Gesture {
  let start = currentTimeline();
  /** The timeline as this gesture last left it. */
  let latest = start;
  let firstOnChange: unknown;

  const isCurrent = (): boolean => currentTimeline() === latest;
  const restartIfOvertaken = (): void => {
    if (isCurrent()) return;
    start = latest = currentTimeline();
    firstOnChange = undefined;
  };
  const moveTo = (timeline: Timeline): void => {
    latest = timeline;
    if (!isCurrent()) setState({ timelines: { ...getState().timelines, [start.now.panel]: timeline } });
  };

  return {
    isCurrent,
    replace: <T>(onChange: OnChange<T>, value: T) => {
      restartIfOvertaken();
      const [accepted, { problems }] = [latest, getState()];
      moveTo(start);
      const result = ((firstOnChange ??= onChange) as OnChange<T>)(value);
      moveTo(result.refusal ? accepted : currentTimeline());
      if (result.refusal && showsOwnRefusals) setState({ problems });
      return result;
    },
    add: (change) => {
      restartIfOvertaken();
      change();
      if (isCurrent()) return;
      const { now } = currentTimeline();
      moveTo(isSameScenario(getState().catalog, start.now, now) ? start : advanced(start, now));
    },
    rewind: () => {
      restartIfOvertaken();
      moveTo(start);
    },
  };
}

export const gestures: Gestures = {
  begin: beginGesture,
  isDragging: () => getState().isDragging,
  setDragging: (isDragging) => setState({ isDragging }),
  subscribe: useLab.subscribe,
};
