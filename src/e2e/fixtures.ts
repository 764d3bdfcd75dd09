import { test as base, expect } from '@playwright/test';
import { serveSite } from './servers';
import { openSharedTab } from './sharedTab';

export { expectAccessible, expectAccessibleInBothThemes } from './accessibility';
export { expect };

/**
 * Every test runs on the production build, under a sub-path,
 * and fails on a page error, a warning or a request to another host.
 */
export const testInNewProfile = base.extend({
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

/**
 * The usual test. One that needs touch, a service worker or the whole download takes a new profile instead.
 */
export const test = testInNewProfile.extend({
  sharedTab: [
    async ({ browser, site }, provide, { project }) =>
      provide(await openSharedTab(browser, site, project.use.viewport)),
    { scope: 'worker' },
  ],
  page: async ({ sharedTab }, provide) => {
    await provide(sharedTab.page);
    await sharedTab.clear();
  },
  context: ({ page }, provide) => provide(page.context()),
});

// These wait inside the page and look at every frame, where an `expect` would look ever less often.

export async function settled(page) {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector('main h1')) await frame();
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
  await page.evaluate(async () => {
    while (document.querySelector('.formula:empty')) await new Promise(requestAnimationFrame);
  });
}

export function readout(page, name) {
  return page.locator(`[data-quantity="${name}"]`);
}

/** Each readout's name and value. */
export const readouts = (page) =>
  page
    .locator('[data-quantity]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.quantity, dataset.value]));

export async function valueOf(page, name) {
  const text = await readout(page, name).getAttribute('data-value');
  return text === '' ? null : Number(text);
}

export function slider(page, key) {
  return page.locator(`input[type=range][name="${key}"]`);
}

export function box(page, name) {
  return page.getByRole('textbox', { name });
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** A real mouse drag from the middle of an element, in a page or a frame. */
export async function dragBy(page, locator, dx, dy = 0) {
  await locator.scrollIntoViewIfNeeded();
  const place = await locator.boundingBox();
  const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
  const { mouse } = locator.page();
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 5 });
  await mouse.up();
  await settled(page);
}
