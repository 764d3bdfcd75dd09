import { button, expect, open, test, valueOf } from './fixtures';

const cell = (page, name) => page.getByRole('textbox', { name, exact: true });

function paste(box, text) {
  return box.evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test.describe('#/bayes-table:', () => {
  test('the sheet takes a spreadsheet’s keys, and a mistake leaves no trace', async ({ page }) => {
    await open(page, '#/bayes-table');
    await cell(page, 'Prior weight of Bowl 1').click();
    for (const [text, key] of [
      ['3', 'Tab'],
      ['1/3', 'ArrowRight'],
      ['2/3', 'Enter'],
    ]) {
      await page.keyboard.type(text);
      await page.keyboard.press(key);
    }
    await expect(cell(page, 'Chocolate given Bowl 2')).toBeFocused();
    await expect(cell(page, 'Vanilla given Bowl 1')).toHaveValue('1/3');
    await expect(page.locator('.headline')).toHaveText('66.7%');
    await page.keyboard.type('5x');
    await expect(page.getByRole('alert')).toContainText('Chocolate given Bowl 2 is still 20');
    await page.keyboard.press('Escape');
    await expect(page.locator('.headline')).toHaveText('66.7%');
    await page.keyboard.press('Control+z');
    await expect(cell(page, 'Chocolate given Bowl 1')).toHaveValue('10');
  });

  test('a pasted block is one undo step, in the enlarged sheet too', async ({ page }) => {
    await open(page, '#/bayes-table');
    await button(page, 'Enlarge').click();
    await paste(cell(page, 'Name of the clue'), '\tH\tT\nFair\t1\t1\nBent\t3\t1\nTrick\t1\t0\n');
    await expect(cell(page, 'H given Bent')).toHaveValue('3');
    await page.keyboard.press('Control+z');
    await expect(cell(page, 'Vanilla given Bowl 2')).toHaveValue('20');
  });

  test('a click on a tile observes its outcome', async ({ page }) => {
    await open(page, '#/bayes-table');
    const mosaic = page.locator('.main-figure .click-area');
    await mosaic.click({ position: { x: 10, y: (await mosaic.boundingBox()).height - 5 } });
    expect(await valueOf(page, 'posterior-1')).toBeCloseTo(3 / 7, 12);
  });

  test('clicks on one place observe one outcome, though the tiles move', async ({ page }) => {
    await open(page, '#/bayes-table');
    const mosaic = page.locator('.main-figure .click-area');
    const { width, height } = await mosaic.boundingBox();
    // Chocolate of Bowl 2, where Vanilla of Bowl 1 arrives after one click.
    await mosaic.click({ position: { x: 0.55 * width, y: 0.6 * height }, clickCount: 2, delay: 50 });
    await expect(page).toHaveURL(/seen=1,2,2/);
  });

  test('two columns of a file fill the joint table, and a column is conditioned on', async ({ page }) => {
    await open(page, '#/bayes-table');
    const buffer = Buffer.from('pet,home,n\ncat,flat,6\ncat,house,2\ndog,flat,3\ndog,house,9\n');
    await page.locator('input[type=file]').setInputFiles({ name: 'pets.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('button', { name: /^Yes: “n”/ }).click();
    await page.locator('.main-figure').getByRole('button', { name: 'house' }).click();
    await expect(page.locator('.headline')).toHaveText('81.8%');
  });
});
