import { button, dragBy, expect, open, readout, settled, test, typeset, valueOf } from './fixtures';
import { layoutFaults } from './layoutFaults';

const handle = (page, name) => page.locator(`.handle[aria-label="${name}"]`);

test.describe('#/covariance:', () => {
  test('an axis follows the pointer past upright, and the other keeps its length', async ({ page }) => {
    await open(page, '#/covariance?cov=2,1,1,2');
    const end = handle(page, 'End of the long axis');
    const [from, center] = [await end.boundingBox(), await handle(page, 'Center').boundingBox()];
    await dragBy(page, end, 2 * (center.x - from.x));
    expect(await valueOf(page, 'angle')).toBeCloseTo(-45, 0);
    expect(await valueOf(page, 'eigenvalue-2')).toBeCloseTo(1, 1);
    expect(Math.abs((await end.boundingBox()).y - from.y)).toBeLessThan(20);
  });

  test('the center and the probe move by mouse and by key', async ({ page }) => {
    await open(page, '#/covariance?cov=1,0,0,1&probe=2,0');
    await expect(page.locator('.sentence')).toContainText('the squared Euclidean one is 4.00');
    await dragBy(page, handle(page, 'Center'), 30);
    const across = await valueOf(page, 'mean-1');
    expect(across).toBeGreaterThan(0);
    expect(await valueOf(page, 'mahalanobis-squared')).toBeCloseTo((2 - across) ** 2, 10);
    await handle(page, 'Probe').press('ArrowRight');
    expect(await valueOf(page, 'euclidean')).toBeGreaterThan(2.01 - across);
  });

  test('a matrix is typed in any order, stays symmetric, and is refused until it is positive definite', async ({
    page,
  }) => {
    await open(page, '#/covariance?cov-form=matrix');
    const entry = (name) => page.getByRole('textbox', { name });
    await entry('Variance across').fill('1');
    await entry('Variance up').fill('0.5');
    await expect(page.getByRole('alert')).toContainText('not positive definite');
    expect(await valueOf(page, 'cov-1-1')).toBe(4);
    await entry('Covariance, second row').fill('-1/2');
    await expect(entry('Covariance, first row')).toHaveValue('-1/2');
    await expect(readout(page, 'cov-1-2')).toHaveAttribute('data-value', '-0.5');
    expect([await valueOf(page, 'cov-1-1'), await valueOf(page, 'cov-2-2')]).toEqual([1, 0.5]);

    await entry('Variance up').fill('0.1');
    await entry('Variance up').press('Escape');
    await expect(entry('Variance up')).toHaveValue('0.5');
    await button(page, 'Undo').click();
    await expect(entry('Variance across')).toHaveValue('4');
  });

  test('the slice follows the probe', async ({ page }) => {
    await open(page, '#/covariance?view=slice&cov=4,2,2,4&probe=2,0');
    await expect(page.locator('.sentence')).toContainText('1.73 in the slice');
    await dragBy(page, handle(page, 'Probe'), -120);
    expect(await valueOf(page, 'conditional-mean-2')).toBeLessThan(0);
    expect(await valueOf(page, 'conditional-variance-2')).toBeCloseTo(3, 12);
  });

  test('a singular fit is explained, and a sound pair of its columns still works', async ({ page }) => {
    await open(page, '#/covariance?x1=0,0,2,2&x2=1,1,5,5&x3=0,4,0,4');
    await expect(page.locator('.sentence')).toContainText('on one line');
    expect(await valueOf(page, 'mahalanobis-squared')).toBeNull();
    await page.getByLabel('Up', { exact: true }).selectOption('3');
    await settled(page);
    expect(await valueOf(page, 'angle')).toBe(90);
    expect(await valueOf(page, 'mahalanobis-squared')).toBeCloseTo(2, 10);
    expect(await valueOf(page, 'log-likelihood')).toBe(Infinity);
    await expect(page.locator('.main-figure')).toContainText('x₂ is a linear function of x₁');
  });

  test('extreme scales, wide tables and lone points lay out cleanly', async ({ page }) => {
    const wide = [1, 2, 3, 4, 5, 6, 7, 8].map((k) => `x${k}=${k},${k * k},-7,${k % 3}.5`).join('&');
    for (const width of [1366, 360]) {
      await page.setViewportSize({ width, height: 768 });
      for (const query of [
        'x1=1e-9,3e-9,2e-9,7e-9&x2=1e9,5e9,2e9,4e9',
        'x1=1000000000,1000000001,1000000003&x2=-1000000002,-1000000000,-1000000005',
        'cov=1e200,-0.5,-0.5,1e-200',
        'cov=1e-200,0,0,1e-200&probe=1e100,1e100',
        'x1=3&x2=4',
        'view=slice&dataset=penguins&pair=1,4&known=up',
        'dataset=penguins&pair=1,4&scales=equal',
        wide,
      ]) {
        await open(page, `#/covariance?${query}`);
        await page
          .locator('.details details')
          .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
        await typeset(page);
        expect.soft(await layoutFaults(page), `${query} at ${width}`).toEqual([]);
      }
    }
  });

  test('a fit can be shaped by hand, and its sample fitted again', async ({ page }) => {
    await open(page, '#/covariance?dataset=iris&pair=3,4&draws=400');
    const covariance = await valueOf(page, 'cov-3-4');
    await button(page, 'Shape by hand').click();
    await expect(readout(page, 'n')).toHaveCount(0);
    expect(await valueOf(page, 'cov-1-2')).toBe(covariance);
    await page.getByText('Sample size, center and probe').click();
    await button(page, 'Fit a Gaussian to this sample').click();
    expect(await valueOf(page, 'n')).toBe(400);
    expect(Math.abs((await valueOf(page, 'cov-1-2')) - covariance)).toBeLessThan(0.3);
  });
});
