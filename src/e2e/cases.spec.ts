import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, open, readout, settled, test, valueOf } from './fixtures';

// Links and files with their right answers, computed with mpmath at 60 digits and with scikit-learn.

const path = (name) => fileURLToPath(new URL(`../tables/cases/${name}`, import.meta.url));

async function expectValue(page, name, expected) {
  await expect(readout(page, name)).toHaveCount(1);
  const value = await valueOf(page, name);
  if (expected === null || expected === 'Infinity') return expect(value, name).toBe(expected && Infinity);
  const slack = 1e-8 * Math.abs(expected);
  const [low, high] = Array.isArray(expected) ? expected : [expected - slack, expected + slack];
  expect(value, name).toBeGreaterThanOrEqual(low);
  return expect(value, name).toBeLessThanOrEqual(high);
}

const read = (name) => JSON.parse(readFileSync(path(name), 'utf8'));
/**
 * Vitest runs them all against the models. Here one for each panel shows that the page is wired to its model.
 */
const onePerPanel = new Map(
  ['core', 'more']
    .flatMap((group) => read(`../../panels/cases/${group}.json`))
    .map((known) => [known.link.split('?')[0], known]),
);

async function expectCase(page, { name, link, file, column, alert, expect: readouts }) {
  await open(page, link);
  if (file) {
    await page.locator('main input[type=file]').setInputFiles(path(file));
    await settled(page);
  }
  if (column) {
    await page.locator('select[name=column]').selectOption({ label: column });
    await settled(page);
  }
  for (const [quantity, expected] of Object.entries(readouts)) await expectValue(page, quantity, expected);
  await expect(page.getByRole('alert').filter({ hasText: /\S/ }), name).toHaveCount(alert ? 1 : 0);
}

test('a reference case of each panel shows its readouts', async ({ page }) => {
  for (const known of onePerPanel.values()) await test.step(known.link, () => expectCase(page, known));
});

for (const known of ['tables', 'untidy'].flatMap((group) => read(`${group}.json`))) {
  if (/excel-unicode|chart-sheet|ambiguous-commas|single-quotes/.test(known.name))
    test(`the table ${known.name} gives its readouts`, ({ page }) => expectCase(page, known));
}
