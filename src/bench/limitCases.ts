import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { times } from '../math/arrays';
import { seededRandom } from '../math/random/random';
import { pack } from '../scenario/pack';
import { chooseFile, settled } from './rig';
import { clusteredCsv } from './samples';

// What the `limits` section does.
// Each case is some steps in one tab, with its inputs at a `share` of their limits.

export type Steps = Record<string, (page: Page) => Promise<unknown>>;

const SAVED = '.build/samples/saved.lab.json';
const random = seededRandom(11);
const list = (count: number, item: (index: number) => unknown): string => times(count, item).join(',');
const wholes = (count: number, most: number): string => list(count, () => 1 + Math.floor(most * random()));
const points = (count: number): string => list(count, () => (40 + 9 * random() + 9 * random()).toFixed(1));

/** By XPath, which the browser resolves. Finding by role would itself be a long task of the page's. */
const press = (page: Page, name: string): Promise<void> =>
  page
    .locator(`xpath=//button[starts-with(., "${name}") or @aria-label="${name}"] >> visible=true`)
    .first()
    .click();
const follow = (page: Page, link: string): Promise<unknown> =>
  page.evaluate((fragment) => (location.hash = fragment), link);

async function inDialog(page: Page, button: string, act: () => Promise<unknown>): Promise<void> {
  await press(page, button);
  await act();
  await page.keyboard.press('Escape');
}

async function save(page: Page, button: string): Promise<void> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  await file.saveAs(SAVED);
}

