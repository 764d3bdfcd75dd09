import jsQR from 'jsqr';
import { button, expect, settled } from './fixtures';
import { askToSaveData } from './sharedTab';

/** Runs `visit` on a page that shares no storage with any other. */
export async function inFreshProfile(browser, url, visit) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(askToSaveData);
  await page.goto(url);
  await settled(page);
  await visit(page);
  await page.close();
}

export function sharedLink(page) {
  return page.getByLabel('Link', { exact: true }).inputValue();
}

/** Presses the open dialog's Save button, and gives the path of the file. */
export async function savedFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.lab\.json$/);
  return download.path();
}

export async function openSavedFile(page, file) {
  await button(page, 'Lessons').click();
  await page.getByLabel('Open a lesson or scenario file').setInputFiles(file);
}

export function jsonFile(json) {
  return { name: 'made.lab.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(json)) };
}

/** Reads the QR code from the pixels on screen, as a phone would. */
export async function scanQrCode(page) {
  return readQrCode(page, await page.getByRole('img', { name: 'QR code' }).screenshot());
}

/** The text of the QR code in a PNG, which `page` only decodes. */
export async function readQrCode(page, picture) {
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: new Uint8Array(data.buffer), width: image.width, height: image.height };
  }, picture.toString('base64'));
  return jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
