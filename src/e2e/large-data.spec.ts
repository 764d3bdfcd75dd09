import { button, expect, open, readout, settled, test, valueOf } from './fixtures';
import { SURVEY, repeated, LARGE, alerts, note, startChoosing, choose, press, downloaded } from './dataParts';

test('data: large data and its pin survive a reload; elsewhere they are missing until the file is opened', async ({
  page,
  browser,
}) => {
  await open(page, '#/gaussian');
  await choose(page, LARGE);
  await press(page, 'Pin');
  await choose(page, 'y\n7\n9\n14');
  await page.reload();
  await settled(page);
  expect(await valueOf(page, 'mean')).toBe(10);
  await expect(page.getByText(/^Pinned/).first()).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();

  await choose(page, LARGE);
  await page.reload();
  await settled(page);
  expect([await valueOf(page, 'n'), await valueOf(page, 'mean')]).toEqual([60_000, 2.5]);
  await expect(alerts(page)).toHaveCount(0);
  await press(page, 'Share');
  const scenario = await downloaded(page, page.getByRole('dialog').getByRole('button', { name: /file/ }));

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(alerts(elsewhere)).toContainText('data for this link is missing');
  await expect(readout(elsewhere, 'mean')).toHaveCount(0);
  await choose(elsewhere, '4\n8');
  await expect(alerts(elsewhere)).toContainText('pin is not drawn');
  await expect(elsewhere.getByText(/^Pinned/)).toHaveCount(0);
  await choose(elsewhere, scenario, 'saved.lab.json');
  await expect(readout(elsewhere, 'n')).toHaveAttribute('data-value', '60000');
  await elsewhere.close();
});

test('data: a browser that refuses to store says so, and the data still works', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await open(page, '#/gaussian');
  await choose(page, SURVEY);
  await expect(alerts(page)).toHaveCount(0);
  await choose(page, LARGE);
  await expect(alerts(page)).toContainText('refused to store');
  expect(await valueOf(page, 'mean')).toBe(2.5);
});

test('data: Cancel ends a reading, and the data stays', async ({ page }) => {
  await open(page, '#/gaussian?x=1,2,6');
  // A reader that never answers stands in for a long file.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await startChoosing(page, SURVEY);
  await expect(page.locator('main [aria-busy=true] progress')).toBeVisible();
  await press(page, 'Cancel');
  expect(await valueOf(page, 'mean')).toBe(3);
  await expect(alerts(page)).toHaveCount(0);
});

const BLOCK = '1.5,2,a,H\n2.5,1,b,T\n2,4,a,H\n11.5,12,c,H\n12.5,11,a,H\n12,14.5,b,T\n1,1.5,a,H\n13,13,a,H\n';
for (const [link, quantity, expected] of [
  ['#/dirichlet', 'mle-1', 5 / 8],
  ['#/mixture?k=2', 'mean-2-1', 49 / 4],
]) {
  test(`data: a million rows on ${link}`, async ({ page }) => {
    test.slow();
    await open(page, link);
    await choose(page, repeated('u,v,kind,flip', BLOCK, 125_000));
    await expect(note(page)).toContainText('Took 1,000,000');
    expect(await valueOf(page, quantity)).toBeCloseTo(expected, 7);
    await expect(alerts(page)).toHaveCount(0);
    await press(page, 'Your data…');
    await page.getByLabel('Page of the table').first().press('End');
    await expect(page.getByRole('rowheader', { name: '1000001' })).toHaveCount(1);
  });
}
