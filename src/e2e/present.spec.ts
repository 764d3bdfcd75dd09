import { button, expect, expectAccessible, open, settled, slider, test, typeset } from './fixtures';
import { laptopFaults, layoutFaults, presentingFaults } from './layoutFaults';
import { scanQrCode } from './sharing';

test('keys start presenting, bring up the working a step at a time, list themselves and leave', async ({
  page,
}) => {
  await open(page, '#/beta');
  await slider(page, 'alpha').press('p');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page).toHaveURL(/present=1/);
  const steps = page.locator('.step:visible h3');
  await expect(steps).toHaveCount(0);
  await page.keyboard.press('w');
  await expect(steps).toHaveText(['One flip, and many']);
  await page.keyboard.press('PageDown');
  await expect(steps).toHaveText(['Write the likelihood']);
  await typeset(page);
  await settled(page);
  expect(await presentingFaults(page)).toEqual([]);
  await expectAccessible(page);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Page Down');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
  await button(page, 'Present').click();
  await button(page, 'Leave').click();
  await expect(page).not.toHaveURL(/present/);
});

test('a step of the working never crushes the figure, and is in view on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const figure = page.locator('.main-figure figure');
  await open(page, '#/beta?present=1');
  await button(page, 'Working').click();
  await typeset(page);
  await expect(figure).toBeVisible();

  const scene = {
    'link-1': 'test?prevalence=0.01&results=1,1&pin.prevalence=0.1&ask=infected-after-results',
    'caption-1': 'A long caption. '.repeat(30),
  };
  await open(page, `#/lesson?present=1&${new URLSearchParams(scene)}`);
  await button(page, 'Reveal').click();
  await button(page, 'Working').click();
  await expect(figure).toBeHidden();
  await page.keyboard.press('Shift+W');
  await expect(figure).toBeVisible();

  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, 'Working').click();
  await expect(page.locator('.step-up')).toBeInViewport({ ratio: 0.9 });
});

test('a linked step is in sight with the caption and the answer, and a clicker goes past it', async ({
  page,
}) => {
  const scenes = { 'link-1': 'beta?working=3', 'caption-1': 'A long caption. '.repeat(12), 'link-2': 'test' };
  for (const present of [0, 1]) {
    for (const size of [
      { width: 1366, height: 680 },
      { width: 375, height: 553 },
    ]) {
      await page.setViewportSize(size);
      await open(page, `#/lesson?${new URLSearchParams({ ...scenes, present, title: size.width })}`);
      await typeset(page);
      for (const part of ['.lesson-caption', '.headline', '.step-up h3', '.step-up .formula'])
        await expect(page.locator(part).first()).toBeInViewport({ ratio: 0.98 });
    }
  }
  await page.keyboard.press('PageDown');
  await expect(slider(page, 'prevalence')).toBeVisible();

  await open(page, '#/test');
  await page.locator('.working').scrollIntoViewIfNeeded();
  await open(page, '#/test?working=2');
  await expect(page.locator('.step-up')).toBeInViewport({ ratio: 0.98 });
});

test('a step past the end gets a message, and the last step is one press away', async ({ page }) => {
  await open(page, '#/beta?working=99');
  const steps = await page.locator('.working .step').count();
  await expect(page.getByRole('alert')).toHaveText(`There is no step 99. This working has ${steps} steps.`);
  await button(page, 'Step back').click();
  await expect(page).toHaveURL(new RegExp(`working=${steps}$`));
  await expectAccessible(page);
});

test('the large QR code scans to the current screen on the public copy', async ({ page }) => {
  await open(page, '#/beta?present=1&heads=20');
  await page.keyboard.press('q');
  await page.getByLabel('Public address').fill('https://example.edu/lab/');
  await expectAccessible(page);
  expect(await scanQrCode(page)).toMatch(/^https:\/\/example\.edu\/lab\/#\/beta\?.*heads=20/);
  expect((await page.getByRole('img', { name: 'QR code' }).boundingBox()).height).toBeGreaterThan(480);
});

test('a long caption, and as much again after Reveal, is whole on a small projector', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const words = 'Watch how the posterior moves when many more flips come. '.repeat(4).slice(0, 220);
  const scene = { 'link-1': 'beta?ask=next-heads', 'caption-1': words, 'revealed-1': words };
  await open(page, `#/lesson?present=1&${new URLSearchParams(scene)}`);
  await button(page, 'Reveal').click();
  await expect(page.locator('.lesson-revealed')).toBeVisible();
  await settled(page);
  expect(await presentingFaults(page)).toEqual([]);
  expect((await page.locator('.main-figure .drawing').boundingBox()).height).toBeGreaterThan(200);
});

test('a long column name stays inside its figure as an axis title', async ({ page }) => {
  await open(page, '#/gaussian');
  const name = 'How many hours did you sleep on the night before the exam '.repeat(3);
  const buffer = Buffer.from(`${name}\n6\n7\n9\n`);
  await page
    .locator('main input[type=file]')
    .setInputFiles({ name: 'sleep.csv', mimeType: 'text/csv', buffer });
  await expect(page.locator('.main-figure .axis-label').last()).toContainText('How many hours');
  await page.setViewportSize({ width: 375, height: 553 });
  await settled(page);
  expect(await layoutFaults(page)).toEqual([]);
});

test('under a lesson’s bar on a laptop, a side figure keeps a height that can be read', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  await open(page, '#/lesson?link-1=gaussian&caption-1=Climb+the+hill');
  expect((await page.locator('.side canvas').first().boundingBox()).height).toBeGreaterThan(110);
  expect(await laptopFaults(page)).toEqual([]);
});

test('what a lecture needs of the side figures stands under the controls', async ({ page }) => {
  const controls = page.getByRole('region', { name: 'Controls' });
  await open(page, '#/exponential-family?present=1');
  await expect(controls).toContainText('Log normalizer');
  await open(page, '#/covariance?view=slice&present=1');
  await button(page, 'Given up').click();
  await expect(page).toHaveURL(/known=up/);
  await open(page, '#/mixture?start=mine&x1=3.5,1,7&means=2,5&step=1&present=1');
  await expect(controls.getByRole('row').nth(1).locator('th, td')).toHaveText(['3.5', '0.500', '0.500']);
});
