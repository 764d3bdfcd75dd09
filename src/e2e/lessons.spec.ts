import { createHash } from 'node:crypto';
import { BUILT_IN } from '../features/lessons/builtIn/list';
import {
  button,
  dragBy,
  expect,
  expectAccessible,
  open,
  readout,
  settled,
  slider,
  test,
  typeset,
  valueOf,
  visit,
} from './fixtures';
import { inFreshProfile, jsonFile, openSavedFile, savedFile, sharedLink } from './sharing';

const caption = (page) => page.locator('.lesson-caption');
const place = (page) => page.locator('.lesson-place');
const draftScenes = (page) => page.getByRole('list', { name: 'Scenes' }).getByRole('listitem');
const heads = (page) => page.getByRole('textbox', { name: 'Heads', exact: true });
const expectHeads = (page, count) => expect(heads(page)).toHaveValue(`${count}`);

const isUncovered = (part) =>
  part.evaluate((element) => {
    const { left, top, width } = element.getBoundingClientRect();
    return element.parentElement.contains(document.elementFromPoint(left + width / 2, top + 8));
  });

function lessonLink(scenes) {
  const keys = scenes.flatMap((scene, index) =>
    Object.entries(scene).map(([key, text]) => [`${key}-${index + 1}`, text]),
  );
  return `#/lesson?${new URLSearchParams([['title', 'Coins'], ...keys])}`;
}

const counting = (count) =>
  Array.from({ length: count }, (_, index) => ({
    link: `beta?heads=${index + 1}`,
    caption: `Count ${index + 1}`,
  }));
const lessonFile = (scenes, version = 1) =>
  jsonFile({ format: 'likelihood-lab', version, lesson: { title: 'Theirs', scenes } });

async function addScene(page, link, text) {
  await open(page, link);
  await button(page, 'Lessons').click();
  await button(page, 'Add this screen').click();
  await page.keyboard.type(text);
}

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

test('playing with a scene survives a reload, never alters it, and R restores it', async ({ page }) => {
  await open(page, `${lessonLink(counting(3))}&scene=2&present=1`);
  await dragBy(page, slider(page, 'heads'), 30);
  const played = await heads(page).inputValue();
  expect(played).not.toBe('2');
  await page.reload();
  await settled(page);
  await expect(page.locator('html.presenting .lesson-bar')).toContainText('2 of 3');
  await expect(page).toHaveURL(/screen=/);
  await expectHeads(page, played);
  await page.keyboard.press('r');
  await expectHeads(page, 2);
  await expect(page).not.toHaveURL(/screen=/);
  await heads(page).fill('77');
  await page.keyboard.press('PageDown');
  await expectHeads(page, 3);
  await page.keyboard.press('PageUp');
  await expectHeads(page, 2);
});

test('Back and Forward move between scenes, and out of the lesson', async ({ page }) => {
  await open(page, '#/beta?heads=9');
  await open(page, lessonLink(counting(3)));
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/scene=2/);
  await page.goBack();
  await expect(caption(page)).toHaveText('Count 1');
  await page.goBack();
  await expect(caption(page)).toHaveCount(0);
  await expectHeads(page, 9);
  await page.goForward();
  await page.goForward();
  await expect(caption(page)).toHaveText('Count 2');
  await button(page, 'End lesson').click();
  await expect(page).toHaveURL(/#\/beta\?.*heads=2/);
});

test('racing through 100 scenes adds a history entry at most every 400 ms', async ({ page }) => {
  await open(page, lessonLink(counting(100)));
  const clock = () => page.evaluate(() => [history.length, performance.now()]);
  const [entries, start] = await clock();
  for (let press = 0; press < 105; press++) await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/z=.*&scene=100$/);
  const [entriesAfter, end] = await clock();
  expect(entriesAfter - entries).toBeLessThanOrEqual(1 + (end - start) / 400);
  await expectHeads(page, 100);
});

test('a lesson too long for a link survives a reload, and is offered as a file', async ({
  page,
  browser,
}) => {
  const noise = (seed) => createHash('shake256', { outputLength: 750 }).update(seed).digest('base64');
  await open(page, '#/beta');
  await openSavedFile(
    page,
    lessonFile(counting(100).map((scene) => ({ ...scene, caption: noise(scene.link) }))),
  );
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/stored=1&scene=2/);
  await page.reload();
  await expect(caption(page)).toHaveText(noise('beta?heads=2'));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
  await inFreshProfile(browser, page.url(), (other) =>
    expect(other.getByRole('alert')).toContainText('file'),
  );
});

test('the part after Reveal stays hidden on a visit to another panel', async ({ page }) => {
  await open(page, lessonLink([{ link: 'beta?ask=map', caption: 'Guess.', revealed: 'Two thirds.' }]));
  await visit(page, 'Diagnostic test');
  await expect(slider(page, 'prevalence')).toBeVisible();
  await expect(caption(page)).toHaveText('Guess.');
});

test('when presenting with no lesson, Page Down reveals', async ({ page }) => {
  await open(page, '#/beta?alpha=1&beta=1&heads=3&tails=0&ask=next-heads&present=1');
  await page.keyboard.press('PageDown');
  await expect(readout(page, 'next-heads')).toHaveAttribute('data-value', '0.8');
});

