import { button, expect, open, test } from './fixtures';

async function guess(page, text) {
  await page.locator('input[name=guess]').fill(text);
  await page.keyboard.press('Enter');
}

test('a guess that fits both the answer and a slip asks for more digits, and arithmetic settles it', async ({
  page,
}) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=11&tails=9&ask=next-heads');
  await guess(page, '0.55');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'close');
  await expect(page.locator('.headline')).toHaveCount(0);
  await guess(page, '(1+11)/(2+20)');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'right');
});

test('the heading and the large number are those that were asked for, and Reset gives nothing away', async ({
  page,
}) => {
  await open(page, '#/beta?ask=map');
  await expect(page.locator('h1')).toHaveText('What is the most probable bias (MAP)?');
  await button(page, 'Reset').click();
  await expect(page.locator('.headline')).toHaveCount(0);
  await guess(page, '2/3');
  await expect(page.locator('.headline')).toHaveText('0.667');
  await expect(page.locator('.outcome')).toContainText('2/3 ≈ 0.6667');
});

test('a question with no answer takes no guess', async ({ page }) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=0&tails=0&ask=map');
  await expect(page.locator('.ask')).toContainText('undefined (flat: no peak)');
  await expect(page.locator('input[name=guess]')).toHaveCount(0);
});

test('Code gives the screen as a program in each language', async ({ page }) => {
  await open(page, '#/beta?heads=251527');
  await button(page, 'Code').click();
  await expect(page.locator('[data-code=python]')).toContainText('heads, tails = 251527, 3');
  await button(page, 'R').click();
  await expect(page.locator('[data-code=r]')).toBeVisible();
  await expect(page.locator('[data-code=r]')).toContainText('heads <- 251527');
});
