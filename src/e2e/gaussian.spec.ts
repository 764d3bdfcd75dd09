import { button, dragBy, expect, open, settled, slider, test, valueOf } from './fixtures';

const point = (page, number) => page.getByRole('slider', { name: `Point ${number}`, exact: true });
const quantityOf = async (page, key) => Number(await slider(page, key).getAttribute('aria-valuetext'));

test.describe('#/gaussian:', () => {
  test('points are added, dragged and deleted by pointer', async ({ page }) => {
    await open(page, '#/gaussian?x=1,2,6');
    await page.locator('.click-area').click();
    expect(await valueOf(page, 'n')).toBe(4);
    await point(page, 4).dblclick();
    expect(await valueOf(page, 'mean')).toBe(3);
    await dragBy(page, point(page, 3), 40);
    const moved = Number(await point(page, 3).getAttribute('aria-valuetext'));
    expect(moved).toBeGreaterThan(6);
    expect(await valueOf(page, 'mean')).toBeCloseTo((3 + moved) / 3, 12);
    await button(page, 'Undo').click();
    expect(await valueOf(page, 'mean')).toBe(3);
  });

  test('points are added, moved and deleted by keyboard', async ({ page }) => {
    await open(page, '#/gaussian?x=');
    await expect(page.locator('.sentence')).toContainText('no points');
    await button(page, 'Add point').press('Enter');
    await expect(page.locator('.sentence')).toContainText('one point');
    const before = await valueOf(page, 'mean');
    await point(page, 1).press('ArrowRight');
    expect(await valueOf(page, 'mean')).toBeGreaterThan(before);
    await point(page, 1).press('Delete');
    expect(await valueOf(page, 'mean')).toBeNull();
  });

  test('equal points are stacked, and explained', async ({ page }) => {
    await open(page, '#/gaussian?x=4,4,4');
    await expect(page.locator('.sentence')).toContainText('3 equal points');
    const tops = await page
      .locator('.handle.point')
      .evaluateAll((all) => all.map((dot) => dot.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(3);
  });

  test('in a crowd, a double click deletes the point under it', async ({ page }) => {
    await open(page, '#/gaussian?x=4,4.01,4.02,9');
    await point(page, 1).dblclick();
    expect(await valueOf(page, 'sum')).toBeCloseTo(17.03, 10);
  });

  test('a double click on a stem deletes its point, and one elsewhere adds just one', async ({ page }) => {
    await open(page, '#/gaussian?x=1,2,6');
    await page.locator('.stem').last().dblclick();
    expect(await valueOf(page, 'sum')).toBe(3);
    await page.locator('.click-area').dblclick();
    expect(await valueOf(page, 'n')).toBe(3);
  });

  test('stems are labeled with their own heights', async ({ page }) => {
    await open(page, '#/gaussian?x=0&mu=0&sigma=1');
    await expect(page.locator('.main-figure .label').first()).toHaveText('0.40');
    await button(page, 'Log').click();
    await expect(page.locator('.main-figure .label').first()).toHaveText('−0.919');
  });

  test('a hidden fit shows once it is found, and an open question shows no guess', async ({ page }) => {
    await open(page, '#/gaussian?best=hidden&sigma=1.7');
    await expect(
      page.locator('.lead, .side').filter({ hasText: /5\.20|Maximum|Best.fit|11\.67/ }),
    ).toHaveCount(0);
    await page.getByRole('textbox', { name: /^Mean/ }).fill('5.2');
    await expect(page.locator('.sentence')).toContainText('You found the top');
    await open(page, '#/gaussian?mu=5.2&sigma=1.8&ask=mean');
    await expect(page.locator('.controls input')).toHaveCount(0);
  });

  test('the guess moves on the surface, and a button takes it to the maximum', async ({ page }) => {
    await open(page, '#/gaussian?x=1,2,6&mu=1&sigma=4');
    await dragBy(page, page.getByRole('slider', { name: /^Your guess/ }), 20, 20);
    expect(await quantityOf(page, 'mu')).toBeGreaterThan(1);
    expect(await quantityOf(page, 'sigma')).toBeLessThan(4);
    await button(page, 'Go to the maximum').click();
    expect(await valueOf(page, 'guess-log-likelihood')).toBeCloseTo(
      -1.5 * (Math.log((2 * Math.PI * 14) / 3) + 1),
      10,
    );
  });

  test('far data brings the sliders and the starting guess along, but never a guess that was given', async ({
    page,
  }) => {
    await open(page, '#/gaussian?x=1000000000,1000000001,1000000002');
    expect(Math.abs((await quantityOf(page, 'mu')) - 1e9)).toBeLessThan(2);
    await open(page, '#/gaussian?dataset=michelson&mu=3&sigma=2');
    expect([await quantityOf(page, 'mu'), await quantityOf(page, 'sigma')]).toEqual([3, 2]);
    await expect(page.locator('.main-figure .label', { hasText: '← Your guess' })).toBeVisible();
    await dragBy(page, slider(page, 'mu'), 5);
    expect(Math.abs((await quantityOf(page, 'mu')) - 299_852)).toBeLessThan(100);
  });

  test('a sample of a million is fitted', async ({ page }) => {
    await open(page, '#/gaussian?size=1000000&true-mu=50&true-sigma=2');
    await button(page, 'New sample').click();
    await settled(page);
    expect(await valueOf(page, 'n')).toBe(1e6);
    expect(await valueOf(page, 'mean')).toBeCloseTo(50, 1);
    expect(await valueOf(page, 'variance')).toBeCloseTo(4, 1);
    await expect(page.locator('.main-figure .bars')).toBeVisible();
  });
});
