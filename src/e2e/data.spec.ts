import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, open, readout, settled, test, valueOf, visit } from './fixtures';

const SURVEY =
  'id,height,weight,pet,late\n1,170,60,cat,no\n2,160,70,Dog,yes\n3,18o,65,dog,no\n4,180,85,cat,no\n';
const repeated = (header, block, times) => `${header}\n${block.repeat(times)}`;
/** Too many numbers for a link. Their mean is 2.5. */
const LARGE = repeated('x', '1.5\n3.5\n', 30_000);

const alerts = (page) => page.getByRole('alert');
const note = (page) => page.locator('.data-note');

function startChoosing(page, text, name = 'table.csv') {
  return page
    .locator('main input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function choose(page, text, name) {
  await startChoosing(page, text, name);
  await settled(page);
}

async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

async function downloaded(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('data: a file is one undo step, says what it left out, and its column can be changed', async ({
  page,
}) => {
  await open(page, '#/gaussian?x=1,2,6');
  await choose(page, SURVEY);
  expect(await valueOf(page, 'mean')).toBe(170);
  await expect(note(page)).toHaveText(
    'Took 3 values from “height”. 3 rows taken, 1 left out. Left out line 4: not a number (“18o”).',
  );
  await expect(alerts(page)).toHaveCount(0);
  await page.locator('select[name=column]').selectOption({ label: 'weight' });
  await settled(page);
  expect(await valueOf(page, 'mean')).toBe(70);
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect(await valueOf(page, 'mean')).toBe(3);
  await expect(note(page)).toBeEmpty();
});

test('data: a question changes nothing until it is answered, and a refused file loses nothing', async ({
  page,
}) => {
  await open(page, '#/gaussian?x=1,2,6');
  await choose(page, '172,5\n168,5\n');
  expect(await valueOf(page, 'mean')).toBe(3);
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(button(page, /^One value/)).toBeFocused();
  await press(page, /^One value/);
  expect(await valueOf(page, 'mean')).toBe(170.5);
  await choose(page, SURVEY);
  await choose(page, 'name\nAda\nLi');
  await expect(alerts(page)).toContainText('no column of numbers');
  await page.locator('select[name=column]').selectOption({ label: 'weight' });
  await settled(page);
  expect(await valueOf(page, 'mean')).toBe(70);
  await expect(alerts(page)).toHaveCount(0);
});

test('data: a refusal leads to the table, where a column can be picked', async ({ page }) => {
  await open(page, '#/gaussian?x=1,2,6');
  await choose(page, 'id,name\n10,Ada\n30,Li');
  await press(page, 'Show the table');
  await expect(alerts(page)).toContainText('You can pick the columns');
  await expect(button(page, 'Show the table')).toHaveCount(0);
  await page.getByRole('dialog').getByLabel('Column', { exact: true }).selectOption({ label: 'id' });
  await settled(page);
  expect(await valueOf(page, 'mean')).toBe(20);
});

test('data: typing, pasting, dropping and the dialog’s file button all work', async ({ page }) => {
  await open(page, '#/beta');
  await press(page, 'Your data…');
  await page.getByLabel(/^Type or paste/).fill('H T H H');
  await press(page, 'Use these values');
  expect(await valueOf(page, 'mle')).toBe(0.75);
  await expect(button(page, 'Your data…')).toBeFocused();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'id\tlate\n1\tno\n2\tyes');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await settled(page);
  expect(await valueOf(page, 'mle')).toBe(0.5);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['0\n0\n0\n0\n1'], 'flips.txt'));
    document.querySelector('header').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await settled(page);
  expect(await valueOf(page, 'mle')).toBe(0.2);

  await press(page, 'Your data…');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file…').click(),
  ]);
  await chooser.setFiles({ name: 'survey.csv', mimeType: 'text/csv', buffer: Buffer.from(SURVEY) });
  await settled(page);
  expect(await valueOf(page, 'mle')).toBe(0.25);
});

