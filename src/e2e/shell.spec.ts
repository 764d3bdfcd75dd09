import {
  box,
  button,
  dragBy,
  expect,
  open,
  readout,
  settled,
  slider,
  test,
  valueOf,
  visit,
} from './fixtures';

test('presets and Reset can be undone', async ({ page }) => {
  await open(page, '#/beta?heads=20');
  await page.getByRole('button', { name: 'Three heads in three' }).click();
  await button(page, 'Reset').click();
  for (const [press, shape] of [
    ['Undo', 4],
    ['Undo', 22],
    ['Redo', 4],
    ['Redo', 9],
  ]) {
    await button(page, press).click();
    expect(await valueOf(page, 'posterior-alpha')).toBe(shape);
  }
});

test('panels keep their state through visits, Back, Forward and reload', async ({ page }) => {
  await open(page, '#/beta');
  await box(page, 'Prior heads').fill('5');
  await visit(page, 'Diagnostic test');
  await page.goBack();
  await expect(readout(page, 'posterior-alpha')).toHaveAttribute('data-value', '12');
  await page.goForward();
  await box(page, 'Prevalence').fill('2');
  await box(page, 'Prevalence').fill('1');
  await page.reload();
  await expect(page.locator('.headline')).toHaveText('26.1%');
  await visit(page, 'Beta');
  expect(await valueOf(page, 'posterior-alpha')).toBe(12);
});

test('an address edited by hand loads, with defaults for what it leaves out', async ({ page }) => {
  await open(page, '#/beta?alpha=30');
  await page.evaluate(() => (location.hash = '#/beta?heads=1'));
  await expect(readout(page, 'posterior-alpha')).toHaveAttribute('data-value', '3');
});

test('a drag holds the axes, and writes the address seldom', async ({ page }) => {
  await open(page, '#/beta');
  const ticks = page.locator('.main-figure .underlay');
  await expect(ticks).toContainText('0.8');
  await expect(page).toHaveURL(/alpha/);
  const before = await ticks.textContent();
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...args) => {
      window.writes.push(performance.now());
      replaceState(...args);
    };
  });
  const { x, y, width } = await slider(page, 'heads').boundingBox();
  await page.mouse.move(x + 60, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width, y + 10, { steps: 60 });
  expect(await ticks.textContent()).toBe(before);
  await page.mouse.up();
  await expect(ticks).not.toHaveText(before);
  await expect(page).toHaveURL(/heads=500/);
  const writes = await page.evaluate(() => window.writes);
  expect(writes.slice(1).filter((time, index) => time - writes[index] < 380)).toEqual([]);
});

test('the working catches up after a drag, in its MathML copy too', async ({ page }) => {
  await open(page, '#/beta');
  await dragBy(page, slider(page, 'heads'), 400);
  await expect(page.locator('.step').nth(2).locator('math')).toContainText('500503');
  await expect(page.locator('.step').nth(2).locator('.katex-html')).toContainText('0.994');
});

test('pointing at a curve reads its value', async ({ page }) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=0&tails=0');
  const { x, y, width } = await page
    .locator('.main-figure [data-tone=posterior] > .line.heavy')
    .boundingBox();
  await page.mouse.move(x + width / 2, y + 5);
  await expect(page.locator('.reading')).toHaveText(/^1 at 0\.(5|49|50)/);
});

test('on a phone the answer and the figure stay in view beside any slider', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '#/beta');
  await page.getByText('Prior form, coin and interval').click();
  await slider(page, 'future').focus();
  for (const part of [slider(page, 'future'), page.locator('.headline'), page.locator('.main-figure')]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
});

test('a worker’s result for earlier data is never applied to new data', async ({ page }) => {
  await open(page, '#/mixture?x1=1,1.2,0.9,5,5.5,4.6&k=2');
  await page.locator('.presets button').first().click();
  await settled(page);
  expect(await valueOf(page, 'n')).toBe(272);
});
