import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** The rules whose result depends on the theme. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * axe never calls the contrast of a lone character a violation,
 * but would work it out for each symbol of each formula.
 */
function skipLoneCharacters() {
  const { matches } = window.axe.utils.getRule('color-contrast');
  const isWorthChecking = (element, ...rest) => element.textContent.length > 1 && matches(element, ...rest);
  window.axe.configure({ rules: [{ id: 'color-contrast', matches: isWorthChecking }] });
}

async function findViolations(runOnly) {
  const { violations } = await window.axe.run({
    runOnly,
    preload: false,
    selectors: false,
    resultTypes: ['violations'],
  });
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
  );
}

export async function expectAccessible(page, rules = WCAG_AA) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(AXE);
    await page.evaluate(skipLoneCharacters);
  }
  expect(await page.evaluate(findViolations, rules)).toEqual([]);
}

export async function expectAccessibleInBothThemes(page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, COLOR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page);
}
