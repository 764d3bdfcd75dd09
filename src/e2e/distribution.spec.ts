import { button, dragBy, expect, open, settled, test, valueOf } from './fixtures';

test.describe('#/distribution:', () => {
  test('a family is picked, its end moves a whole step, and a typed probability finds the end', async ({
    page,
  }) => {
    await open(page, '#/distribution');
    await page.locator('.family-button').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Discrete uniform' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await button(page, 'Left').click();
    await page.getByRole('textbox', { name: 'Probability', exact: true }).fill('0.5');
    await expect(page.locator('.sentence')).toContainText('X ≤ 3');

    const end = page.getByRole('slider', { name: 'Upper end of the range' });
    await end.press('ArrowRight');
    await expect(page.locator('.sentence')).toContainText('X ≤ 4');
    await dragBy(page, end, -500);
    expect(await valueOf(page, 'probability')).toBeCloseTo(1 / 6, 12);
  });

  test('the worker ranks the families, and a name in the ranking takes its fit', async ({ page }) => {
    await open(page, '#/distribution?x=0.1,0,0.7,2,0.4,12,3,1.8');
    await page.locator('.best-families').getByRole('button', { name: 'Exponential' }).click();
    await settled(page);
    expect(await valueOf(page, 'fit-rate')).toBeCloseTo(0.4, 12);
    expect(await valueOf(page, 'mean')).toBeCloseTo(2.5, 5);
  });
});
