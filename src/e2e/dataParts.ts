import { readFileSync } from 'node:fs';
import { button, settled } from './fixtures';

export const SURVEY =
  'id,height,weight,pet,late\n1,170,60,cat,no\n2,160,70,Dog,yes\n3,18o,65,dog,no\n4,180,85,cat,no\n';
export const repeated = (header, block, times) => `${header}\n${block.repeat(times)}`;
/** Too many numbers for a link. Their mean is 2.5. */
export const LARGE = repeated('x', '1.5\n3.5\n', 30_000);

export const alerts = (page) => page.getByRole('alert');
export const note = (page) => page.locator('.data-note');

export function startChoosing(page, text, name = 'table.csv') {
  return page
    .locator('main input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function choose(page, text, name) {
  await startChoosing(page, text, name);
  await settled(page);
}

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function downloaded(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return readFileSync(await download.path(), 'utf8');
}
