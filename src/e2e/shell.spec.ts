import { button, dragBy, expect, open, readout, settled, slider, test, valueOf, visit } from './fixtures';

const box = (page, name) => page.getByRole('textbox', { name });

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

  for (const [typed, cause] of [
    ['1,000', /ambiguous/],
    ['2000000', /to 1000000/],
    ['many', /not a number/],
  ]) {
    test(`refuses ${typed}, says why and keeps the last good value`, async ({ page }) => {
      await open(page, '#/beta');
      await box(page, 'Prior heads').selectText();
      await page.keyboard.type(typed);
      await expect(page.getByRole('alert')).toContainText(cause);
      await expect(box(page, 'Prior heads')).toHaveValue(typed);
      expect(await valueOf(page, 'posterior-alpha')).toBe(9);
      await expect(box(page, 'Prior heads')).toHaveValue(typed);
      await button(page, 'Flip 1').click();
      await expect(box(page, 'Prior heads')).toHaveValue('2');
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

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

test('a guess is judged, and a known slip is named and marked', async ({ page }) => {
  for (const [guess, verdict] of [
    ['9/14', 'Right'],
    ['64', 'Right'],
    ['0,64', 'Right'],
    ['70%', 'prior was forgotten'],
  ]) {
    await page.goto('about:blank');
    await open(page, '#/beta?ask=next-heads');
    expect(await page.locator('body').innerHTML()).not.toMatch(/0\.64|64\.3/);
    await box(page, 'Your answer').fill(guess);
    await button(page, 'Reveal').click();
    await expect(page.locator('.outcome')).toContainText(verdict);
  }
  await expect(page.locator('.main-figure text[data-tone=mistake]')).toHaveText('Prior forgotten');
});

test('Undo keeps a typed guess, and a revealed answer', async ({ page }) => {
  await open(page, '#/beta?ask=next-heads');
  await page.getByLabel('Your answer').fill('0.7');
  await slider(page, 'heads').press('ArrowRight');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Your answer')).toHaveValue('0.7');
  await button(page, 'Reveal').click();
  await button(page, 'Redo').click();
  await expect(page.locator('.headline')).toHaveText('0.667');
});

test('a worker’s result for earlier data is never applied to new data', async ({ page }) => {
  await open(page, '#/mixture?x1=1,1.2,0.9,5,5.5,4.6&k=2');
  await page.locator('.presets button').first().click();
  await settled(page);
  expect(await valueOf(page, 'n')).toBe(272);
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

test('in a dialog, a term’s meaning is on top, and Escape closes it alone', async ({ page }) => {
  await open(page, '#/beta');
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.getByRole('dialog').locator('textarea').first().fill('The likelihood of $x$');
  await page.getByRole('dialog').locator('.term').first().click();
  await page.getByRole('tooltip').hover();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a term gives its meaning on hover and on focus, until Escape', async ({ page }) => {
  await open(page, '#/beta');
  await page.locator('.term', { hasText: 'conjugate' }).first().hover();
  await expect(page.getByRole('tooltip')).toContainText('same family');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.locator('.side .term', { hasText: 'MAP' }).focus();
  await expect(page.getByRole('tooltip').filter({ hasText: 'peak of the posterior' })).toBeInViewport();
});
