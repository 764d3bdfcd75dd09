import katex from 'katex';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, open, settled, test, typeset } from './fixtures';
import { PANELS } from './panelList';

const MARGIN = 16;

async function save(page, figure, format) {
  await button(figure, 'Save this figure').click();
  const saver = button(page, `Save as ${format}`);
  await expect(saver).toBeVisible();
  const download = page.waitForEvent('download');
  await saver.click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  await button(page, 'Close').click();
  return path;
}

/** The figure as the page shows it, without its controls. */
async function screenshotOf(page, figure) {
  await page.mouse.move(0, 0);
  await figure.evaluate((element) => {
    for (const control of element.querySelectorAll('button, select, .select')) control.style.opacity = 0;
  });
  await figure.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await figure.boundingBox();
  return page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width, height } });
}

/** A worker may still be adding to a figure, so both are taken again until it has not changed between them. */
async function savedAndShown(page, figure) {
  const content = () => figure.locator('.figure-body').innerHTML();
  const before = await content();
  const copy = { path: await save(page, figure, 'SVG'), shown: await screenshotOf(page, figure) };
  return (await content()) === before ? copy : savedAndShown(page, figure);
}

/** The share of the picture, in blocks of 4 × 4 pixels, where a saved copy clearly differs from the screen. */
function difference(page, shown, saved) {
  const compare = async ([images, margin]) => {
    const [screen, file] = await Promise.all(
      images.map(async (bytes) =>
        createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob()),
      ),
    );
    const scale = Math.round(file.width / (screen.width + 2 * margin));
    const [width, height] = [screen.width >> 2, screen.height >> 2];
    // Both are cropped to one size first, because shrinking depends on the size of the whole image.
    const blocks = (image, inset, zoom) => {
      const cropped = new OffscreenCanvas(4 * width, 4 * height).getContext('2d');
      cropped.imageSmoothingQuality = 'high';
      cropped.drawImage(image, -inset, -inset, image.width / zoom, image.height / zoom);
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.imageSmoothingQuality = 'high';
      context.drawImage(cropped.canvas, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    };
    const [a, b] = [blocks(screen, 0, 1), blocks(file, margin, scale)];
    return a.filter((value, at) => Math.abs(value - b[at]) > 48).length / (3 * width * height);
  };
  return page.evaluate(compare, [[shown, saved].map((image) => image.toString('base64')), MARGIN]);
}

for (const { id } of PANELS) {
  test(`export #/${id}: every figure looks the same as an SVG file`, async ({ page, context }) => {
    await open(page, `#/${id}`);
    const copies = [];
    for (const figure of await page.locator('figure:visible').all())
      copies.push(await savedAndShown(page, figure));
    expect(copies).not.toEqual([]);

    const outside = await context.newPage();
    for (const { path, shown } of copies) {
      expect(readFileSync(path, 'utf8')).not.toMatch(
        /var\(--|class=|foreignObject|(url\(|href=)"(?!data:|#)/,
      );
      writeFileSync(`${path}.html`, `<meta charset="utf-8"><img src="${pathToFileURL(path).href}">`);
      await outside.goto(pathToFileURL(`${path}.html`).href);
      const saved = await outside.locator('img').screenshot();

      expect(await difference(outside, shown, saved), path).toBeLessThan(0.002);
    }
  });

  test(`export #/${id}: every formula is plain LaTeX`, async ({ page }) => {
    await open(page, `#/${id}`);
    await typeset(page);
    for (const step of await page.locator('.step').all()) {
      await button(step, 'Copy as LaTeX').click();
      const sources = page.locator('dialog textarea');
      await expect(sources).toHaveCount(await step.locator('.step-math > .formula').count());
      for (const latex of await sources.evaluateAll((all) => all.map(({ value }) => value))) {
        expect(latex).toMatch(/^[ -~]+$/);
        expect(() => katex.renderToString(latex, { strict: 'error' }), latex).not.toThrow();
      }
      await page.keyboard.press('Escape');
      await expect(sources).toHaveCount(0);
    }
  });
}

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
  await page.goto(`${new URL('../../dist/likelihood-lab.html', import.meta.url).href}#/dirichlet`);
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
