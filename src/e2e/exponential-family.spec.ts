import { button, dragBy, expect, open, slider, test, valueOf } from './fixtures';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test.describe('#/exponential-family:', () => {
  test('either kind of parameter moves the other, and the bars', async ({ page }) => {
    await open(page, '#/exponential-family');
    await box(page, 'Log-odds').fill('1');
    await expect(box(page, 'Chance of heads')).toHaveValue('0.731059');
    await expect(page.locator('.main-figure .marks')).toContainText(/0\.269.*0\.731/);
    await box(page, 'Chance of heads').fill('1/4');
    await expect(box(page, 'Log-odds')).toHaveValue('-1.098612');

    await page.getByLabel('Family', { exact: true }).selectOption('gaussian');
    await box(page, 'Precision').fill('4');
    await expect(box(page, 'Spread')).toHaveValue('0.5');
    await expect(box(page, 'Mean')).toHaveValue('0.09375');
  });

  test('the chances are typed whole, and keep their counts', async ({ page }) => {
    await open(page, '#/exponential-family?family=categorical&view=slope');
    await box(page, 'Chances q').fill('0.6, 0.6');
    await expect(page.getByRole('alert')).toContainText('must sum to 1, not 1.2');
    await box(page, 'Chances q').fill('0.4, 0.3, 0.2, 0.1');
    await expect(box(page, 'Count of 2')).toHaveValue('6');
    await expect(box(page, 'Count of 4')).toHaveValue('0');

    await page.getByLabel('Follow').selectOption('2');
    await dragBy(page, page.getByRole('slider', { name: 'Point of the tangent' }), 80);
    expect(await valueOf(page, 'eta-2')).toBeGreaterThan(2);
    expect(await valueOf(page, 'eta-1')).toBeCloseTo(Math.log(4), 12);
  });

  test('the fit reaches data in any units, and a new twin keeps its likelihood', async ({ page }) => {
    await open(page, '#/exponential-family?family=gaussian&x=100,200,600&view=twin');
    await button(page, 'Fit to the data').click();
    expect(await valueOf(page, 'mean-statistic-1')).toBeCloseTo(300, 9);
    await slider(page, 'mu').press('ArrowRight');
    expect(await valueOf(page, 'mean-statistic-1')).toBeGreaterThan(300);

    const strips = page.locator('.main-figure .marks').first();
    const before = await strips.innerHTML();
    await button(page, 'New twin').click();
    expect(await strips.innerHTML()).not.toBe(before);
    expect(await valueOf(page, 'twin-log-likelihood')).toBeCloseTo(await valueOf(page, 'log-likelihood'), 9);
  });
});
