import { readFileSync } from 'node:fs';
import { button, dragBy, expect, expectAccessible, open, readout, slider, test as base } from './fixtures';
import { serve } from './servers';

/** `inCoursePage` shows some HTML as a page of another origin than the site's, and gives its frame. */
const test = base.extend({
  inCoursePage: async ({ page }, provide) => {
    let html = '';
    const course = await serve((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(html),
    );
    await provide(async (markup) => {
      html = markup;
      await page.goto(course.address);
      return page.frameLocator('iframe');
    });
    course.close();
  },
});

test('Share’s frame, in another origin’s page, takes a drag and saves a figure', async ({
  page,
  inCoursePage,
}) => {
  await open(page, '#/beta?heads=30');
  await button(page, 'Share').click();
  const frame = await inCoursePage(await page.getByLabel('Frame for a course page').inputValue());
  await expect(readout(frame, 'mle')).toHaveAttribute('data-value', String(30 / 33));
  const host = () => page.evaluate(() => [location.href, history.length]);
  const before = await host();
  expect(await page.locator('iframe').evaluate((element) => element.contentDocument)).toBeNull();

  await dragBy(page.frames()[1], slider(frame, 'tails'), 60);
  await expect(readout(frame, 'mle')).not.toHaveAttribute('data-value', String(30 / 33));
  await frame.locator('.presets button').last().click();
  await button(frame, 'Save this figure').first().click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(frame, 'Save as PNG').click()]);
  expect(readFileSync(await download.path()).toString('latin1', 1, 4)).toBe('PNG');
  expect(await host()).toEqual(before);
});

test('an embedded panel works in a course page’s frame where storage is denied', async ({
  page,
  site,
  inCoursePage,
}) => {
  const frameTag = `<iframe width="1000" height="700" sandbox="allow-scripts allow-same-origin allow-popups" src="${site}#/beta?embed=1&ask=next-heads"></iframe>`;
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const store of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, store, { get });
  });
  const frame = await inCoursePage(frameTag);
  await frame.getByRole('textbox', { name: 'Prior heads' }).fill('5');
  await button(frame, 'Reveal').click();
  await expect(frame.locator('.headline')).toHaveText('0.706');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  const [fullPage] = await Promise.all([
    page.waitForEvent('popup'),
    frame.getByRole('link', { name: 'Open the full page' }).click(),
  ]);
  await button(fullPage, 'Reveal').click();
  await expect(fullPage.locator('.headline')).toHaveText('0.706');
  await expect(fullPage.getByRole('navigation')).toBeVisible();

  await open(page, '#/beta?embed=1');
  await expectAccessible(page);
});
