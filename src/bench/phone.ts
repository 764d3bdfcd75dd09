import { CATALOG } from '../panels/list';
import { offsetAt } from './dragging';
import { inTab, open, report, table, type Rig, type Tab } from './rig';

const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
const WARM_UP_MS = 500;
/** A touch screen reports more often than the page is drawn, and does not wait for it. */
const TOUCH_EVERY_MS = 8;

/** Runs in the page. */
function countFrames(ms: number): Promise<number> {
  return new Promise((resolve) => {
    let [frames, start] = [0, 0];
    const count = (now: number): void => {
      start ||= now;
      if (now - start >= ms) return resolve((1000 * frames) / (now - start));
      frames++;
      requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
  });
}

async function framesPerSecond({ page, devtools }: Tab, ms: number): Promise<number> {
  const slider = page.locator('main input[type=range]:visible').first();
  // The answer and the figure stay stuck over the top of the screen.
  await slider.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  const { x, y, width, height } = (await slider.boundingBox())!;
  let step = 0;
  const touch = (type: 'touchStart' | 'touchMove'): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + width / 2 + offsetAt(step++), y: y + height / 2 }],
    });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const touches = [await touch('touchStart')];
  const finger = setInterval(() => touches.push(touch('touchMove')), TOUCH_EVERY_MS);
  await page.waitForTimeout(WARM_UP_MS);
  const before = page.url();
  const rate = await page.evaluate(countFrames, ms);
  clearInterval(finger);
  await Promise.all(touches);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  if (await page.getByRole('button', { name: 'Undo' }).isDisabled())
    throw new Error(`The finger moved nothing on ${before}`);
  return rate;
}

export async function phone(rig: Rig): Promise<void> {
  table(
    `Frames a second as a finger drags the first slider, at phone size with the CPU slowed ${SLOWDOWN} times`,
  );
  for (const { id } of CATALOG.specs.filter((spec) => rig.only.test(spec.id))) {
    const measure = async (tab: Tab): Promise<number> => {
      await open(rig, tab.page, `#/${id}`);
      return framesPerSecond(tab, rig.isQuick ? 1000 : 3000);
    };
    report(id, Math.round(await inTab(rig, measure, PHONE)), 'fps', 60);
  }
}
