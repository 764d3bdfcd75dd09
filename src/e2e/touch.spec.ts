import type { Page } from '@playwright/test';
import { button, expect, open, settled, slider, testInNewProfile as test } from './fixtures';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

/** Lands a finger on the first slider, well to the right of its thumb, and moves it. */
async function swipe(page: Page, across: number, down: number): Promise<void> {
  const box = (await page.getByRole('slider').first().boundingBox())!;
  const [x, y] = [box.x + 0.85 * box.width, box.y + box.height / 2];
  const browser = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    await browser.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: x + (across * step) / 8, y: y + (down * step) / 8 }],
    });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('touch: a scroll that starts on a slider changes nothing', async ({ page }) => {
  await open(page, '#/beta');
  await swipe(page, 2, -60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.getByRole('slider').first()).toHaveAttribute('aria-valuetext', '2');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('touch: a finger moves a slider sideways without scrolling', async ({ page }) => {
  await open(page, '#/beta');
  await swipe(page, -40, 4);
  await expect(page).toHaveURL(/alpha=/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('touch: a sentence that gains a line moves no slider', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 553 });
  const measure = async (link) => {
    await open(page, link);
    const sentence = await page.locator('.answer-text').boundingBox();
    return { lines: sentence!.height, top: (await slider(page, 'sigma').boundingBox())!.y };
  };
  const short = await measure('#/gaussian-mean');
  const long = await measure('#/gaussian-mean?dataset=michelson&prior-mean=299950&prior-sd=50&sigma=80');
  expect(long.lines).toBeGreaterThan(short.lines);
  expect(long.top).toBe(short.top);
});

test('touch: a slider follows a finger on its track where the browser does not, as on iOS', async ({
  page,
}) => {
  await open(page, '#/beta');
  const alpha = slider(page, 'alpha');
  const { x, width } = (await alpha.boundingBox())!;
  const place = () => alpha.evaluate(({ value, max }) => value / max);
  // A browser does nothing of its own with events from a script.
  const finger = (type, share) =>
    alpha.dispatchEvent(type, { pointerType: 'touch', clientX: x + share * width });
  const start = await place();
  await finger('pointerdown', 0.9);
  await finger('pointermove', 0.8);
  expect(await place()).toBeCloseTo(0.8, 1);
  await finger('pointerup', 1.2);
  expect(await place()).toBe(1);
  await button(page, 'Undo').tap();
  expect(await place()).toBe(start);
});

test('touch: hints say tap, a double tap deletes a point, and no box makes an iPhone zoom', async ({
  page,
}) => {
  await open(page, '#/gaussian?x=2,5,8');
  await expect(page.locator('.main-figure .instruction')).toHaveText(/^Tap .*double-tap/);
  const { x, y, width, height } = (await page.locator('.handle.point').first().boundingBox())!;
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator('.handle.point')).toHaveCount(2);

  await open(page, '#/dirichlet?counts=1,2,3,4&alpha=1,1,1,1');
  const sizes = await page
    .locator('input[type=text], select, textarea')
    .evaluateAll((boxes) => boxes.map((box) => parseFloat(getComputedStyle(box).fontSize)));
  expect(Math.min(...sizes)).toBe(16);
});

test('touch: Practice brings its question into view, each time', async ({ page }) => {
  await open(page, '#/beta');
  for (let press = 0; press < 2; press++) {
    await button(page, 'Practice').tap();
    await settled(page);
    await expect(page.locator('.prompt')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[name=guess]')).toBeInViewport({ ratio: 1 });
  }
});
