import { button, expect, open, readout, settled, test } from './fixtures';

const FLAT = '#/grid?prior=1,1,1,1,1&heads=0&tails=0';
const valueOf = async (page, name) => Number(await readout(page, name).getAttribute('data-value'));
const expectMean = (page, mean) => expect.poll(() => valueOf(page, 'mean')).toBeCloseTo(mean, 9);

test('a stroke draws the prior and is one undo step, and keys draw too', async ({ page }) => {
  await open(page, FLAT);
  const brush = page.getByRole('slider', { name: /Draw the prior/ });
  const { x, y, width, height } = await brush.boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height - 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + height + 20, { steps: 4 });
  await page.mouse.up();
  await expectMean(page, 0.875);
  await button(page, 'Undo').click();
  await expectMean(page, 0.5);
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');

  for (const key of ['Home', 'Delete', 'Shift+ArrowRight']) await brush.press(key);
  await expectMean(page, 0.75);
});

test('a typed formula survives another grid, and a bad one changes nothing', async ({ page }) => {
  await open(page, FLAT);
  await page.locator('select[name=shape]').selectOption('formula');
  const formula = page.getByRole('textbox', { name: 'Weight at x' });
  await formula.fill('x > 0.5');
  await expectMean(page, 0.875);
  await page.getByRole('textbox', { name: 'Grid points' }).fill('11');
  await expectMean(page, 0.8);
  await formula.fill('');
  await formula.pressSequentially('x - 1');
  await formula.press('Enter');
  await expect(page.getByRole('alert')).toContainText('negative at x = 0');
  await expectMean(page, 0.8);
});

test('a worker finds the Cauchy likelihood of much data', async ({ page }) => {
  const x = Array.from({ length: 2400 }, (_, n) => 1 + (n % 3));
  await open(page, `#/grid?likelihood=cauchy&prior=${Array(101).fill(1).join()}&x=${x.join()}`);
  await settled(page);
  await expectMean(page, 2);
});
