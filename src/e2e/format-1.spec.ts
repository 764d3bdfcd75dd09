import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { button, expect, open, readout, readouts, settled, test, valueOf } from './fixtures';
import { openSavedFile } from './sharing';

// The files in format-1/ were written by version 1.0.0. They are never regenerated.

const bytesOf = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url));
const LINKS = JSON.parse(bytesOf('links.json'));
const fileOf = (name) => ({ name, mimeType: 'application/json', buffer: gunzipSync(bytesOf(`${name}.gz`)) });

/** The table is 0.5, 1.5 … 6.5, over and over, so its variance is (7² − 1) / 12. */
async function expectHeights(page) {
  await expect(readout(page, 'n')).toHaveAttribute('data-value', '40005');
  await settled(page);
  expect(await valueOf(page, 'variance')).toBeCloseTo(4, 10);
  await expect(page.locator('.main-figure')).toContainText('Height');
}

async function expectWeekOne(page) {
  await expect(page.locator('.lesson-bar')).toContainText(/Week 1.*1 of 2.*A rare disease/);
  await button(page, 'Reveal').click();
  await expect(page.locator('.lesson-caption')).toContainText('Most positives are false.');
  expect(await valueOf(page, 'infected-after-results')).toBeCloseTo(35 / 134, 12);
  await button(page, 'Next').click();
  await expectHeights(page);
}

test('links of format 1 keep every readout and its value', async ({ page }) => {
  for (const { plain, readouts: known } of LINKS.panels) {
    await open(page, plain);
    const shown = Object.fromEntries(await readouts(page));
    const changed = Object.entries(known).filter(
      ([name, value]) =>
        shown[name] !== value &&
        !(shown[name] && Math.abs(shown[name] - value) <= 1e-8 * Math.abs(value) + 1e-14),
    );
    expect(changed, plain).toEqual([]);
  }
});

test('a scenario file and a lesson file of format 1 open whole', async ({ page }) => {
  await open(page, '#/beta');
  await openSavedFile(page, fileOf('scenario.lab.json'));
  await expectHeights(page);
  await openSavedFile(page, fileOf('lesson.lab.json'));
  await expectWeekOne(page);
});

test('a reload record, a stored table and a draft of format 1 open whole', async ({ page, site }) => {
  // A bare page of the same origin stands for the old version, until the reload.
  await page.route(
    site,
    (route) => route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
    { times: 1 },
  );
  await page.goto(site);
  await page.evaluate(
    async (text) => {
      const revive = (_, value) =>
        value === 'Infinity' ? Infinity : value?.doubles ? Float64Array.from(value.doubles) : value;
      const stored = JSON.parse(text, revive);
      history.replaceState(null, '', stored.address);
      Object.assign(localStorage, stored.localStorage);
      Object.assign(sessionStorage, stored.sessionStorage);
      const opening = indexedDB.open('keyval-store');
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore('keyval');
        for (const [key, value] of Object.entries(stored.indexedDB)) table.put(value, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    String(gunzipSync(bytesOf('storage.json.gz'))),
  );
  await page.reload();
  await expectHeights(page);
  await page.evaluate(() => document.querySelector('nav a[href="#/beta"]').click());
  await expect(readout(page, 'posterior-alpha')).toHaveAttribute('data-value', '23');
  await button(page, 'Lessons').click();
  await button(page, 'Play 2 scenes').click();
  await expectWeekOne(page);
});
