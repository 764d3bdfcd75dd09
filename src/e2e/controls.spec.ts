import { box, button, expect, open, slider, test, valueOf } from './fixtures';

test.describe('a number box', () => {
  test('follows the typing, is not rewritten, and is one undo step', async ({ page }) => {
    await open(page, '#/beta');
    await box(page, 'Prior heads').fill('');
    await box(page, 'Prior heads').pressSequentially('2,50e1');
    await expect(box(page, 'Prior heads')).toHaveValue('2,50e1');
    expect(await valueOf(page, 'posterior-alpha')).toBe(32);
    await page.keyboard.press('Enter');
    await expect(box(page, 'Prior heads')).toHaveValue('25');
    await page.keyboard.press('Control+z');
    expect(await valueOf(page, 'posterior-alpha')).toBe(9);
    await page.keyboard.press('Control+Shift+z');
    expect(await valueOf(page, 'posterior-alpha')).toBe(32);
  });

  test('refuses what is no good, says why and keeps the last good value', async ({ page }) => {
    await open(page, '#/beta');
    for (const [typed, cause] of [
      ['1,000', /ambiguous/],
      ['2000000', /to 1000000/],
      ['many', /not a number/],
    ]) {
      await box(page, 'Prior heads').selectText();
      await page.keyboard.type(typed);
      await expect(page.getByRole('alert')).toContainText(cause);
      expect(await valueOf(page, 'posterior-alpha'), typed).toBe(9);
      await expect(box(page, 'Prior heads')).toHaveValue(typed);
      await button(page, 'Flip 1').click();
      await expect(box(page, 'Prior heads')).toHaveValue('2');
      await expect(page.getByRole('alert')).toHaveCount(0);
      await button(page, 'Undo').click();
    }
  });

  test('shows the real value again after Back, and drops a refusal at Reset', async ({ page }) => {
    await open(page, '#/beta?alpha=5');
    await open(page, '#/beta?alpha=6');
    await box(page, 'Prior heads').fill('40');
    await page.goBack();
    await expect(box(page, 'Prior heads')).toHaveValue('5');
    await box(page, 'Prior tails').fill('many');
    await expect(page.getByRole('alert')).toContainText('not a number');
    await button(page, 'Reset').press('Enter');
    await expect(box(page, 'Prior tails')).toHaveValue('2');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('reads 1,000 as a thousand where it counts', async ({ page }) => {
    await open(page, '#/beta');
    await page.getByRole('textbox', { name: 'Heads', exact: true }).fill('1,000');
    expect(await valueOf(page, 'posterior-alpha')).toBe(1002);
  });
});

test('each arrow key moves a count, and a slider speaks its real value', async ({ page }) => {
  await open(page, '#/beta?heads=0');
  for (const heads of ['1', '2', '3']) {
    await slider(page, 'heads').press('ArrowRight');
    await expect(slider(page, 'heads')).toHaveAttribute('aria-valuetext', heads);
  }
  await expect(page.locator('.answer [role=status]')).toContainText('3 heads in 6');
});

test('a box keeps its last good value when a rule of the panel refuses a number', async ({ page }) => {
  await open(page, '#/estimators?n=5&runs=10000');
  await box(page, 'Sample size').selectText();
  await page.keyboard.type('20000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('is still 5');
  await expect(box(page, 'Sample size')).toHaveValue('20000');
  await expect(slider(page, 'n')).toHaveAttribute('aria-valuetext', '5');
});

// One careless `:has()` near the root makes each step restyle the hundreds of elements of a page.
test('a step of a drag restyles only what it moves', async ({ page, browser }) => {
  await open(page, '#/dirichlet');
  const { x, y, width, height } = await page.locator('input[type=range]').first().boundingBox();
  const moveBy = async (dx) => {
    await page.mouse.move(x + width / 2 + dx, y + height / 2);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  };
  await moveBy(0);
  await page.mouse.down();
  await moveBy(10);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (const dx of [13, 16, 19]) await moveBy(dx);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.mouse.up();
  const counts = traceEvents.flatMap(({ name, args }) =>
    name === 'UpdateLayoutTree' ? args.elementCount : [],
  );
  expect(counts.length).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThan(150);
});
