import { button, expect, open, test } from './fixtures';

test('in a dialog, a term’s meaning is on top, and Escape closes it alone', async ({ page }) => {
  await open(page, '#/beta');
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.getByRole('dialog').locator('textarea').first().fill('The likelihood of $x$');
  await page.getByRole('dialog').locator('.term').first().click();
  await page.getByRole('tooltip').hover();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a term gives its meaning on hover and on focus, until Escape', async ({ page }) => {
  await open(page, '#/beta');
  await page.locator('.term', { hasText: 'conjugate' }).first().hover();
  await expect(page.getByRole('tooltip')).toContainText('same family');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.locator('.side .term', { hasText: 'MAP' }).focus();
  await expect(page.getByRole('tooltip').filter({ hasText: 'peak of the posterior' })).toBeInViewport();
});
