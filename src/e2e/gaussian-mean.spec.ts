import { button, expect, open, slider, test, valueOf } from './fixtures';

test.describe('#/gaussian-mean:', () => {
  test('points arrive one at a time, and end where they do at once', async ({ page }) => {
    await open(page, '#/gaussian-mean?x=4,8,0&sigma=1&prior-mean=0&prior-sd=1');
    expect(await valueOf(page, 'posterior-mean')).toBeCloseTo(3, 12);
    await slider(page, 'seen').press('Home');
    for (const mean of [0, 2, 4, 3]) {
      expect(await valueOf(page, 'posterior-mean')).toBeCloseTo(mean, 12);
      await slider(page, 'seen').press('ArrowRight');
    }
    await page.locator('.click-area').click();
    expect(await valueOf(page, 'n')).toBe(4);
  });

  test('ten single draws equal one draw of ten', async ({ page }) => {
    await open(page, '#/gaussian-mean?x=');
    await button(page, 'Draw 10').click();
    const atOnce = await valueOf(page, 'posterior-mean');
    await button(page, 'Clear').click();
    expect(await valueOf(page, 'posterior-mean')).toBe(0);
    await button(page, 'Draw 1').click({ clickCount: 10 });
    expect([await valueOf(page, 'n'), await valueOf(page, 'posterior-mean')]).toEqual([10, atOnce]);
  });

  test('a slip is named and drawn', async ({ page }) => {
    await open(page, '#/gaussian-mean?x=10&sigma=1&prior-mean=0&prior-sd=2&ask=posterior-mean');
    await page.getByLabel('Your answer').fill('2');
    await button(page, 'Reveal').click();
    await expect(page.locator('.outcome')).toContainText('precisions add');
    await expect(page.locator('.main-figure .label[data-tone=mistake]')).toHaveText('Variances added');
  });
});
