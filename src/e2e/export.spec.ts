import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, open, settled, test, valueOf } from './fixtures';
import { difference, save, screenshotOf } from './savedFigures';
import { SINGLE_FILE } from './servers';
import { readQrCode } from './sharing';

test('export: a PNG is large, and has the heat maps and the dark paper', async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '#/dirichlet');
  const figure = page.locator('.main-figure figure');
  const png = readFileSync(await save(page, figure, 'PNG'));
  expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(2400);
  expect(await difference(await context.newPage(), await screenshotOf(page, figure), png)).toBeLessThan(
    0.002,
  );
});

test('export: the first PNG has its Greek font, as later ones do', async ({ page }) => {
  await open(page, '#/gaussian');
  const figure = page.locator('.side figure').first();
  await expect(figure).toContainText('Mean, μ');
  const first = readFileSync(await save(page, figure, 'PNG'));
  expect(first.equals(readFileSync(await save(page, figure, 'PNG')))).toBe(true);
});

test('export: labels stay text in an SVG, and a hover reading is left out', async ({ page }) => {
  await open(page, `#/dirichlet?labels=${encodeURIComponent('<a>&amp;,b\u0001c,d')}`);
  const figure = page.locator('.main-figure figure');
  await figure.locator('.marks').hover();
  const reading = await figure.locator('.reading').textContent();
  await button(figure, 'Save this figure').press('Enter');
  const download = page.waitForEvent('download');
  await button(page, 'Save as SVG').press('Enter');
  const svg = readFileSync(await (await download).path(), 'utf8');
  expect(svg).toContain('>&lt;a&gt;&amp;amp;</text>');
  expect(svg).toContain('>bc</text>');
  expect(svg).not.toContain(reading.split(' · ').at(-1));
  await expectAccessible(page);
});

test('export: the single file saves a figure with its fonts, from a disk', async ({ page }) => {
  await page.goto(`${SINGLE_FILE}#/dirichlet`);
  await settled(page);
  const svg = readFileSync(await save(page, page.locator('.main-figure figure'), 'SVG'), 'utf8');
  expect(svg).toMatch(/Source Sans 3[^}]*url\("data:font\/woff2;base64,d09GMg/);
  expect(svg).toContain('href="data:image/png');
});

test('export: a formula is copied with its numbers, or selected if that is denied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '#/beta?heads=1500&tails=500');
  await button(page.locator('.step', { hasText: 'Maximize it' }), 'Copy as LaTeX').click();
  await button(page, 'Copy formula 1').click();
  await expect(page.getByRole('dialog')).toContainText('Copied.');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(String.raw`\frac{1{,}500}{2{,}000}=0.750`);
  await expectAccessible(page);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))));
  await button(page, 'Copy formula 1').click();
  await expect(page.getByRole('dialog')).toContainText('The text is selected');
  expect(await page.evaluate(() => getSelection().toString())).toBe(copied);
});

test('export: its controls are hidden when presenting and in print', async ({ page }) => {
  const controls = page.locator('.export-button:visible');
  await open(page, '#/beta');
  await expect(controls.first()).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(controls).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await open(page, '#/beta?present=1');
  await expect(controls).toHaveCount(0);
});

test('export: a saved figure has its key and not its instruction', async ({ page }) => {
  await open(page, '#/covariance');
  const figure = page.locator('.main-figure figure');
  await expect(figure).toContainText('Drag');
  const svg = readFileSync(await save(page, figure, 'SVG'), 'utf8');
  expect(svg).toContain('eigenvectors');
  expect(svg).not.toContain('Drag');
});

test('export: a saved QR code reads back as a link to the same numbers', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '#/gaussian?x=1.25,2,9.5');
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the QR code').click(),
  ]);
  await page.goto('about:blank');
  await page.goto(await readQrCode(page, readFileSync(await download.path())));
  expect(await valueOf(page, 'mean')).toBe(4.25);
});

test('export: a table that scrolls is saved whole, with its names', async ({ page }) => {
  await open(page, `#/bayes-table?view=joint&hypotheses=${'Row,'.repeat(19)}Last`);
  const svg = readFileSync(await save(page, page.locator('.main-figure .block'), 'SVG'), 'utf8');
  expect(svg).toContain('>Last<');
  const table = await page.locator('.main-figure table').boundingBox();
  expect(Number(/height="(\d+)"/.exec(svg)[1])).toBeGreaterThan(table.height);
});
