import {
  button,
  expect,
  expectAccessibleInBothThemes,
  open,
  readout,
  slider,
  test,
  typeset,
  valueOf,
} from './fixtures';
import { inFreshProfile, openSavedFile, savedFile, sharedLink } from './sharing';
import {
  caption,
  place,
  draftScenes,
  expectHeads,
  lessonLink,
  counting,
  lessonFile,
  addScene,
} from './lessonParts';

test('a lesson is built, then reopened from its link and its file, and stepped by keyboard', async ({
  page,
  browser,
  site,
}) => {
  await addScene(page, '#/test?prevalence=0.01', 'A rare disease');
  await page.getByLabel('Ask first').selectOption('infected-after-results');
  await page.getByLabel('After Reveal').fill('Most positives are false.');
  await page.keyboard.press('Escape');
  await addScene(page, '#/beta?alpha=1&beta=1&heads=3&tails=0', 'A coin with bias $\\mu$');
  await button(page, 'Move up').click();
  await button(page, 'Add this screen').click();
  await button(page, 'Delete').click();
  await page.getByLabel('Title').fill('Week 1');
  await expect(draftScenes(page)).toHaveText([/1\. Beta A coin/, /2\. Diagnostic test A rare/]);
  const file = await savedFile(page);
  await button(page, 'Share…').click();
  const link = await sharedLink(page);

  const stepThrough = async (student) => {
    await expect(place(student)).toContainText(/Week 1.*1 of 2/);
    await expect(caption(student).locator('.katex')).toBeVisible();
    expect(await valueOf(student, 'next-heads')).toBeCloseTo(4 / 5, 12);
    await slider(student, 'heads').focus();
    await student.keyboard.press('PageDown');
    await expect(caption(student)).toHaveText('A rare disease');
    await expect(readout(student, 'infected-after-results')).toHaveAttribute('data-value', '');
    await student.getByLabel('Your answer').fill('87.5%');
    await student.keyboard.press('PageDown');
    await expect(caption(student)).toHaveText('A rare disease Most positives are false.');
    await expect(student.locator('.outcome')).toContainText('87.5%');
    expect(await valueOf(student, 'infected-after-results')).toBeCloseTo(35 / 134, 12);
    await student.keyboard.press('PageUp');
    await expectHeads(student, 3);
  };
  await inFreshProfile(browser, link, stepThrough);
  await inFreshProfile(browser, site, async (student) => {
    await openSavedFile(student, file);
    await stepThrough(student);
  });
});

test('the draft survives a reload, a second tab, and opening another lesson', async ({ page, context }) => {
  await addScene(page, '#/beta', 'First');
  const other = await context.newPage();
  await addScene(other, '#/test', 'Second');
  await expect(draftScenes(page)).toHaveCount(2);
  await page.getByLabel('Title').fill('Mine');
  await other.close();
  await page.keyboard.press('Escape');
  await openSavedFile(page, lessonFile(counting(3)));
  await expect(place(page)).toContainText('Theirs');
  await page.reload();
  await button(page, 'Lessons').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Mine');
  await expect(draftScenes(page)).toHaveText([/First/, /Second/]);
  await button(page, 'Copy in the open lesson').click();
  await button(page, 'Start over').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(draftScenes(page)).toHaveText([/First/, /Second/, /Count 1/, /Count 2/, /Count 3/]);
});

test('a scene that is taken again keeps its question, on the same panel only', async ({ page }) => {
  await addScene(page, '#/beta?heads=3', 'Guess');
  await page.getByLabel('Ask first').selectOption('next-heads');
  for (const [link, ask] of [
    ['#/beta?heads=4', 'next-heads'],
    ['#/test', ''],
  ]) {
    await page.keyboard.press('Escape');
    await open(page, link);
    await button(page, 'Lessons').click();
    await button(page, 'Use this screen').click();
    await expect(page.getByRole('dialog')).toContainText('now has this screen');
    await expect(page.getByLabel('Ask first')).toHaveValue(ask);
  }
});

test('Start over can still be undone after another scene and a reload', async ({ page }) => {
  await addScene(page, '#/beta', 'Mine');
  await button(page, 'Start over').click();
  await button(page, 'Add this screen').click();
  await page.reload();
  await button(page, 'Lessons').click();
  await button(page.getByRole('dialog'), 'Undo').click({ clickCount: 2 });
  await expect(draftScenes(page)).toHaveText([/Mine/]);
});

test('a scene added in another tab leaves the editor on its own scene', async ({ page, context }) => {
  await addScene(page, '#/beta', 'Mine');
  await page.reload();
  await button(page, 'Lessons').click();
  await expect(draftScenes(page)).toHaveCount(1);
  await addScene(await context.newPage(), '#/test', 'Other');
  await expect(draftScenes(page)).toHaveCount(2);
  await expect(page.getByLabel('Caption')).toHaveValue('Mine');
});

test('a fit to stored data is offered no question about a mixture built by hand', async ({ page }) => {
  await addScene(page, '#/mixture?stored=0123456789abcdef', 'Large');
  await expect(page.getByLabel('Ask first').locator('> option')).toHaveText([/Nothing/, /free parameters/]);
});

test('a scene of text and a step of the working travel in the draft, a link and a file', async ({
  page,
  browser,
  site,
}) => {
  await open(page, '#/beta');
  await button(page, 'Bring up step 2').click();
  await button(page, 'Lessons').click();
  await button(page, 'Add text').click();
  await page.keyboard.insertText('# Coins\n\n$\\mu = m/N$');
  await button(page, 'Add this screen').click();
  await page.reload();
  await button(page, 'Lessons').click();
  const file = await savedFile(page);
  await button(page, 'Share…').click();
  const link = await sharedLink(page);

  const stepThrough = async (student) => {
    await expect(student.locator('h1')).toHaveText('Coins');
    await expect(student.locator('main .katex')).toHaveCount(1);
    await student.keyboard.press('PageDown');
    await expect(student.locator('.step-up h3')).toHaveText('Write the likelihood');
  };
  await inFreshProfile(browser, `${link}&embed=1`, stepThrough);
  await inFreshProfile(browser, site, async (student) => {
    await openSavedFile(student, file);
    await stepThrough(student);
  });
});

test('where storage is denied, a lesson can still be made and played, and the user is told', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await addScene(page, '#/beta', 'Unsaved');
  await expect(page.getByRole('alert')).toContainText('a reload will lose it');
  await button(page, 'Play 1 scene').click();
  await page.reload();
  await expect(caption(page)).toHaveText('Unsaved');
});

test('the bar and the editor have no axe violation in either theme', async ({ page }) => {
  await open(page, lessonLink([{ link: 'beta?ask=map', caption: 'A bias $\\mu$' }, { link: 'test' }]));
  await typeset(page);
  await expectAccessibleInBothThemes(page);
  await button(page, 'Lessons').click();
  await button(page, 'Copy in the open lesson').click();
  await expectAccessibleInBothThemes(page);
});

test('the page asks for its storage to be kept once it holds a scene, and not before', async ({ page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => {
      window.requests++;
      return false;
    };
  });
  const requests = () => page.evaluate(() => window.requests);
  await open(page, '#/beta');
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').waitFor();
  expect(await requests()).toBe(0);
  await button(page, 'Add this screen').click();
  expect(await requests()).toBe(1);
  await button(page, 'Add text').click();
  await expect(draftScenes(page)).toHaveCount(2);
  expect(await requests()).toBe(1);
});
