import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import {
  button,
  expect,
  open,
  readout,
  settled,
  testInNewProfile as test,
  typeset,
  valueOf,
  visit,
} from './fixtures';

const DIST = new URL('../../dist/', import.meta.url);
const SINGLE_FILE = new URL('likelihood-lab.html', DIST);

test.use({ serviceWorkers: 'allow' });

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

/** The expected log-likelihood is scikit-learn's. */
async function expectIrisFit(page) {
  await settled(page);
  await typeset(page);
  expect(await valueOf(page, 'log-likelihood')).toBeCloseTo(-180.185, 1);
}

test('after one visit a mixture is fitted with no network, and the site can be installed', async ({
  page,
  context,
}) => {
  await open(page, '#/test');
  await controlled(page);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
  await context.setOffline(true);
  await page.goto('about:blank');
  await open(page, '#/mixture?dataset=iris&k=3');
  await expectIrisFit(page);
});

test('an update waits for the user, and never reloads a lecture in another tab', async ({ page, context }, {
  outputDir,
}) => {
  cpSync(DIST, outputDir, { recursive: true });
  const host = createServer(sirv(outputDir, { dev: true }));
  await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${host.address().port}/`;
  const lecture = await context.newPage();
  await lecture.goto(`${address}#/beta?present=1`);
  await controlled(lecture);
  await lecture.evaluate(() => (window.isSameLoad = true));

  writeFileSync(`${outputDir}/sw.js`, `${readFileSync(`${outputDir}/sw.js`, 'utf8')}\n// A later release`);
  await page.goto(`${address}#/beta?heads=20`);
  await expect(button(page, 'Update')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(readout(page, 'posterior-alpha')).toHaveAttribute('data-value', '22');
  expect(await lecture.evaluate(() => window.isSameLoad)).toBe(true);
  await expect(button(lecture, 'Update')).toHaveCount(0);
  host.close();
});

test('the single file is offered with no network, is small, and does everything from a disk', async ({
  page,
  context,
}) => {
  expect(statSync(SINGLE_FILE).size).toBeLessThan(1_800_000);
  await open(page, '#/test');
  // Until then the site is still downloading, and would complain of the network being cut below.
  await controlled(page);
  await context.setOffline(true);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download it as one file' }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(SINGLE_FILE))).toBe(true);

  await page.goto(`${SINGLE_FILE.href}#/mixture?dataset=iris&k=3`);
  await expectIrisFit(page);
  await visit(page, 'Gaussian fit');
  await page
    .locator('main input[type=file]')
    .setInputFiles(fileURLToPath(new URL('../tables/cases/tables/workbook.xlsx', import.meta.url)));
  await expect.poll(() => valueOf(page, 'mean')).toBeCloseTo(171.4, 9);
});