test('data: one table serves other panels, and downloads with its formulas inert', async ({ page }) => {
  await open(page, '#/gaussian');
  await choose(page, SURVEY.replaceAll('cat', '=1+1'));
  await visit(page, 'Dirichlet');
  await press(page, 'Your data…');
  await expect(page.getByRole('cell', { name: '18o' })).toBeVisible();
  expect(await downloaded(page, button(page, 'Download CSV'))).toBe(
    `\uFEFF${SURVEY.replaceAll('cat', "'=1+1")}`,
  );
  await press(page, 'Use it on this panel');
  expect(await valueOf(page, 'mle-2')).toBe(0.5);
  await expect(note(page)).toContainText('“Dog” = “dog”');

  await visit(page, 'Mixtures');
  await press(page, 'Your data…');
  await press(page, 'Use it on this panel');
  expect(await valueOf(page, 'n')).toBe(3);
  await press(page, 'Your data…');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'height' }).click();
  await expect(readout(page, 'n')).toHaveAttribute('data-value', '4');
  await page.getByText('The numbers that this panel uses now').click();
  expect(await downloaded(page, button(page, 'Download CSV').last())).toBe('\uFEFFweight\n60\n70\n65\n85\n');
});

test('data: built-in sets come with their credit, and travel by name', async ({ page }) => {
  await open(page, '#/dirichlet');
  await press(page, 'Your data…');
  await press(page, 'Palmer penguins');
  expect(await valueOf(page, 'mle-1')).toBeCloseTo(152 / 344, 12);
  await expect(page.getByText('Data: Horst')).toBeVisible();
  await visit(page, 'Gaussian fit');
  await press(page, 'Your data…');
  await press(page, 'Old Faithful');
  await page.locator('select[name=column]').selectOption({ label: 'waiting' });
  await expect(page).toHaveURL(/dataset=faithful&columns=waiting/);
  expect(await valueOf(page, 'mean')).toBeCloseTo(19_284 / 272, 10);
});

test('data: large data and its pin survive a reload; elsewhere they are missing until the file is opened', async ({
  page,
  browser,
}) => {
  await open(page, '#/gaussian');
  await choose(page, LARGE);
  await press(page, 'Pin');
  await choose(page, 'y\n7\n9\n14');
  await page.reload();
  await settled(page);
  expect(await valueOf(page, 'mean')).toBe(10);
  await expect(page.getByText(/^Pinned/).first()).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();

  await choose(page, LARGE);
  await page.reload();
  await settled(page);
  expect([await valueOf(page, 'n'), await valueOf(page, 'mean')]).toEqual([60_000, 2.5]);
  await expect(alerts(page)).toHaveCount(0);
  await press(page, 'Share');
  const scenario = await downloaded(page, page.getByRole('dialog').getByRole('button', { name: /file/ }));

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(alerts(elsewhere)).toContainText('data for this link is missing');
  await expect(readout(elsewhere, 'mean')).toHaveCount(0);
  await choose(elsewhere, '4\n8');
  await expect(alerts(elsewhere)).toContainText('pin is not drawn');
  await expect(elsewhere.getByText(/^Pinned/)).toHaveCount(0);
  await choose(elsewhere, scenario, 'saved.lab.json');
  await expect(readout(elsewhere, 'n')).toHaveAttribute('data-value', '60000');
  await elsewhere.close();
});

test('data: a browser that refuses to store says so, and the data still works', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await open(page, '#/gaussian');
  await choose(page, SURVEY);
  await expect(alerts(page)).toHaveCount(0);
  await choose(page, LARGE);
  await expect(alerts(page)).toContainText('refused to store');
  expect(await valueOf(page, 'mean')).toBe(2.5);
});

