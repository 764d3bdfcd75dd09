import { button, dragBy, expect, open, readout, settled, slider, test, typeset, valueOf } from './fixtures';
import { laptopFaults, layoutFaults } from './layoutFaults';

const box = (page, name) => page.locator('.categories').getByRole('textbox', { name, exact: true });
const shares = (page, kind) => Promise.all([1, 2, 3].map((k) => valueOf(page, `${kind}-${k}`)));

test.describe('#/dirichlet:', () => {
  test('the table adds, names, fills and removes categories', async ({ page }) => {
    await open(page, '#/dirichlet');
    await button(page, 'Add a category').click();
    await box(page, 'Name of category 4').fill('<b>Edge, 50%</b>');
    await box(page, 'Count of <b>Edge, 50%</b>').fill('2');
    await expect(page.locator('.sentence')).toContainText('<b>Edge, 50%</b>');
    expect(await valueOf(page, 'next-roll')).toBe(4 / 20);
    await button(page, 'Remove A').click();
    expect(await shares(page, 'mle')).toEqual([3 / 6, 1 / 6, 2 / 6]);
    await expect(readout(page, 'mle-4')).toHaveCount(0);
    await button(page, 'Undo').click();
    expect(await valueOf(page, 'mle-1')).toBe(6 / 12);
  });

  test('on a laptop the presets are whole under four faces and under six', async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 680 });
    await open(page, '#/dirichlet');
    for (const name of [/^A face never seen/, /^Hair of 592/]) {
      await page.getByRole('button', { name }).click();
      await settled(page);
      await page.locator('.controls').evaluate((controls) => controls.scrollTo(0, 0));
      expect(await laptopFaults(page)).toEqual([]);
    }
  });

  test('the strength scales the whole prior and leaves its mean', async ({ page }) => {
    await open(page, '#/dirichlet?alpha=1,2,7&counts=0,0,0');
    await dragBy(page, slider(page, 'strength'), 70);
    expect(Number(await box(page, 'Prior count of A').inputValue())).toBeGreaterThan(2);
    (await shares(page, 'mean')).forEach((mean, k) => expect(mean).toBeCloseTo([0.1, 0.2, 0.7][k], 12));
  });

  test('ten single rolls equal one roll of ten, and never show a weightless face', async ({ page }) => {
    await open(page, '#/dirichlet?counts=0,0,0&die=1,0,1');
    await button(page, 'Roll 10').click();
    const atOnce = await shares(page, 'mle');
    await button(page, 'Undo').click();
    for (let roll = 0; roll < 10; roll++) await button(page, 'Roll 1').click();
    expect(await shares(page, 'mle')).toEqual(atOnce);
    expect(atOnce.map((share) => share > 0)).toEqual([true, false, true]);
  });

  test('any two categories stand against the rest', async ({ page }) => {
    await open(page, '#/dirichlet?alpha=1,1,1,1,1&counts=10,20,30,40,50');
    await page.getByRole('combobox', { name: 'Chosen category' }).selectOption('C');
    await page.getByRole('combobox', { name: 'Second corner' }).selectOption('E');
    await expect(page.locator('.main-figure .marks')).toContainText('Dir(31, 51, 73)');
  });

  test('counts win a conflict of lengths', async ({ page }) => {
    await open(page, '#/dirichlet?alpha=1,1&counts=1,2,3,4');
    await expect(page.getByRole('alert')).toContainText('differ in length');
    expect(await valueOf(page, 'mle-4')).toBe(0.4);
  });

  test('awkward states stay tidy, and their posterior is inked', async ({ page }) => {
    const twenty = (make) => Array.from({ length: 20 }, (_, k) => make(k)).join();
    const links = [
      `labels=${twenty((k) => `A VERY LONG NAME FOR CATEGORY ${k}`)}&counts=${twenty((k) => k * 5e7)}&row=20`,
      'counts=1000000000,1000000000,1000000000',
      'counts=1000000000,0,0&alpha=0.001,0.001,0.001',
      'counts=0,1000000000,1000000000&alpha=0.5,0.5,0.5',
      'counts=0,0,0&alpha=0.001,0.002,0.003',
    ];
    for (const width of [1366, 360]) {
      await page.setViewportSize({ width, height: 768 });
      for (const link of links) {
        await open(page, `#/dirichlet?${link}`);
        await typeset(page);
        await settled(page);
        expect(await layoutFaults(page), link).toEqual([]);
        const ink = await page
          .locator('.main-figure canvas')
          .last()
          .evaluate((canvas) => {
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
            return data.reduce((most, value, at) => (at % 4 === 3 ? Math.max(most, value) : most), 0);
          });
        expect(ink, link).toBeGreaterThan(120);
      }
    }
  });
});
