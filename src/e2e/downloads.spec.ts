import {
  box,
  button,
  expect,
  open,
  test as testInSharedTab,
  testInNewProfile as test,
  typeset,
  valueOf,
  visit,
} from './fixtures';

testInSharedTab('a browser that asks to save data gets a part only when it is used', async ({ page }) => {
  const hasAllPanels = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /allPanels/.test(name)));
  await open(page, '#/beta');
  await typeset(page);
  await page.waitForLoadState('networkidle');
  expect(await hasAllPanels()).toBe(false);
  await visit(page, 'Dirichlet');
  await expect(page.locator('.page-dirichlet')).toBeVisible();
  expect(await hasAllPanels()).toBe(true);
});

test('a part that fails to download leaves the rest usable', async ({ page, complaints }) => {
  await page.route('**/typeset-*.js', (route) => route.abort());
  await open(page, '#/beta?heads=20');
  await expect(page.getByRole('alert').first()).toContainText('could not be shown');
  await box(page, 'Prior heads').fill('5');
  expect(await valueOf(page, 'posterior-alpha')).toBe(25);
  await page.unroute('**/typeset-*.js');
  await button(page, 'Reload').first().click();
  await expect(page.locator('.step .katex').first()).toBeVisible();
  expect(await valueOf(page, 'posterior-alpha')).toBe(25);
  complaints.length = 0;
});

test('a panel opens without the others’ inputs, and a move to another waits for them', async ({
  page,
  complaints,
}) => {
  await page.route('**/allPanels-*.js', (route) => route.abort());
  await open(page, '#/beta?heads=20');
  await box(page, 'Prior heads').fill('5');
  await visit(page, 'Dirichlet');
  await expect(page.getByRole('alert')).toContainText('other panels could not be downloaded');
  await page.unroute('**/allPanels-*.js');
  await visit(page, 'Dirichlet');
  await expect(page.locator('.page-dirichlet')).toBeVisible();
  await page.goBack();
  await expect(box(page, 'Prior heads')).toHaveValue('5');
  complaints.length = 0;
});

test('on a slow network, the page is busy until a link is followed, and half a formula is never kept', async ({
  page,
}) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route(/allPanels|arithmetic/, (route) => held.then(() => route.continue()));
  await open(page, '#/beta');
  await box(page, 'Prior heads').selectText();
  await page.keyboard.type('3*4');
  expect(await valueOf(page, 'posterior-alpha')).toBe(9);
  await page.evaluate(() => (location.hash = '#/gamma'));
  await expect(page.locator('main [aria-busy="true"]')).toHaveCount(1);
  arrive();
  await expect(page.locator('h1')).toHaveText('How often does it happen?');
});

test('arithmetic whose code did not download is refused for that reason', async ({ page, complaints }) => {
  await page.route(/arithmetic/, (route) => route.abort());
  await open(page, '#/beta');
  await box(page, 'Prior heads').fill('3*2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('did not download');
  expect(await valueOf(page, 'posterior-alpha')).toBe(9);
  complaints.length = 0;
});

test('a file that is dropped on the first screen, before the rest arrives, is read', async ({ page }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route(/\/second-/, (route) => held.then(() => route.continue()));
  await page.goto('#/gaussian');
  await expect(page.locator('.page-gaussian')).toBeVisible();
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1\n2\n6'], 'three.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  arrive();
  await expect.poll(() => valueOf(page, 'mean')).toBe(3);
});

test('Lessons that failed to download moves nothing, and opens when the network returns', async ({
  page,
  context,
  complaints,
}) => {
  const failedKinds = new Set();
  await page.route(/LessonsDialog-|\/files-/, (route) => {
    failedKinds.add(route.request().resourceType());
    return route.abort();
  });
  await open(page, '#/beta');
  const before = await button(page, 'Share').boundingBox();
  await button(page, 'Lessons').click();
  await expect(page.getByRole('alert')).toContainText('could not be shown');
  expect(await button(page, 'Share').boundingBox()).toEqual(before);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await context.setOffline(true);
  await button(page, 'Lessons').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await context.setOffline(false);
  await expect(page.locator('.built-in').first()).toHaveCSS('display', 'grid');
  // The newest Chromium retries a failed import by itself. Browsers that do not must never see one fail.
  expect([...failedKinds]).not.toContain('script');
  complaints.length = 0;
});