test('data: Cancel ends a reading, and the data stays', async ({ page }) => {
  await open(page, '#/gaussian?x=1,2,6');
  // A reader that never answers stands in for a long file.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await startChoosing(page, SURVEY);
  await expect(page.locator('main [aria-busy=true] progress')).toBeVisible();
  await press(page, 'Cancel');
  expect(await valueOf(page, 'mean')).toBe(3);
  await expect(alerts(page)).toHaveCount(0);
});

test('data: rows and separators are put right in the dialog, by keyboard too, and Undo keeps the menu', async ({
  page,
}) => {
  await open(page, '#/gaussian');
  await choose(page, 'Survey\nx;y\n1.5;7\n2.5;8\n8;12\n');
  await press(page, 'Your data…');
  await page.getByRole('cell', { name: '2.5' }).click();
  await page.getByRole('radio', { name: '4' }).press('ArrowDown');
  await press(page, 'Leave it out');
  expect(await valueOf(page, 'mean')).toBe(2);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(readout(page, 'mean')).toHaveAttribute('data-value', '4');
  await press(page, 'Leave it out');
  await expect(page.getByRole('row', { name: '5 left out 8 12' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('cell', { name: '1.5' }).click();
  await press(page, 'Make it the header');
  expect(await valueOf(page, 'mean')).toBe(2.5);
  await page.getByLabel('Separator').selectOption({ label: 'Tab' });
  await expect(alerts(page)).toContainText('no column of numbers');
  await press(page, 'Dismiss');
  await choose(page, 'name\nAda\nLi', 'names.csv');
  await expect(page.getByRole('heading', { name: 'From “table.csv”' })).toBeVisible();
  await press(page, 'Close');
  await press(page, 'Undo');
  await expect(page.locator('select[name=column]')).toHaveValue('x');
});

test('data: a dropped folder is called one', async ({ page }, { project }) => {
  await open(page, '#/gaussian?x=1,2,6');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [project.testDir], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await session.detach();
  await expect(alerts(page)).toContainText('That is a folder');
  expect(await valueOf(page, 'mean')).toBe(3);
});

test('data: the dialog opens on the column in use, however far along', async ({ page }) => {
  await open(page, '#/gaussian');
  const words = (word) => Array.from({ length: 38 }, (_, column) => word + column).join();
  await choose(page, `${words('question')},height\n${words('a')},1.5\n${words('b')},2.5\n`);
  await press(page, 'Your data…');
  await expect(page.getByRole('cell', { name: '2.5' })).toBeInViewport();
});

test('data: a panel that takes none offers the panels that suit', async ({ page }) => {
  await open(page, '#/test');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'late\nno\nyes\nno\nno');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(alerts(page)).toHaveText(/Which panel.*\?$/);
  const offers = page.locator('.data-status');
  await expect(offers.getByRole('button', { name: 'Gaussian fit' })).toHaveCount(0);
  await offers.getByRole('button', { name: 'Beta', exact: true }).click();
  await expect(readout(page, 'mle')).toHaveAttribute('data-value', '0.25');
});

const BLOCK = '1.5,2,a,H\n2.5,1,b,T\n2,4,a,H\n11.5,12,c,H\n12.5,11,a,H\n12,14.5,b,T\n1,1.5,a,H\n13,13,a,H\n';
for (const [link, quantity, expected] of [
  ['#/dirichlet', 'mle-1', 5 / 8],
  ['#/mixture?k=2', 'mean-2-1', 49 / 4],
]) {
  test(`data: a million rows on ${link}`, async ({ page }) => {
    test.slow();
    await open(page, link);
    await choose(page, repeated('u,v,kind,flip', BLOCK, 125_000));
    await expect(note(page)).toContainText('Took 1,000,000');
    expect(await valueOf(page, quantity)).toBeCloseTo(expected, 7);
    await expect(alerts(page)).toHaveCount(0);
    await press(page, 'Your data…');
    await page.getByLabel('Page of the table').first().press('End');
    await expect(page.getByRole('rowheader', { name: '1000001' })).toHaveCount(1);
  });
}
