import { createHash } from 'node:crypto';
import { button, dragBy, expect, open, readout, settled, slider, test, typeset, visit } from './fixtures';
import { inFreshProfile, openSavedFile } from './sharing';
import {
  caption,
  place,
  heads,
  expectHeads,
  isUncovered,
  lessonLink,
  counting,
  lessonFile,
} from './lessonParts';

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