test('markup in a caption shows as text, and its math can neither link nor run away', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)> <b>bold</b>';
  const doubling = '$\\def\\a#1{\\a{#1#1#1#1}}\\a x$';
  const math = `$\\href{https://example.edu}{x}$ $\\htmlData{quantity=mle}{x}$ $\\rule{900em}{900em}$ $\\frac{1$ ${doubling} $${'x^{'.repeat(150)}x${'}'.repeat(150)}$`;
  await open(
    page,
    lessonLink([{ link: 'beta', caption: `${markup} ${math}` }]).replace('Coins', '<i>Coins</i>'),
  );
  await typeset(page);
  await expect(caption(page)).toContainText(markup);
  await expect(caption(page)).toContainText(`$\\frac{1$ ${doubling}`);
  await expect(place(page)).toContainText('<i>Coins</i>');
  await expect(caption(page).locator('img, b, a, [href], [data-quantity]')).toHaveCount(0);
  await expect(caption(page)).toContainText('x^{'.repeat(150));
  expect((await caption(page).locator('.katex').last().boundingBox()).height).toBeLessThan(150);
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

test('the next scene comes into view, and on a phone Next holds still', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, lessonLink([...counting(2), { link: 'beta', caption: 'A long caption. '.repeat(12) }]));
  await page.locator('.working').scrollIntoViewIfNeeded();
  await page.keyboard.press('PageDown');
  await expect(page.locator('h1')).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 0));
  const before = await button(page, 'Next').boundingBox();
  await button(page, 'Next').click();
  await expect(caption(page)).toContainText('A long caption');
  expect((await button(page, 'Next').boundingBox()).y).toBe(before.y);
});

test('on a small phone, the caption, Next and the answer stay in view beside a control', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, lessonLink([{ link: 'beta', caption: 'Drag the tails. '.repeat(14) }, { link: 'test' }]));
  await slider(page, 'tails').evaluate((control) => control.scrollIntoView({ block: 'end' }));
  for (const part of [
    caption(page),
    button(page, 'Next'),
    page.locator('.headline'),
    slider(page, 'tails'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await isUncovered(part)).toBe(true);
  }
});

test('Reset in a lesson restores the scene, and keeps its question open', async ({ page }) => {
  await open(page, lessonLink([{ link: 'beta?heads=3&ask=map', caption: 'Guess.', revealed: 'So.' }]));
  await heads(page).fill('9');
  await button(page, 'Reset').click();
  await expectHeads(page, 3);
  await expect(page.getByLabel('Your answer')).toBeVisible();
  await expect(readout(page, 'map')).toHaveAttribute('data-value', '');
  await expect(caption(page)).toHaveText('Guess.');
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

test('a chapter’s lesson ends by leading to the next, and to practice', async ({ page }) => {
  await open(page, '#/lesson?name=probability&scene=summary');
  await page.getByRole('link', { name: 'Next chapter' }).click();
  await expect(place(page)).toContainText(/Likelihood.*Scene 1 of/);
  await page.goBack();
  await button(page, 'Practice this chapter').click();
  await expect(page.getByLabel('Your answer')).toBeVisible();
  await expect(place(page)).toHaveCount(0);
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

test('a damaged or newer file gets a message and changes nothing', async ({ page }) => {
  await open(page, lessonLink(counting(2)));
  for (const [file, message] of [
    [lessonFile(counting(3), 2), 'newer format'],
    [lessonFile([{ link: 'test' }, { link: 'beta?heads=many' }]), 'Scene 2'],
    [{ ...lessonFile([]), buffer: Buffer.from('{"format": "likel') }, 'cut short'],
  ]) {
    await openSavedFile(page, file);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
    await expect(place(page)).toContainText(/Coins.*1 of 2/);
    await expectHeads(page, 1);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`the bar and the editor have no axe violation in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, lessonLink([{ link: 'beta?ask=map', caption: 'A bias $\\mu$' }, { link: 'test' }]));
    await typeset(page);
    await expectAccessible(page);
    await button(page, 'Lessons').click();
    await button(page, 'Copy in the open lesson').click();
    await expectAccessible(page);
  });
}

for (const { name, title, scenes } of BUILT_IN) {
  test(`the built-in lesson “${name}” is two clicks away, and a clicker runs it to the end`, async ({
    page,
  }) => {
    await open(page, '');
    await button(page, 'Lessons').click();
    await page.locator('.built-in').getByText(title, { exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`#/lesson\\?name=${name}$`));
    await page.setViewportSize({ width: 1024, height: 768 });
    await open(page, `#/lesson?name=${name}&present=1`);
    for (const [index, { link, revealed }] of scenes.entries()) {
      await expect(place(page)).toContainText(`${index + 1} of ${scenes.length}`);
      await expect(page.locator('.ask')).toHaveCount(revealed ? 1 : 0);
      if (revealed) await page.keyboard.press('PageDown');
      const words = link ? caption(page) : page.locator('.text-scene');
      await expect(link ? page.locator('.headline') : words).toBeVisible();
      await typeset(page);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(words, 'all its math is typeset').not.toContainText('$');
      expect(
        await words.evaluate((box) => box.scrollHeight - box.clientHeight),
        `scene ${index + 1} fits`,
      ).toBe(0);
      await page.keyboard.press('PageDown');
    }
  });
}