async function openSaved(page: Page): Promise<void> {
  await press(page, 'Lessons');
  await page.locator('dialog input[type=file]').setInputFiles(SAVED);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

const ON_ANY_PANEL: Steps = {
  pin: (page) => press(page, 'Pin'),
  slider: (page) => page.locator('.controls [type=range]:visible').first().press('ArrowLeft'),
  typing: (page) => page.locator('.controls .box input:visible').first().pressSequentially('1'),
  undo: (page) => page.keyboard.press('Escape').then(() => page.keyboard.press('Control+z')),
  unfolding: async (page) => {
    for (const fold of await page.locator('.details summary').all()) await fold.click();
  },
  figure: (page) => inDialog(page, 'Save this figure', () => page.locator('dialog img').waitFor()),
  code: (page) => inDialog(page, 'Code', () => page.locator('[data-code=python]').waitFor()),
  share: (page) => inDialog(page, 'Share', () => page.locator('.share-links').waitFor()),
  practice: (page) => press(page, 'Practice'),
};

const byLink =
  (panel: string, query: (share: number) => string) =>
  (share: number): Steps => {
    const link = `#/${panel}?z=${pack(query(share))!}`;
    return { link: (page) => follow(page, link), ...ON_ANY_PANEL };
  };

const byFile =
  (panel: string, columns: number, more: Steps = {}) =>
  (share: number): Steps => ({
    file: async (page) => {
      await follow(page, `#/${panel}`);
      await settled(page);
      await chooseFile(page, clusteredCsv(1e6 * share, columns));
    },
    ...more,
    reload: (page) => page.reload(),
    ...ON_ANY_PANEL,
  });

function bayesTable(share: number): string {
  const size = 20 * share;
  const clues = ['', '-2', '-3', '-4', '-5', '-6'].map(
    (clue) =>
      `outcomes${clue}=${list(size, (i) => `Outcome ${i}`)}&likelihood${clue}=${wholes(size ** 2, 99)}&seen${clue}=${wholes(1000 * share, size)}`,
  );
  return `hypotheses=${list(size, (i) => `Cause ${i}`)}&prior=${wholes(size, 9)}&${clues.join('&')}`;
}

function lesson(share: number): Steps {
  const scenes = times(100 * share, (i) => ({
    link: `gaussian?x=${points(5000)}`,
    caption: `Scene $x_{${i}}$`,
  }));
  writeFileSync(SAVED, JSON.stringify({ format: 'likelihood-lab', version: 1, lesson: { scenes } }));
  return {
    opening: openSaved,
    'next scene': (page) => press(page, 'Next'),
    copying: (page) => press(page, 'Lessons').then(() => press(page, 'Copy in the open lesson')),
    playing: (page) => press(page, 'Play '),
    editor: (page) => press(page, 'Lessons'),
    caption: (page) => page.locator('dialog textarea').first().pressSequentially('ab'),
    saving: (page) => save(page, 'Save as a file'),
    share: (page) => press(page, 'Share…'),
  };
}

function sheet(share: number): Steps {
  const kinds = [
    'beta/map',
    'gamma/mean',
    'grid/mean',
    'compare/first-greater',
    'mixture/parameters',
    'estimators/exact-mse',
  ];
  const link = `#/sheet?seed=3&kinds=${kinds.map((kind) => `${kind}:${10 * share}`).join(',')}`;
  return {
    link: (page) => follow(page, link),
    key: (page) => follow(page, `${link}&view=key`),
    editor: (page) => follow(page, `${link}&view=edit`),
  };
}

export const CASES: Record<string, (share: number) => Steps> = {
  'test, 10 results': byLink('test', (share) => `results=${list(10 * share, (i) => i % 2)}`),
  'bayes-table, 6 clues of 20 × 20': byLink('bayes-table', bayesTable),
  'distribution, 100,000 draws': byLink('distribution', (share) => `family=gamma&draws=${1e5 * share}`),
  'distribution, counts to 10⁹': byLink(
    'distribution',
    (share) => `family=hypergeometric&population=${1e9 * share}&successes=${3e8 * share}&n=${2e8 * share}`,
  ),
  'distribution, beta-binomial of 10⁹': byLink(
    'distribution',
    (share) => `family=beta-binomial&n=${1e9 * share}&draws=${1e5 * share}`,
  ),
  'beta, 10⁹ flips': byLink('beta', (share) => `heads=${1e9 * share}&tails=${7e8 * share}&future=1000`),
  'gamma, 10⁹ events': byLink('gamma', (share) => `events=${1e9 * share}&exposure=37&future=1000`),
  'dirichlet, 20 × 10⁹': byLink('dirichlet', (share) => `counts=${wholes(20 * share, 1e9 * share)}`),
  'grid, 1,001 weights': byLink('grid', (share) => `prior=${wholes(1000 * share + 1, 99)}&view=table`),
  'grid, Cauchy on 20,000 points': byLink(
    'grid',
    (share) => `likelihood=cauchy&from=30&to=70&prior=${wholes(1001, 99)}&x=${points(20_000 * share)}`,
  ),
  'compare, 10⁹ flips': byLink('compare', (share) => `heads=${1e9 * share},3&tails=${9e8 * share},2`),
  'covariance, 10,000 draws': byLink('covariance', (share) => `draws=${1e4 * share}`),
  'estimators, 10⁸ draws': byLink('estimators', (share) => `n=${1000 * share}&runs=100000`),
  'mixture, 10 components': byLink('mixture', (share) => `mode=build&k=${10 * share}&draws=${1e4 * share}`),
  'gaussian, a link of 30,000 points': byLink('gaussian', (share) => `x=${points(30_000 * share)}`),
  'gaussian, a full QR code': byLink('gaussian', (share) => `x=${points(1400 * share)}`),
  'gaussian, a million rows': byFile('gaussian', 1),
  'gaussian-mean, a million rows': byFile('gaussian-mean', 1),
  'mean-and-variance, a million rows': byFile('mean-and-variance', 1),
  'distribution, a million rows': byFile('distribution', 1),
  'distribution, Student’s t on a million': byFile('distribution?family=student-t', 1),
  'exponential-family, a million rows': byFile('exponential-family?family=gaussian', 1),
  'grid, a million rows': byFile('grid?likelihood=cauchy', 1),
  'mixture, a million × 2': byFile('mixture', 2),
  'covariance, a million × 8': byFile('covariance', 8, {
    saving: (page) => inDialog(page, 'Share', () => save(page, 'Save as a file')),
    opening: openSaved,
    'data.csv': (page) => inDialog(page, 'Code', () => save(page, 'Download data.csv')),
  }),
  'lesson, 100 scenes of 5,000 points': lesson,
  'sheet, 60 problems': sheet,
};
