import type { Locator } from '@playwright/test';
import { inTab, metric, nextFrame, settled, type Rig, type Tab } from './rig';

const WARM_UP_STEPS = 30;
const STEPS_IN_TURN = 10;

/** A control that the mouse is holding. */
export interface Drag {
  /** Goes back and forth, one step a frame, and gives the main thread's CPU milliseconds for each step. */
  move(steps: number): Promise<number>;
  /** Lets go, and undoes the change. */
  takeBack(): Promise<void>;
}

/** Pixels from where a drag began: 3 a step, and back to the start in 60. */
export function offsetAt(step: number): number {
  return 3 * (Math.abs(((step + 45) % 60) - 30) - 15);
}

export async function grab(tab: Tab, control: Locator): Promise<Drag> {
  const { page } = tab;
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  const slope = width > 100 ? 0 : 0.5;
  let step = 0;
  const move = async (steps: number): Promise<number> => {
    const before = await metric(tab, 'ThreadTime');
    for (const last = step + steps; step < last; step++) {
      await page.mouse.move(x + width / 2 + offsetAt(step), y + height / 2 + slope * offsetAt(step));
      await nextFrame(page);
    }
    return (1000 * ((await metric(tab, 'ThreadTime')) - before)) / steps;
  };
  await move(1);
  await page.mouse.down();
  await move(WARM_UP_STEPS);
  return {
    move,
    takeBack: async () => {
      await page.mouse.up();
      await settled(page);
      await page.keyboard.press('Control+z');
      await settled(page);
    },
  };
}

/** Runs `measure` while the mouse of another tab holds a range input on an empty page. */
export function withBareInput(rig: Rig, measure: (bare: Drag) => Promise<void>): Promise<void> {
  return inTab(rig, async (tab) => {
    await tab.page.setContent('<input type="range" max="200" style="width: 250px">');
    await measure(await grab(tab, tab.page.locator('input')));
  });
}

/**
 * The cost of a step of the bare input, and then of each drag.
 * A machine's speed drifts within seconds, so they take turns.
 */
export async function costsPerStep(rig: Rig, bare: Drag, drags: readonly Drag[]): Promise<number[]> {
  const turns = rig.isQuick ? 4 : 6;
  const all = [bare, ...drags];
  const costs = all.map(() => 0);
  for (let turn = 0; turn < turns; turn++)
    for (const [index, drag] of all.entries()) costs[index]! += (await drag.move(STEPS_IN_TURN)) / turns;
  for (const drag of drags) await drag.takeBack();
  return costs;
}
