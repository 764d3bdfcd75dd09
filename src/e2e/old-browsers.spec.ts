import { lacking, MDN } from '../build/support/compatibility';
import { button, dragBy, expect, open, testInNewProfile as test, typeset } from './fixtures';
import { PANELS } from './panelList';

// `npm run check` reads our own scripts. This catches a library that needs something newer on the page.

const newer = [MDN.api, MDN.javascript.builtins].flatMap((owners) =>
  Object.entries(owners).flatMap(([owner, members]) =>
    Object.keys(members)
      .filter((name) => lacking(members[name]).length > 0 && lacking(members).length === 0)
      .map((name) => [owner, name]),
  ),
);

test('every panel and dialog works without the methods that the oldest browsers lack', async ({ page }) => {
  await page.addInitScript((members) => {
    for (const [owner, name] of members) {
      Reflect.deleteProperty(window[owner] ?? {}, name.replace('_static', ''));
      if (!name.endsWith('_static')) Reflect.deleteProperty(window[owner]?.prototype ?? {}, name);
    }
  }, newer);
  for (const { id } of PANELS) {
    await open(page, `#/${id}`);
    await typeset(page);
    await dragBy(page, page.locator('input[type=range]:visible').first(), 37);
    await expect(page.getByRole('alert'), id).toHaveCount(0);
  }
  for (const name of ['Share', 'Lessons', 'Save this figure']) {
    await button(page, name).first().click();
    await expect(page.getByRole('dialog').getByRole('button').nth(1)).toBeVisible();
    await expect(page.getByRole('alert'), name).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
  const kinds = () => [
    typeof URL.canParse,
    typeof Intl.Segmenter,
    typeof CanvasRenderingContext2D.prototype.reset,
    typeof Object.groupBy,
  ];
  expect(await page.evaluate(kinds)).toEqual(Array(4).fill('undefined'));
});
