import { pick, seededRandom } from '../math/random/random';
import { button, expect, open, settled, test } from './fixtures';
import { PANELS } from './panelList';

const STEPS = 16 * Number(process.env.FUZZ ?? 1);
const COMPARE_EVERY = 8;
const MEANT = ['0', '1', '2', '0.5', '-3', '1e-100', '1e100', '0,001', '1/3', 'sqrt(4)', '99.9999'];
const FUMBLED = ['2', '15', '0.', '1/', '-', '1 in'];

/** The first entry is the blank page on which a test starts. */
const canGoBack = () => navigation.currentEntry.index > 1;

/** All that the screen says of the scenario. */
const screenOf = (page) =>
  page.locator('main').evaluate((main) => {
    const all = (selector, read) => [...main.querySelectorAll(selector)].map(read);
    return {
      words: all('h1, .answer-text, .pinned, .prompt', (element) => element.textContent),
      readouts: all('[data-quantity]', ({ dataset }) => `${dataset.quantity} ${dataset.value}`),
      sliders: all(
        '.controls input[type=range]',
        (input) => `${input.name} ${input.getAttribute('aria-valuetext')}`,
      ),
    };
  });

/** The address lags the screen by a moment, so it is read again until the two agree. */
async function expectOwnLink(page, story) {
  await expect(async () => {
    const fresh = await page.context().newPage();
    try {
      await fresh.goto(page.url());
      await settled(fresh);
      if (await page.locator('.outcome').count()) await button(fresh, 'Reveal').click({ timeout: 5000 });
      await settled(fresh);
      expect(await screenOf(fresh), story()).toEqual(await screenOf(page));
    } finally {
      await fresh.close();
    }
  }).toPass({ intervals: [100, 500], timeout: 60_000 });
}

/**
 * A seeded random walk of clicks, drags, good and bad typing, undos, Back and reloads.
 * It starts once from each panel.
 */
PANELS.forEach(({ id }, seed) => {
  test(`on a random walk from #/${id}, the screen is always that of its own link`, async ({ page }) => {
    test.setTimeout(120_000 + 3000 * STEPS);
    page.setDefaultTimeout(20_000);
    const random = seededRandom(seed);
    const trail = [];
    const story = () => `${trail.slice(-10).join(' → ')} at ${page.url()}`;
    const on = (selector, act) => async () => {
      await page.locator('.controls details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      const targets = page.locator(`${selector}:visible`);
      const target = await pick(random, await targets.all())?.elementHandle();
      if (!target) return;
      trail.push(
        `${act.name} ${await target.evaluate((element) => element.name || element.ariaLabel || element.textContent)}`,
      );
      await act(target);
    };
    const click = (target) => target.click();
    const drag = async (target) => {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await page.mouse.move(x + width * random(), y + height * random());
      await page.mouse.down();
      await page.mouse.move(x + 600 * (random() - 0.4), y + 400 * (random() - 0.5), { steps: 2 });
      await page.mouse.up();
    };
    const type = async (target) => {
      await target.fill(pick(random, MEANT));
      await target.press('Enter');
    };
    const fumble = async (target) => {
      const state = async () => [
        await screenOf(page),
        await button(page, 'Undo').getAttribute('aria-disabled'),
      ];
      const before = await state();
      await target.press('End');
      await page.keyboard.press('Backspace');
      await page.keyboard.type(pick(random, FUMBLED));
      for (const key of pick(random, [['Escape'], ['ControlOrMeta+a', 'Delete', 'Tab'], ['?', 'Enter']]))
        await page.keyboard.press(key);
      await settled(page);
      expect(await state(), story()).toEqual(before);
    };
    const named = (name, act) => () => (trail.push(name), act());
    const moves = [
      on('main button:not([aria-disabled], .export-button)', click),
      on('main button:not([aria-disabled], .export-button)', click),
      on('main input[type=range]', drag),
      on('main :is(.handle, .drawing)', drag),
      on('main .box > input', type),
      // Any text is a name, so only boxes of numbers refuse it.
      on('main .box > input[inputmode]:not([inputmode=text][maxlength])', fumble),
      named('undo', () => page.keyboard.press('ControlOrMeta+z')),
      named('key', () => page.keyboard.press(pick(random, ['ControlOrMeta+Shift+z', 'ArrowLeft', 'Delete']))),
      named('panel', () =>
        page
          .locator(`nav a[href="#/${pick(random, PANELS).id}"]`)
          .first()
          .dispatchEvent('click'),
      ),
      named('back', async () => (await page.evaluate(canGoBack)) && page.goBack()),
      named('reload', async () => {
        const [before, isRevealed] = [await screenOf(page), await page.locator('.outcome').count()];
        await page.reload();
        await settled(page);
        if (!isRevealed) expect(await screenOf(page), story()).toEqual(before);
      }),
    ];

    // Practice draws its numbers with Math.random, and a walk that fails must fail the same way again.
    await page.addInitScript(() => {
      let state = 1;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    await open(page, `#/${id}`);
    for (let step = 1; step <= STEPS; step++) {
      await pick(random, moves)();
      await settled(page);
      // What a student would put away before going on.
      const putAway = button(page, /^(Close|Dismiss|Pause)$/);
      if (await putAway.count()) {
        for (const name of ['Close', 'Dismiss', 'Pause'])
          if (await button(page, name).first().isVisible()) await button(page, name).first().click();
        await settled(page);
      }
      expect(await page.locator('main').innerText(), story()).not.toMatch(
        /NaN|could not be shown|computation failed/,
      );
      if (step % COMPARE_EVERY === 0) await expectOwnLink(page, story);
    }
  });
});
