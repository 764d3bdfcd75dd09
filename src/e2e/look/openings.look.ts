import { expect, open, testInNewProfile as test, typeset } from '../fixtures';
import { PANELS } from '../panelList';

for (const { id } of PANELS) {
  test(`#/${id} opens as in its picture`, async ({ page }) => {
    await open(page, `#/${id}`);
    await typeset(page);
    await expect(page.locator('.instruction', { hasText: /…$/ })).toHaveCount(0);
    await page.waitForLoadState('networkidle');
    // The header is left out, so that a new panel changes no other's picture.
    await expect(page).toHaveScreenshot(`${id}.png`, {
      clip: await page.locator('main').boundingBox(),
      maxDiffPixels: 20,
    });
  });
}
