import { button, dragBy, expect, open, readout, settled, slider, test, valueOf } from './fixtures';

/** From scikit-learn's GaussianMixture. */
const FAITHFUL = -1130.264;

/** Two clusters with no randomness, in more rows than the starts are compared on. */
const MANY_ROWS = `#/mixture?k=2&x1=${Array.from({ length: 3000 }, (_, i) => (i % 3 ? 0 : 30) + (i % 7) + (i % 11) + (i % 13)).join()}`;

test.describe('#/mixture:', () => {
  for (const [name, link] of [
    ['few', '#/mixture?dataset=faithful&k=2'],
    ['many', MANY_ROWS],
  ]) {
    test(`with ${name} rows, E steps keep the likelihood, M steps raise it, and Back retraces them`, async ({
      page,
    }) => {
      await open(page, link);
      const converged = await valueOf(page, 'log-likelihood');
      const press = async (label) => {
        await button(page, label).click();
        await settled(page);
        return valueOf(page, 'log-likelihood');
      };
      const start = await press('To the start');
      expect(await press('E step')).toBe(start);
      const raised = await press('M step');
      expect(raised).toBeGreaterThan(start);
      expect(raised).toBeLessThan(converged);
      expect(await press('Back')).toBe(start);
    });
  }

  test('Play ends on the converged fit, as one undo step', async ({ page }) => {
    await open(page, '#/mixture?step=20');
    const before = await valueOf(page, 'log-likelihood');
    await button(page, 'Play').click();
    await expect(button(page, 'To the start')).toBeVisible({ timeout: 20_000 });
    await expect(button(page, 'Play')).toBeVisible();
    expect(await valueOf(page, 'log-likelihood')).toBeCloseTo(FAITHFUL, 2);
    await button(page, 'Undo').click();
    await expect(readout(page, 'log-likelihood')).toHaveAttribute('data-value', String(before));
  });

  test('a collapsed start is named, and the best fit is the sound one below it', async ({ page }) => {
    await open(page, '#/mixture');
    await page.getByRole('button', { name: 'A component collapses' }).click();
    await expect(page.locator('.sentence')).toContainText('Component 2 has collapsed onto a point');
    await settled(page);
    const collapsed = await valueOf(page, 'log-likelihood');
    await page.getByLabel('Start', { exact: true }).selectOption('best');
    await settled(page);
    await expect(page.locator('.sentence')).not.toContainText('collapsed');
    expect(await valueOf(page, 'log-likelihood')).toBeLessThan(collapsed);
  });

  test('the BIC plot finds its lowest point, and a click chooses K', async ({ page }) => {
    await open(page, '#/mixture?dataset=faithful&k=1');
    await expect(page.locator('.side text', { hasText: '2,322.2' })).toBeVisible();
    await expect(page.locator('.side')).toContainText('BIC is lowest at K = 2.');
    const area = page.locator('.side .series').last();
    await area.click({ position: { x: (await area.boundingBox()).width * 0.36, y: 20 } });
    await expect(slider(page, 'k')).toHaveAttribute('aria-valuetext', '2');
  });

  test('clusters are drawn by pointer and by keyboard, one undo step a stroke', async ({ page }) => {
    await open(page, '#/mixture');
    await button(page, 'Clear').click();
    await dragBy(page, page.locator('.brush-area'), 30, 20);
    const stroke = await valueOf(page, 'n');
    expect(stroke).toBeGreaterThan(12);
    await page.getByRole('slider', { name: 'Brush. Arrow keys' }).focus();
    for (let press = 0; press < 6; press++) await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Enter');
    await settled(page);
    expect(await valueOf(page, 'weight-1')).toBeCloseTo(12 / (stroke + 12), 4);
    for (const left of [stroke, 0, 272]) {
      await button(page, 'Undo').click();
      await expect(readout(page, 'n')).toHaveAttribute('data-value', String(left));
    }
  });

  test('a hand-built mixture follows Bayes’ rule, and EM finds it again in its sample', async ({ page }) => {
    await open(page, '#/mixture?weights=1,3&means=-4,8&sds=1,2&probe=0&draws=1900');
    // Four σ from both means: (0.25/1) / (0.25/1 + 0.75/2).
    expect(await valueOf(page, 'responsibility-1')).toBeCloseTo(0.4, 12);
    await button(page, 'Sample 100').click();
    await button(page, 'Fit').click();
    await settled(page);
    expect(await valueOf(page, 'n')).toBe(2000);
    expect(await valueOf(page, 'weight-1')).toBeCloseTo(0.25, 1);
    expect(await valueOf(page, 'mean-2-1')).toBeCloseTo(8, 0);

    // EM starts from the built components, and they outlast a preset.
    await button(page, 'To the start').click();
    expect(await valueOf(page, 'mean-2-1')).toBeCloseTo(8, 12);
    await dragBy(page, page.getByRole('slider', { name: 'Mean of component 2' }), -40);
    const dragged = await valueOf(page, 'mean-2-1');
    expect(dragged).toBeLessThan(7.5);
    await page.getByRole('button', { name: 'Irises, step by step' }).click();
    await expect(page.locator('.controls')).toContainText('This fit does not use your 2 listed components');
    await button(page, 'Draw').click({ force: true });
    await expect(page.getByRole('alert')).toContainText('this data has 4 columns');
    await button(page, 'Build by hand').click();
    expect(await valueOf(page, 'mean-2-1')).toBeCloseTo(dragged, 12);
  });

  test('weights keep their ratio through End and Home, and can be typed whole', async ({ page }) => {
    await open(page, '#/mixture?mode=build');
    for (const key of ['End', 'Home']) await slider(page, 'weights').press(key);
    expect(await valueOf(page, 'weight-2')).toBeCloseTo(5 / 7, 9);
    const share = page.locator('.slider', { has: slider(page, 'weights') }).getByRole('textbox');
    await share.fill('1');
    await share.press('Enter');
    await expect(page.getByRole('alert')).toContainText('leaves none for the others');
    expect(await valueOf(page, 'weight-2')).toBeCloseTo(5 / 7, 9);
    const list = page.getByLabel('Weights', { exact: true });
    await list.fill('');
    await list.pressSequentially('0.2, 0.3, 0.5');
    expect(await valueOf(page, 'weight-2')).toBeCloseTo(0.3, 12);
    expect(await valueOf(page, 'mean-3-1')).toBe(4);
  });
});
