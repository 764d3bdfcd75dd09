import type { Page } from '@playwright/test';
import { button, expect, open, slider, test } from './fixtures';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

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
  await swipe(page, 2, -90);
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
