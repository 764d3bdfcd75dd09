import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { findLayoutFaults } from '../layoutFaults';
import { PANELS } from '../panelList';
import { serveSite, SINGLE_FILE } from '../servers';
import { startFirefox } from './firefox';
import { startWebKit } from './webKit';
import { workbookOf } from './workbook';

/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
const test = base.extend({
  site: [
    async ({}, provide) => {
      const server = await serveSite();
      await provide(server.address);
      server.close();
    },
    { scope: 'worker' },
  ],
  driver: [
    async ({}, provide, { project }) => {
      const driver = await { Firefox: startFirefox, WebKit: startWebKit }[project.name]();
      await provide(driver);
      await driver.close();
    },
    { scope: 'worker' },
  ],
});

const until = (read) => expect.poll(read, { intervals: [50, 100, 200] });

/** What the page still waits for, or what went wrong in it. */
function unfinished() {
  const alerts = [...document.querySelectorAll('[role=alert]')].map((alert) => alert.textContent);
  const awaited = ['main [aria-busy=true]', '.formula:empty', 'main .marks:empty:not(.fold *)'];
  return [
    ...['.headline', '.main-figure .figure-body', '.step .katex'].filter(
      (part) => !document.querySelector(part),
    ),
    ...awaited.filter((part) => document.querySelector(part)),
    ...alerts.filter(Boolean),
  ];
}

const settled = (driver) => until(() => driver.evaluate(unfinished)).toEqual([]);

async function open(driver, address) {
  await driver.goto('about:blank');
  await driver.goto(address);
  await settled(driver);
}

function valueOf(driver, name) {
  return driver.evaluate(
    (quantity) => Number(document.querySelector(`[data-quantity="${quantity}"]`)?.dataset.value),
    name,
  );
}

/** The middle of the first match that has this text, brought into view. */
async function placeOf(driver, selector, text = '') {
  const find = (query, words) => {
    const found = [...document.querySelectorAll(query)].find((one) => one.textContent.includes(words));
    found?.scrollIntoView({ block: 'nearest' });
    const box = found?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };
  await until(() => driver.evaluate(find, selector, text)).not.toBeNull();
  return driver.evaluate(find, selector, text);
}

async function drag(driver, selector, across) {
  const [x, y] = await placeOf(driver, selector);
  await driver.press([0, 0.5, 1].map((share) => [x + share * across, y]));
}

const click = async (driver, selector, text?) => driver.press([await placeOf(driver, selector, text)]);

function drop(driver, name, bytes) {
  const dispatch = (fileName, base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  };
  return driver.evaluate(dispatch, name, Buffer.from(bytes).toString('base64'));
}

/** The bytes that a button hands to the browser as a download. WebDriver has no way to receive one. */
async function downloaded(driver, label) {
  await driver.evaluate(() => {
    const create = URL.createObjectURL.bind(URL);
    window.saved = null;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => {
      const reader = new FileReader();
      reader.onload = () => (window.saved = reader.result);
      reader.readAsDataURL(file);
      return create(file);
    };
  });
  await click(driver, 'dialog button', label);
  await until(() => driver.evaluate(() => Boolean(window.saved))).toBe(true);
  return driver.evaluate(() => window.saved);
}

/** The share of an image's pixels that are clearly blue, as a posterior is. */
async function blueShare(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width: 400, height: 300 }).getContext(
    '2d',
  );
  context.drawImage(image, 0, 0, 400, 300);
  const { data } = context.getImageData(0, 0, 400, 300);
  return data.filter((red, at) => at % 4 === 0 && data[at + 2] > red + 40).length / (400 * 300);
}

for (const { id } of PANELS) {
  test(`#/${id} opens and is drawn cleanly`, async ({ driver, site }) => {
    await open(driver, `${site}#/${id}`);
    await until(() => driver.evaluate(findLayoutFaults)).toEqual([]);
  });
}

test('the front page answers its slider, and its menus lead to a panel', async ({ driver, site }) => {
  await driver.goto('about:blank');
  await driver.goto(site);
  await until(() => driver.evaluate(() => document.querySelector('.footer') !== null)).toBe(true);
  await drag(driver, '.opening input', 60);
  const answer = () => parseFloat(document.querySelector('.opening strong').textContent);
  await until(() => driver.evaluate(answer)).toBeGreaterThan(30);
  await click(driver, 'nav summary', 'Priors');
  await click(driver, 'nav a', 'Beta');
  await until(() => valueOf(driver, 'posterior-alpha')).toBe(9);
});

test('a slider and a handle follow a drag', async ({ driver, site }) => {
  await open(driver, `${site}#/beta`);
  await drag(driver, 'input[name=alpha]', 60);
  await until(() => valueOf(driver, 'posterior-alpha')).toBeGreaterThan(9);
  await open(driver, `${site}#/gaussian?x=1,2,3`);
  await drag(driver, '.main-figure .handle.point', -30);
  await until(() => valueOf(driver, 'mean')).toBeLessThan(2);
});

for (const [copy, addressOf] of [
  ['the site', (site) => site],
  ['the single file', () => SINGLE_FILE],
] as const) {
  test(`${copy} reads a CSV file and a workbook`, async ({ driver, site }) => {
    await open(driver, `${addressOf(site)}#/gaussian`);
    await drop(driver, 'heights.csv', 'name,height\nA,150\nB,160\nC,185\n');
    await until(() => valueOf(driver, 'mean')).toBe(165);
    await drop(
      driver,
      'counts.xlsx',
      workbookOf(Array.from({ length: 20_000 }, (_, row) => (row * 7) % 1000)),
    );
    await until(() => valueOf(driver, 'mean')).toBeCloseTo(499.5, 8);
  });

  test(`${copy} saves a figure`, async ({ driver, site }) => {
    await open(driver, `${addressOf(site)}#/dirichlet`);
    await click(driver, '.main-figure .export-button');
    for (const format of ['PNG', 'SVG']) {
      const file = await downloaded(driver, `Save as ${format}`);
      expect(file).toMatch(`data:image/${format.toLowerCase()}`);
      expect(await driver.evaluate(blueShare, file), format).toBeGreaterThan(0.02);
    }
  });
}

test('the single file simulates in a worker, and opens Share', async ({ driver }) => {
  await open(driver, `${SINGLE_FILE}#/estimators`);
  expect(await valueOf(driver, 'simulated-mean')).toBeCloseTo(0.8, 1);
  await click(driver, 'header button', 'Share');
  await placeOf(driver, 'dialog[open] input');
  expect(await driver.evaluate(unfinished)).toEqual([]);
});

test('a handout’s figure is as tall as its place, however wide the window', async ({ driver, site }) => {
  test.skip(!driver.print, 'WebKit’s driver cannot print.');
  await open(driver, `${site}#/beta`);
  // One pixel a millimeter. Firefox prints the text as outlines, so there are only pixels to measure.
  const [width, height] = [210, 297];
  const options = `-singlefile -scale-to-x ${width} -scale-to-y ${height} -`.split(' ');
  const pixels = execFileSync('pdftoppm', options, { input: await driver.print() }).subarray(
    -3 * width * height,
  );
  const rows = Array.from({ length: height }, (_, y) => pixels.subarray(3 * width * y, 3 * width * (y + 1)));
  const blueRows = rows.map((row) => Number(row.some((red, at) => at % 3 === 0 && row[at + 2] > red + 20)));
  const posteriorHeight = Math.max(
    ...blueRows
      .join('')
      .split('0')
      .map((run) => run.length),
  );
  expect(posteriorHeight).toBeGreaterThan(52);
});
