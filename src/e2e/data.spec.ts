import { button, expect, expectAccessible, open, readout, settled, test, valueOf } from './fixtures';
import { SURVEY, alerts, note, choose, press } from './dataParts';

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

test('data: a long typed text can be selected and deleted', async ({ page }) => {
  await open(page, '#/gaussian');
  await press(page, 'Your data…');
  const area = page.locator('dialog textarea');
  await area.fill('1.5\n'.repeat(2000));
  await area.press('ControlOrMeta+a');
  await area.press('Delete');
  await expect(area).toHaveValue('');
  await expect(page.getByRole('button', { name: 'Use these values' })).toBeDisabled();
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
