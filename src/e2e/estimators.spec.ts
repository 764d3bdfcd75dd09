import { button, dragBy, expect, open, readout, settled, slider, test, valueOf } from './fixtures';
import { layoutFaults } from './layoutFaults';

const simulated = async (page) => [
  await valueOf(page, 'simulated-mean'),
  await valueOf(page, 'simulated-mse'),
];

async function type(page, label, text) {
  const box = page.getByRole('textbox', { name: label });
  await box.fill(text);
  await box.press('Enter');
}

/** Lets a test reach the page's workers as `workers`, and the messages that they sent as `reports`. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    Object.assign(window, { workers: [], reports: [] });
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.workers.push(this);
        this.addEventListener('message', ({ data }) =>
          window.reports.push({ id: data.id, isFinal: 'result' in data }),
        );
      }
    };
  });
}

test.describe('#/estimators:', () => {
  test('samples pile up one at a time', async ({ page }) => {
    await open(page, '#/estimators');
    await button(page, 'Start over').click();
    await settled(page);
    expect(await valueOf(page, 'simulated-variance')).toBe(0);
    await button(page, 'Draw 1').click();
    await button(page, 'Draw ×10').click();
    await settled(page);
    expect(await valueOf(page, 'simulated-runs')).toBe(20);
    expect((await page.locator('.simulated .dots.circle').getAttribute('d')).match(/M/g)).toHaveLength(20);
  });

  test('every view of every kind of estimator is clean, and keeps the numbers', async ({ page }) => {
    for (const estimator of ['mean', 'variance', 'covariance-unbiased', 'proportion-map']) {
      await open(page, `#/estimators?estimator=${estimator}&alpha=4&mu=1e9`);
      const before = await simulated(page);
      for (const view of ['Bias', 'Consistency', 'One sample']) {
        await button(page, view).click();
        await settled(page);
        expect(await layoutFaults(page), `${estimator} ${view}`).toEqual([]);
        expect(await simulated(page)).toEqual(before);
      }
    }
  });

  test('every view is drawn at the limits', async ({ page }) => {
    const queries = [
      'estimator=mean&n=1&runs=1&mu=1e100&sigma=1e-100',
      'estimator=variance-unbiased&n=2&sigma=1e100&pin.sigma=1e-100',
      'estimator=covariance&rho=-1&sigma=1e-100&sigma-y=1e-100',
      'estimator=proportion&p=0&n=1',
      'estimator=proportion-map&p=1&n=1000000&runs=2&beta=1000000',
    ];
    for (const view of ['pile', 'bias', 'consistency', 'sample', 'coverage']) {
      for (const query of queries) {
        await open(page, `#/estimators?view=${view}&${query}`);
        expect(await page.locator('.page').textContent(), `${view} ${query}`).not.toMatch(
          /NaN|undefined|could not be shown/,
        );
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
    }
  });

  test('choosing a variance raises a sample of one to two', async ({ page }) => {
    await open(page, '#/estimators?estimator=mean&n=1');
    await page.locator('select[name=estimator]').selectOption('variance');
    await expect(readout(page, 'exact-mean')).toHaveAttribute('data-value', '0.5');
  });

  test('a long simulation shows progress and a partial pile', async ({ page }) => {
    await page.goto('./#/estimators?estimator=covariance&n=10&runs=10000000');
    const partly = () => {
      const runs = Number(document.querySelector('[data-quantity=simulated-runs]')?.dataset.value);
      const isDrawn = document.querySelector('.page[aria-busy] .simulated:not(.stale) .bars');
      return runs > 0 && runs < 1e7 && isDrawn && document.querySelector('progress').value > 0;
    };
    await page.waitForFunction(partly);
    await settled(page);
    expect(await valueOf(page, 'simulated-runs')).toBe(1e7);
  });

  test('a newer request ends an older one, even in mid-sample', async ({ page }) => {
    await watchWorkers(page);
    await open(page, '#/estimators?estimator=covariance&n=7&runs=1');
    const before = await simulated(page);
    await type(page, 'Sample size', '100000000');
    await expect(readout(page, 'simulated-mean')).toHaveAttribute('data-value', '');
    await expect(page.locator('.simulated.stale, .simulated:empty')).toHaveCount(1);
    await type(page, 'Sample size', '7');
    await settled(page);
    expect(await simulated(page)).toEqual(before);
    const finished = await page.evaluate(() =>
      window.reports.filter(({ isFinal }) => isFinal).map(({ id }) => id),
    );
    expect(finished).toEqual([1, 3]);
  });

  test('a dead worker leaves the page usable, and the next change starts another', async ({ page }) => {
    await watchWorkers(page);
    await open(page, '#/estimators');
    await page.evaluate(() => window.workers.forEach((worker) => worker.terminate()));
    await type(page, 'Sample size', '10');
    await page.evaluate(() =>
      window.workers[0].dispatchEvent(new ErrorEvent('error', { message: 'out of memory' })),
    );
    await settled(page);
    await expect(page.getByRole('alert')).toContainText('out of memory');
    expect(await valueOf(page, 'exact-mean')).toBe(0.9);
    expect(await simulated(page)).toEqual([null, null]);

    await dragBy(page, slider(page, 'sigma'), 30);
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect((await valueOf(page, 'simulated-mean')) / (await valueOf(page, 'exact-mean'))).toBeCloseTo(1, 1);
  });

  test('a browser that refuses workers still gives the exact results', async ({ page }) => {
    await page.addInitScript(() => (window.Worker = undefined));
    await open(page, '#/estimators');
    await expect(page.getByRole('alert')).toContainText('computation failed');
    expect(await valueOf(page, 'exact-mean')).toBe(0.8);
  });

  test('close labels stand in the order of their lines, and a proportion has probabilities', async ({
    page,
  }) => {
    await open(page, '#/estimators?n=1000&runs=200');
    const leftOf = async (text) =>
      (await page.locator('.main-figure .label', { hasText: text }).boundingBox()).x;
    expect(await leftOf('Average')).toBeLessThan(await leftOf('Truth'));
    await page.locator('select[name=estimator]').selectOption('proportion');
    await expect(page.locator('.main-figure .axis-label').first()).toHaveText('Probability of each bar');
  });

  test('a finished series is read by keyboard, and waits for the end of a drag', async ({ page }) => {
    await open(page, '#/estimators?view=bias');
    await page.getByRole('application').press('ArrowRight');
    await expect(page.locator('.series-reading')).toHaveText(/^N = 3: 0\.6\d+ ± /);
    const dot = page.locator('.series .dots').first();
    const before = await dot.getAttribute('d');
    await slider(page, 'sigma').hover();
    await page.mouse.down();
    const { x, y, width } = await slider(page, 'sigma').boundingBox();
    await page.mouse.move(x + 0.6 * width, y + 5, { steps: 3 });
    await expect(readout(page, 'exact-mean')).not.toHaveAttribute('data-value', '0.8');
    expect(await dot.getAttribute('d')).toBe(before);
    await page.mouse.up();
    await expect(dot).not.toHaveAttribute('d', before);
  });

  test('a slip is named, and marked in the figure', async ({ page }) => {
    await open(page, '#/estimators?n=4&sigma=2&ask=exact-mean');
    await page.locator('.main-figure').getByRole('textbox').fill('4');
    await button(page, 'Reveal').click();
    await expect(page.locator('.main-figure text[data-tone=mistake]')).toHaveText('N − 1 for N');
  });
});
