import { readFileSync } from 'node:fs';
import { button, expect, test } from './fixtures';

const MARGIN = 16;

export async function save(page, figure, format) {
  await button(figure, 'Save this figure').click();
  const saver = button(page, `Save as ${format}`);
  const download = page.waitForEvent('download');
  await saver.click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  await button(page, 'Close').click();
  return path;
}

/** The figure as the page shows it, without its controls. */
export async function screenshotOf(page, figure) {
  await page.mouse.move(0, 0);
  const fadeControls = (opacity) =>
    figure
      .locator('button, select, .select, .instruction')
      .evaluateAll((controls, to) => controls.forEach(({ style }) => (style.opacity = to)), opacity);
  await fadeControls('0');
  await figure.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await figure.boundingBox();
  const picture = await page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width, height } });
  await fadeControls('');
  return picture;
}

/**
 * A worker may still be adding to a figure, so both are taken again until it has not changed between them.
 */
async function savedAndShown(page, figure) {
  const content = () => figure.locator('.figure-body').innerHTML();
  const before = await content();
  const copy = { path: await save(page, figure, 'SVG'), shown: await screenshotOf(page, figure) };
  return (await content()) === before ? copy : savedAndShown(page, figure);
}

/**
 * The share of the picture, in blocks of 4 × 4 pixels, where a saved copy clearly differs from the screen.
 */
export function difference(page, shown, saved) {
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

/** Shows an SVG file as a picture, which can use nothing outside itself, and gives its place. */
async function showAlone(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  document.body.replaceChildren(image);
  return { x: image.x, y: image.y, width: image.width, height: image.height };
}

/** Each figure on the page as an SVG file, with a screenshot of it. */
export async function saveEachFigure(page) {
  const copies = [];
  for (const figure of await page.locator('figure:visible').all())
    copies.push(await savedAndShown(page, figure));
  expect(copies).not.toEqual([]);
  return copies;
}

/** Leaves the site, shows each file, and compares it with its screenshot. */
export async function expectSavedAsShown(page, copies) {
  await page.goto('/blank');
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const { path, shown } of copies) {
    const svg = readFileSync(path, 'utf8');
    expect(svg).not.toMatch(/var\(--|class=|foreignObject|(url\(|href=)"(?!data:|#)/);
    const saved = await page.screenshot({ clip: await page.evaluate(showAlone, svg) });
    expect(await difference(page, shown, saved), path).toBeLessThan(0.002);
  }
}
