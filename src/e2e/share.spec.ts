import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessibleInBothThemes,
  open,
  readout,
  settled,
  test,
  valueOf,
} from './fixtures';
import { inFreshProfile, openSavedFile, savedFile, scanQrCode, sharedLink } from './sharing';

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

test('from the single file, a lesson plays, and Share asks for a public address', async ({ page }) => {
  await page.goto(
    `${new URL('../../dist/likelihood-lab.html', import.meta.url).href}#/lesson?name=crash-course&scene=4`,
  );
  await expect(page.locator('.lesson-caption .katex').first()).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('no use to a class');
  await page.getByLabel('Public address').fill('https://example.edu/lab/');
  expect(await sharedLink(page)).toBe('https://example.edu/lab/#/lesson?name=crash-course');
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

const ROWS = 100_000;

/** Loads N numbers that are 1 apart, whose ML variance is (N² − 1) / 12. */
async function chooseLargeData(page) {
  const buffer = Buffer.from(['Height', ...Array.from({ length: ROWS }, (_, row) => row + 0.5)].join('\n'));
  await page
    .locator('main input[type=file]')
    .setInputFiles({ name: 'heights.csv', mimeType: 'text/csv', buffer });
}

async function loadLargeData(page) {
  await open(page, '#/gaussian');
  await chooseLargeData(page);
  await expectLargeData(page);
  await page.keyboard.press('Escape');
}

async function expectLargeData(page) {
  await expect(readout(page, 'n')).toHaveAttribute('data-value', `${ROWS}`);
  await settled(page);
  expect((await valueOf(page, 'variance')) / ((ROWS ** 2 - 1) / 12)).toBeCloseTo(1, 12);
  await expect(page.locator('.main-figure')).toContainText('Height');
}

test('a scenario with data too large for a link reopens whole from its file', async ({ page, browser }) => {
  await loadLargeData(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  const file = {
    name: 'fit.lab.json',
    mimeType: 'application/json',
    buffer: readFileSync(await savedFile(page)),
  };
  await inFreshProfile(browser, await sharedLink(page), async (student) => {
    await expect(student.getByRole('alert')).toContainText('missing');
    await student.locator('main input[type=file]').setInputFiles(file);
    await expectLargeData(student);
  });
});

test('large data survives a reload at the moment that it appears', async ({ page }) => {
  await open(page, '#/gaussian');
  await page.evaluate(() => {
    const reloadOnce = new MutationObserver(() => {
      if (!document.querySelector('[data-quantity=n][data-value="100000"]')) return;
      reloadOnce.disconnect();
      location.reload();
    });
    reloadOnce.observe(document.body, { subtree: true, attributes: true, childList: true });
  });
  await Promise.all([page.waitForEvent('load'), chooseLargeData(page)]);
  await expectLargeData(page);
});

test('with storage full, the warning about a scene’s data stays, and the lesson can still be saved', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await loadLargeData(page);
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.keyboard.type('Mine');
  const alerts = page.getByRole('dialog').getByRole('alert');
  await expect(alerts).toContainText('refused to store the data of scene 1');
  await page.reload();
  await button(page, 'Lessons').click();
  await expect(alerts).toContainText('scene 1 is not on this device');
  const file = await savedFile(page);
  await page.getByLabel('Open a lesson or scenario file').setInputFiles(file);
  await expect(page.locator('.lesson-caption')).toHaveText('Mine');
});

test('Back closes Share', async ({ page }) => {
  await open(page, '#/test');
  await share(page, COIN);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a lesson’s large data stays with its draft, and travels in its file', async ({
  page,
  browser,
  site,
}) => {
  await loadLargeData(page);
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.keyboard.press('Escape');
  await button(page, 'Reset').click();
  await settled(page);
  await page.reload();
  await button(page, 'Lessons').click();
  const file = await savedFile(page);
  await inFreshProfile(browser, site, async (student) => {
    await openSavedFile(student, file);
    await expectLargeData(student);
    await student.reload();
    await expectLargeData(student);
    await expect(student.locator('.lesson-bar')).toBeVisible();
  });
});

test('Share has no axe violation in either theme', async ({ page }) => {
  await share(page, '#/lesson?link-1=beta');
  await button(page, 'This screen alone').click();
  await expectAccessibleInBothThemes(page);
});
