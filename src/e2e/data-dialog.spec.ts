import { button, expect, expectAccessible, open, readout, settled, test, valueOf, visit } from './fixtures';
import { SURVEY, alerts, note, choose, press, downloaded } from './dataParts';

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

test('data: the dialog opens on the column in use, however far along', async ({ page }) => {
  await open(page, '#/gaussian');
  const words = (word) => Array.from({ length: 38 }, (_, column) => word + column).join();
  await choose(page, `${words('question')},height\n${words('a')},1.5\n${words('b')},2.5\n`);
  await press(page, 'Your data…');
  await expect(page.getByRole('cell', { name: '2.5' })).toBeInViewport();
});
