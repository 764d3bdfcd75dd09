import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serveSite } from './servers';

export { expect };

/** Every test runs on the production build, under a sub-path, and fails on a page error, a warning or a request to another host. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await serveSite();
      await provide(server.address);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
  /** A test that provokes an error empties this list when it is done. */
  complaints: [
    async ({ page }, provide) => {
      const complaints = [];
      const listeners = Object.entries({
        pageerror: (error) => complaints.push(String(error)),
        console: (message) =>
          ['error', 'warning'].includes(message.type()) && complaints.push(message.text()),
        request: (request) =>
          /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && complaints.push(request.url()),
      });
      for (const [event, listener] of listeners) page.on(event, listener);
      await provide(complaints);
      for (const [event, listener] of listeners) page.off(event, listener);
      expect(complaints.filter((text) => !text.includes('blocked by Playwright'))).toEqual([]);
    },
    { auto: true },
  ],
});

// These wait inside the page and look at every frame, where an `expect` would look ever less often.

export async function settled(page) {
  await page.waitForFunction(() => document.querySelector('main h1'));
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    do await frame();
    while (document.querySelector('main [aria-busy="true"]'));
  });
}

/** Opens a link such as `#/beta?heads=3`. */
export async function open(page, link) {
  await page.goto(`./${link}`);
  await settled(page);
}

/** Goes to a panel by its chapter's menu. */
export async function visit(page, title) {
  const link = page.locator('nav a', { has: page.getByText(title, { exact: true }) });
  await link.locator('xpath=ancestor::details/summary').click();
  await link.click();
  await settled(page);
}

export async function typeset(page) {
  await page.waitForFunction(() => !document.querySelector('.formula:empty'));
}

export function readout(page, name) {
  return page.locator(`[data-quantity="${name}"]`);
}

export async function valueOf(page, name) {
  const text = await readout(page, name).getAttribute('data-value');
  return text === '' ? null : Number(text);
}

export function slider(page, key) {
  return page.locator(`input[type=range][name="${key}"]`);
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** A real mouse drag from the middle of an element, in a page or a frame. */
export async function dragBy(page, locator, dx, dy = 0) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const { mouse } = locator.page();
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 5 });
  await mouse.up();
  await settled(page);
}

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export async function expectAccessible(page, rules = WCAG_AA) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, runOnly: rules, resultTypes: ['violations'] })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}
