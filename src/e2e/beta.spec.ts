import { expect, open, test, valueOf } from './fixtures';

test.describe('#/beta:', () => {
  // Beta(½, ½) has the quantile sin²(πp/2).
  test('the sentence names the region that is shaded', async ({ page }) => {
    const trickCoin = '#/beta?alpha=0.5&beta=0.5&heads=0&tails=0&level=0.8';
    await open(page, trickCoin);
    await expect(page.locator('.sentence')).toContainText('between 0.0245 and 0.976');
    await open(page, `${trickCoin}&shade=hdi`);
    await expect(page.locator('.sentence')).toContainText('below 0.345 or above 0.655');
    expect(await valueOf(page, 'interval-low')).toBeCloseTo(Math.sin(0.05 * Math.PI) ** 2, 10);
  });
});
