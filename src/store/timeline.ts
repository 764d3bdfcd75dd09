import { numberCount } from '../scenario/data';
import { dataOf, type Scenario } from '../scenario/spec';
import type { Timeline } from './store';

const MAX_STEPS = 200;
/** Undo holds on to earlier data. Past this many numbers (128 MB), the oldest steps are let go. */
const MAX_NUMBERS_KEPT = 16e6;

function trimmed(past: readonly Scenario[]): Scenario[] {
  const seen = new Set<unknown>();
  let numbers = 0;
  const lastTooOld = past.findLastIndex((scenario, index) => {
    const data = dataOf(scenario.values);
    if (data && !seen.has(data)) numbers += numberCount(data);
    seen.add(data);
    return numbers > MAX_NUMBERS_KEPT || past.length - index > MAX_STEPS;
  });
  return past.slice(lastTooOld + 1);
}

export function advanced({ past, now }: Timeline, next: Scenario): Timeline {
  return { past: trimmed([...past, now]), now: next, future: [] };
}

export function undone(timeline: Timeline): Timeline {
  const { past, now, future } = timeline;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), now: previous, future: [now, ...future] } : timeline;
}

export function redone(timeline: Timeline): Timeline {
  const [next, ...future] = timeline.future;
  return next ? { past: [...timeline.past, timeline.now], now: next, future } : timeline;
}
