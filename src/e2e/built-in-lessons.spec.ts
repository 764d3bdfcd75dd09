import { BUILT_IN } from '../features/lessons/builtIn/list';
import { button, expect, open, test, typeset } from './fixtures';
import { caption, place } from './lessonParts';

test('a chapter’s lesson ends by leading to the next, and to practice', async ({ page }) => {
  await open(page, '#/lesson?name=probability&scene=summary');
  await page.getByRole('link', { name: 'Next chapter' }).click();
  await expect(place(page)).toContainText(/Likelihood.*Scene 1 of/);
  await page.goBack();
  await button(page, 'Practice this chapter').click();
  await expect(page.getByLabel('Your answer')).toBeVisible();
  await expect(place(page)).toHaveCount(0);
});

for (const { name, title, scenes } of BUILT_IN) {
  test(`the built-in lesson “${name}” is two clicks away, and a clicker runs it to the end`, async ({
    page,
  }) => {
    await open(page, '');
    await button(page, 'Lessons').click();
    await page.locator('.built-in').getByText(title, { exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`#/lesson\\?name=${name}$`));
    await page.setViewportSize({ width: 1024, height: 768 });
    await open(page, `#/lesson?name=${name}&present=1`);
    for (const [index, { link, revealed }] of scenes.entries()) {
      await expect(place(page)).toContainText(`${index + 1} of ${scenes.length}`);
      await expect(page.locator('.ask')).toHaveCount(revealed ? 1 : 0);
      if (revealed) await page.keyboard.press('PageDown');
      const words = link ? caption(page) : page.locator('.text-scene');
      await expect(link ? page.locator('.headline') : words).toBeVisible();
      await typeset(page);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(words, 'all its math is typeset').not.toContainText('$');
      expect(
        await words.evaluate((box) => box.scrollHeight - box.clientHeight),
        `scene ${index + 1} fits`,
      ).toBe(0);
      await page.keyboard.press('PageDown');
    }
  });
}
