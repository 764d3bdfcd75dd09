import { button, expect, expectAccessible, open, slider, test, visit } from './fixtures';

async function guess(page, text) {
  await page.locator('input[name=guess]').fill(text);
  await page.keyboard.press('Enter');
}

test('a guess that fits both the answer and a slip asks for more digits, and arithmetic settles it', async ({
  page,
}) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=11&tails=9&ask=next-heads');
  await guess(page, '0.55');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'close');
  await expect(page.locator('.headline')).toHaveCount(0);
  await guess(page, '(1+11)/(2+20)');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'right');
});

test('the heading and the large number are those that were asked for, and Reset gives nothing away', async ({
  page,
}) => {
  await open(page, '#/beta?ask=map');
  await expect(page.locator('h1')).toHaveText('What is the most probable bias (MAP)?');
  await button(page, 'Reset').click();
  await expect(page.locator('.headline')).toHaveCount(0);
  await guess(page, '2/3');
  await expect(page.locator('.headline')).toHaveText('0.667');
  await expect(page.locator('.outcome')).toContainText('2/3 ≈ 0.6667');
});

test('a question with no answer takes no guess', async ({ page }) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=0&tails=0&ask=map');
  await expect(page.locator('.ask')).toContainText('undefined (flat: no peak)');
  await expect(page.locator('input[name=guess]')).toHaveCount(0);
});

test('Code gives the screen as a program in each language', async ({ page }) => {
  await open(page, '#/beta?heads=251527');
  await button(page, 'Code').click();
  await expect(page.locator('[data-code=python]')).toContainText('heads, tails = 251527, 3');
  await button(page, 'R').click();
  await expect(page.locator('[data-code=r]')).toBeVisible();
  await expect(page.locator('[data-code=r]')).toContainText('heads <- 251527');
});

test('a miss gets a hint and a second try, then the solution and the next problem', async ({ page }) => {
  await open(page, '#/beta?ask=next-heads');
  await guess(page, '7/10');
  await expect(page.locator('[data-verdict=slip]')).toContainText(/prior was forgotten.*Hint/);
  await page.keyboard.press('Enter');
  await expect(page.locator('.headline')).toHaveCount(0);
  await guess(page, '0.2');
  await expect(page.locator('.outcome [data-verdict=wrong]')).toBeVisible();
  await expect(page.locator('.solution')).toContainText('0.643');
  await expectAccessible(page);
  await button(page, 'Next problem').click();
  await expect(page.locator('input[name=guess]')).toBeFocused();
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
});

test('an attempt lasts through a reload and a visit to another panel, until it is revealed', async ({
  page,
}) => {
  await open(page, '#/beta?ask=next-heads');
  const box = page.locator('input[name=guess]');
  await guess(page, '7/10');
  await expect(page.locator('[data-verdict=slip]')).toBeVisible();
  await box.fill('0.2');
  await page.reload();
  await expect(box).toHaveValue('0.2');
  await visit(page, 'Gamma');
  await page.goBack();
  await expect(page.locator('[data-verdict=slip]')).toBeVisible();
  await box.press('Enter');
  await expect(page.locator('.outcome [data-verdict=wrong]')).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue('');
});

test('a sheet is made, gives each student numbers that last, and has a key for them', async ({
  page,
  context,
}) => {
  await open(page, '#/sheet');
  await page.getByLabel('Title').fill('Week <3>');
  await page.locator('select[name="test/marginal-y1"]').selectOption('2');
  await expectAccessible(page);
  const link = await page.getByLabel('Link for students').inputValue();
  const student = await context.newPage();
  await student.goto(link);
  await expect(student).toHaveURL(/version=\d{6}/);
  await expect(student.locator('h1')).toHaveText('Week <3>');
  const prompts = await student.locator('.prompt').allTextContents();
  expect(prompts).toHaveLength(2);

  await button(page, 'Open the key').click();
  await page.getByRole('textbox', { name: 'Version' }).fill(/version=(\d+)/.exec(student.url())[1]);
  await expect(page.locator('.prompt')).toHaveText(prompts);
  await expect(page.locator('.solution .katex').first()).toBeVisible();
  await student
    .locator('input[name=guess]')
    .first()
    .fill(await page.locator('li b').first().textContent());
  await student.reload();
  await student.locator('input[name=guess]').first().press('Enter');
  await expect(student.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'right');
  await button(page, 'Edit the sheet').click();
  await expect(page.getByLabel('Link for students')).toHaveValue(link);
});

test('a question that nobody has worded lists its inputs, even where their controls are hidden', async ({
  page,
}) => {
  await open(page, '#/covariance?cov=4,1.2,1.2,1&ask=eigenvalue-2');
  await page.getByText('The inputs', { exact: true }).click();
  await expect(page.locator('.ask .inputs')).toContainText('4, 1.2, 1.2, 1');
});

test('any readout can be asked for in the instructor’s own words', async ({ page }) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=0&tails=0');
  await button(page, 'Share').click();
  await page.getByLabel('Ask first').selectOption('sd');
  await page.getByLabel('The question in your own words').fill('How <b>wide</b> is it?');
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('.prompt')).toHaveText('How <b>wide</b> is it?');
  await guess(page, 'sqrt(1/12)');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'right');
});

test('a guess is judged, and a known slip is named and marked', async ({ page }) => {
  for (const [guess, verdict] of [
    ['9/14', 'Right'],
    ['64', 'Right'],
    ['0,64', 'Right'],
    ['70%', 'prior was forgotten'],
  ]) {
    await page.goto('/blank');
    await open(page, '#/beta?ask=next-heads');
    expect(await page.locator('body').innerHTML()).not.toMatch(/0\.64|64\.3/);
    await page.getByRole('textbox', { name: 'Your answer' }).fill(guess);
    await button(page, 'Reveal').click();
    await expect(page.locator('.outcome')).toContainText(verdict);
  }
  await expect(page.locator('.main-figure text[data-tone=mistake]')).toHaveText('Prior forgotten');
});

test('Undo keeps a typed guess, and a revealed answer', async ({ page }) => {
  await open(page, '#/beta?ask=next-heads');
  await page.getByLabel('Your answer').fill('0.7');
  await slider(page, 'heads').press('ArrowRight');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Your answer')).toHaveValue('0.7');
  await button(page, 'Reveal').click();
  await button(page, 'Redo').click();
  await expect(page.locator('.headline')).toHaveText('0.667');
});
