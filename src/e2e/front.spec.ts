import { button, expect, expectAccessible, open, settled, slider, test, valueOf, visit } from './fixtures';
import { PANELS } from './panelList';
import { SINGLE_FILE } from './servers';

const title = (page) => page.getByRole('heading', { level: 1 });
const FRONT_TITLE = 'Probability that you can move';
const answer = (page) => page.locator('.opening-answer > strong');
const scrolled = (page) => page.evaluate(() => scrollY);

/** Holds back every script file until the result is called. */
async function holdScripts(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  return release;
}

test('the front page is whole before its script arrives, and keeps what was done to it', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('.chapter li > a:has(path)')).toHaveCount(PANELS.length);
  await expect(answer(page)).toHaveText('26.1%');
  await slider(page, 'prevalence').press('End');
  release();
  // At a prevalence of 1/2 the answer is 0.875 / (0.875 + 0.025).
  await expect(answer(page)).toHaveText('97.2%');
  await expect(slider(page, 'prevalence')).toBeFocused();
  await page.getByRole('link', { name: 'See why' }).click();
  await settled(page);
  expect(await valueOf(page, 'infected-after-results')).toBeCloseTo(35 / 36, 12);
});

test('a panel’s link never shows the front page', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('./#/?prevalence=0.5', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState === 'interactive');
  await expect(page.locator('#root')).toBeEmpty();
  release();
  await settled(page);
  expect(await valueOf(page, 'infected-after-results')).toBeCloseTo(35 / 36, 12);
});

test('a move starts at the top and is announced, and Back returns to the place', async ({ page, site }) => {
  await open(page, '#/');
  await expect(page).toHaveURL(site);
  await expect(button(page, 'Share')).toHaveCount(0);
  const card = page.getByRole('link', { name: 'How often does this coin land heads? Beta' });
  await card.evaluate((link) => link.scrollIntoView());
  const place = await scrolled(page);
  await card.click();
  await expect(page.locator('.arrival:focus')).toHaveText('Beta');
  await expect(page.locator('summary[aria-current]')).toHaveText('Priors Beta');
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect(title(page)).toHaveText(FRONT_TITLE);
  await expect.poll(() => scrolled(page)).toBe(place);

  await open(page, '#/beta?heads=41');
  await page.getByRole('link', { name: 'Next: Dirichlet' }).click();
  await expect(page.locator('.arrival:focus')).toHaveText('Dirichlet');
  expect(await scrolled(page)).toBe(0);
  await page.getByRole('link', { name: 'Likelihood Lab' }).click();
  await page.reload();
  await expect(title(page)).toHaveText(FRONT_TITLE);
  await settled(page);
  await visit(page, 'Beta');
  await expect(page).toHaveURL(/heads=41/);
});

test('the menus work by keyboard, and the page fits a phone and is accessible', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 553 });
  await open(page, '');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  const priors = page.locator('summary', { hasText: 'Priors' });
  await priors.press('ArrowDown');
  await page.keyboard.press('Escape');
  await expect(page.locator('nav [open]')).toHaveCount(0);
  await expect(priors).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/dirichlet/);
  await expect(page.locator('nav [open]')).toHaveCount(0);
});

test('your own data is offered the panels that suit it', async ({ page }) => {
  await open(page, '');
  await button(page, 'Use your own data').click();
  await page.getByLabel('Type or paste').fill('171.5\n168.2\n181.3\n175');
  await button(page, 'Use these values').click();
  await button(page, 'Gaussian fit').click();
  await expect(page).toHaveURL(/#\/gaussian\?.*171\.5,168\.2,181\.3,175/);
  await page.goBack();
  await expect(title(page)).toHaveText(FRONT_TITLE);
});

test('practice shows on its chapter, and can be cleared and brought back', async ({ page }) => {
  await open(page, '');
  await page.getByRole('main').getByRole('button', { name: 'Practice: Probability' }).click();
  await page.locator('.ask input').fill('0.000001');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Likelihood Lab' }).click();
  const progress = page.locator('.chapter').first().locator('.chapter-progress');
  await expect(progress).toContainText('1 kind of question tried: 0 right, 1 to try again');
  await button(page, 'Clear progress').click();
  await expect(progress).toHaveCount(0);
  await button(page, 'Bring it back').click();
  await page.reload();
  await expect(progress).toContainText('1 to try again');
});

test('practice in another tab shows at once', async ({ page, context }) => {
  await open(page, '');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('main').getByRole('button', { name: 'Practice: Probability' }).click();
  await other.locator('.ask input').fill('0.000001');
  await other.keyboard.press('Enter');
  await expect(page.locator('.chapter-progress')).toContainText('0 right, 1 to try again');
});

test('the single file opens on the front page', async ({ page }) => {
  await page.goto(SINGLE_FILE);
  await settled(page);
  await visit(page, 'Beta');
  await page.getByRole('link', { name: 'Likelihood Lab' }).click();
  await expect(title(page)).toHaveText(FRONT_TITLE);
  await expect(page).toHaveURL(SINGLE_FILE);
});

test('the way to start, and each chapter’s link, opens that chapter’s lesson', async ({ page }) => {
  await open(page, '');
  const lessons = page.getByRole('main').getByRole('link', { name: /^(Start from|Take the lesson)/ });
  for (const [index, name] of [
    'probability',
    'probability',
    'likelihood',
    'priors',
    'dimensions',
  ].entries()) {
    await lessons.nth(index).click();
    await expect(title(page)).not.toHaveText(FRONT_TITLE);
    await expect(page).toHaveURL(new RegExp(`#/lesson\\?name=${name}`));
    expect(await scrolled(page)).toBe(0);
    await page.goBack();
    await expect(title(page)).toHaveText(FRONT_TITLE);
  }
});
