import { button, dragBy, expect, open, readout, slider, test, valueOf } from './fixtures';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test.describe('#/exponential-family:', () => {
  test('either kind of parameter moves the other', async ({ page }) => {
    await open(page, '#/exponential-family');
    await box(page, 'Log-odds').fill('0');
    await expect(box(page, 'Chance of heads')).toHaveValue('0.5');
    await box(page, 'Chance of heads').fill('1/4');
    await expect(box(page, 'Log-odds')).toHaveValue('-1.098612');
    await box(page, 'Log-odds').fill('1');
    await expect(box(page, 'Chance of heads')).toHaveValue('0.731059');

    await button(page, 'Gaussian').click();
    await box(page, 'Precision').fill('4');
    await expect(box(page, 'Spread')).toHaveValue('0.5');
    await expect(box(page, 'Mean')).toHaveValue('0.09375');
  });

  test('a question about the coin does not list the Gaussian’s points', async ({ page }) => {
    await open(page, '#/exponential-family?x=12.75&ask=eta-1');
    await expect(page.locator('.ask')).toContainText('A coin lands heads');
    await expect(page.locator('.ask')).not.toContainText('12.75');
  });

  test('dragging the tangent moves one natural parameter and holds the other', async ({ page }) => {
    await open(page, '#/exponential-family?family=categorical&q=0.5,0.3,0.2');
    await button(page, 'Along η₂').click();
    await dragBy(page, page.getByRole('slider', { name: 'Point of the tangent' }), 80);
    expect(await valueOf(page, 'eta-2')).toBeGreaterThan(1);
    expect(await valueOf(page, 'eta-1')).toBeCloseTo(Math.log(2.5), 12);
  });

  test('the fit makes the slope the data’s average T', async ({ page }) => {
    await open(page, '#/exponential-family?family=gaussian&x=100,200,600');
    await button(page, 'Fit to the data').click();
    expect(await valueOf(page, 'mean-statistic-1')).toBeCloseTo(300, 9);
    expect(await valueOf(page, 'mean-statistic-2')).toBeCloseTo(-410_000 / 6, 7);
    await slider(page, 'mu').press('ArrowRight');
    expect(await valueOf(page, 'mean-statistic-1')).toBeGreaterThan(300);

    await open(page, '#/exponential-family?heads=5&tails=0');
    await expect(button(page, 'Fit to the data')).toBeDisabled();
    await expect(readout(page, 'mle-eta-1')).toHaveAttribute('data-value', '');
  });

  for (const family of ['bernoulli', 'categorical', 'gaussian']) {
    test(`a new ${family} twin changes the data and not the likelihood`, async ({ page }) => {
      await open(page, `#/exponential-family?family=${family}`);
      const figure = page.getByRole('figure').filter({ hasText: 'Same T' });
      const strips = figure.locator('.marks').first();
      const curves = () =>
        figure.locator('path.line').evaluateAll((all) => all.map((path) => path.getAttribute('d')));
      const [before, [, likelihood]] = [await strips.innerHTML(), await curves()];
      await button(page, 'New twin').click();
      expect(await strips.innerHTML()).not.toBe(before);
      expect(await curves()).toEqual([likelihood, likelihood]);
    });
  }

  test('categories come and go, and the chances must sum to 1', async ({ page }) => {
    await open(page, '#/exponential-family?family=categorical&q=0.6,0.6');
    await expect(page.getByRole('alert')).toContainText('must sum to 1, not 1.2');
    await open(page, '#/exponential-family?family=categorical&q=0.5,0.3,0.2');
    await button(page, 'Add a category').click();
    expect(await valueOf(page, 'log-partition')).toBeCloseTo(Math.log(4), 12);
    await button(page, 'Drop last').click();
    expect(await valueOf(page, 'log-partition')).toBeCloseTo(Math.log(5), 12);
  });
});
