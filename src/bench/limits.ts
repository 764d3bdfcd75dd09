import { mkdirSync } from 'node:fs';
import { CASES, type Steps } from './limitCases';
import { inTab, open, report, settled, table, type Rig } from './rig';

/** Long enough for the address to be written, which follows each change. */
const AFTERMATH_MS = 450;
const MARK = 'step ';

/** Times are in microseconds, and `tdur` is the thread's CPU time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tdur?: number;
}

/**
 * Each step that a trace marks, with its longest task on the thread that made the mark. The worst is first.
 */
function longestTasks(trace: Buffer): [step: string, milliseconds: number][] {
  const events = (JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] }).traceEvents;
  const marks = events.filter(({ name }) => name.startsWith(MARK)).sort((a, b) => a.ts - b.ts);
  const longest = new Map<string, number>();
  for (const { pid, tid, ts, tdur = 0 } of events) {
    const step = marks.findLast((mark) => mark.ts < ts && mark.pid === pid && mark.tid === tid)?.name;
    if (step) longest.set(step, Math.max(longest.get(step) ?? 0, tdur / 1000));
  }
  return [...longest].sort((a, b) => b[1] - a[1]);
}

function timeSteps(rig: Rig, steps: Steps): Promise<ReturnType<typeof longestTasks>> {
  return inTab(rig, async ({ page }) => {
    await open(rig, page, '#/beta');
    await rig.browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    for (const [step, act] of Object.entries(steps)) {
      await page.evaluate((name) => void performance.mark(name), MARK + step);
      await act(page);
      await settled(page);
      await page.waitForTimeout(AFTERMATH_MS);
    }
    return longestTasks(await rig.browser.stopTracing());
  });
}

export async function limits(rig: Rig): Promise<void> {
  table('The longest task of any step, in main-thread CPU, with the inputs at their limits');
  mkdirSync('.build/samples', { recursive: true });
  for (const [name, stepsAt] of Object.entries(CASES).filter(([one]) => rig.only.test(one))) {
    const timings = await timeSteps(rig, stepsAt(1));
    const worst = timings.slice(0, 4).map(([step, time]) => `${step.replace(MARK, '')} ${time.toFixed(0)}`);
    const [tenth] = rig.isQuick ? [] : await timeSteps(rig, stepsAt(0.1));
    const note = worst.join(', ') + (tenth ? `; ${tenth[1].toFixed(0)} at a tenth of the size` : '');
    report(name, timings[0]![1], 'ms', 100, note);
  }
}
