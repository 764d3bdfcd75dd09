import { button, expect, expectAccessible, open, readout, test } from './fixtures';
import { inFreshProfile, scanQrCode, sharedLink } from './sharing';

const COIN = '#/beta?alpha=1&beta=1&heads=3&tails=0';
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function share(page, link) {
  await open(page, link);
  await button(page, 'Share').click();
}

test('the link is copied, follows the chosen question, and is what the QR code holds', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await share(page, COIN);
  await expect.poll(() => clipboard(page)).toContain('heads=3');
  await page.getByLabel('Ask first').selectOption('next-heads');
  const link = await sharedLink(page);
  await expect.poll(() => clipboard(page)).toBe(link);
  expect(await scanQrCode(page)).toBe(link);
  await inFreshProfile(browser, link, async (student) => {
    await expect(readout(student, 'next-heads')).toHaveAttribute('data-value', '');
    await button(student, 'Reveal').click();
    await expect(readout(student, 'next-heads')).toHaveAttribute('data-value', '0.8');
  });
});

test('without a clipboard, the link is there to select', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await share(page, COIN);
  await expect(page.getByRole('dialog')).toContainText('Select the link and copy it.');
  expect(await sharedLink(page)).toContain('heads=3');
});

test('from loopback, links are built on the public address, which is remembered', async ({ page }) => {
  await share(page, COIN);
  await expect(page.getByRole('dialog')).toContainText('no use to a class');
  await page.getByLabel('Public address').fill('example.edu/lab/#/test');
  await page.reload();
  await button(page, 'Share').click();
  expect(await scanQrCode(page)).toMatch(/^https:\/\/example\.edu\/lab\/#\/beta\?.*heads=3/);
  await expect(page.getByLabel('Frame for a course page')).toHaveValue(
    /src="https:\/\/example\.edu\/lab\/#.*embed=1"/,
  );
});

test('the frame plays a lesson in a course page, and its title stays text', async ({ page, site }) => {
  const title = '"><img src=x>';
  const keys = new URLSearchParams({ title, 'link-1': 'test', 'link-2': `${COIN}&ask=next-heads` });
  await share(page, `#/lesson?${keys}&scene=2`);
  await button(page, 'From this scene').click();
  const body = await page.getByLabel('Frame for a course page').inputValue();
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  // The browser warns of any sandbox that lets a frame of the same origin run scripts.
  page.removeAllListeners('console');
  await page.goto(`${site}course.html`);
  await expect(page.locator('iframe')).toHaveAttribute('title', `Likelihood Lab: ${title}`);
  await expect(page.locator('img')).toHaveCount(0);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Reveal').click();
  await expect(readout(frame, 'next-heads')).toHaveAttribute('data-value', '0.8');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  await expect(frame.getByRole('link', { name: 'Open the full page' })).toHaveAttribute(
    'href',
    /^#\/lesson\?.*scene=2$/,
  );
});

test('a long link is said to be too long for mail, and then for a QR code', async ({ page }) => {
  const sines = (count) =>
    `#/gaussian?x=${Array.from({ length: count }, (_, index) => Math.sin(index)).join()}`;
  await share(page, sines(150));
  await expect(page.getByRole('dialog')).toContainText('too long for mail');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('Escape');
  await share(page, sines(1000));
  await expect(page.getByRole('dialog')).toContainText('too long for a QR code');
});

for (const colorScheme of ['light', 'dark']) {
  test(`Share has no axe violation in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await share(page, '#/lesson?link-1=beta');
    await button(page, 'This screen alone').click();
    await expectAccessible(page);
  });
}
