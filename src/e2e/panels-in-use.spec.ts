import { button, dragBy, expect, open, readout, readouts, settled, test } from './fixtures';
import { PANELS } from './panelList';

// How every panel is wired to links, questions, undo and pins.
// Loading the page is the cost, so one visit makes all the checks.

const nudge = (page) => dragBy(page, page.locator('input[type=range]:visible').first(), 37);

async function expectDamagedLinkToLoadWhatIsSound(page, { id, inputs, presets }) {
  const [key] = Object.entries(inputs).find(([, input]) => input.kind === 'quantity');
  const { link } = presets.findLast((preset) => !new URLSearchParams(preset.link).has(key));
  await open(page, `#/${id}?${link}&${key}=oops&colour=red&utm_source=mail`);
  await expect(page.getByRole('alert')).toContainText(new RegExp(`${key}.*oops[^]*colour`));
  await expect(page.getByRole('alert')).not.toContainText('utm');
  const damaged = await readouts(page);
  await open(page, `#/${id}?${link}`);
  expect(await readouts(page)).toEqual(damaged);
}

async function expectQuestionsToWithholdAnswers(page, { questions }) {
  const asked = [];
  while (asked.length < questions.length) {
    await button(page, 'Practice').click();
    await expect(page.locator('input[name=guess]')).toBeFocused();
    await settled(page);
    const [[name, value], ...others] = await readouts(page);
    expect([value, others]).toEqual(['', []]);
    await expect(
      page.locator('main :is(figure, .drawing, .formula, .headline, [role=status]:not(:empty))'),
    ).toHaveCount(0);
    await button(page, 'Reveal').click();
    await expect(readout(page, name)).toHaveAttribute('data-value', /\d/);
    await expect(page.locator('.step').first()).toBeVisible();
    asked.push(name);
  }
  expect(new Set(asked)).toEqual(new Set(questions.map((question) => question.readout)));
}

async function expectDragToBeOneUndoStep(page) {
  const [before, address] = [await readouts(page), page.url()];
  await nudge(page);
  await page.waitForURL((url) => url.href !== address);
  await button(page, 'Undo').click();
  await settled(page);
  expect(await readouts(page)).toEqual(before);
  await page.waitForURL(address);
}

async function expectAddressToReopenNumbersAndPin(page) {
  const [answer, address] = [await page.locator('.headline').textContent(), page.url()];
  await button(page, 'Pin').click();
  await page.waitForURL((url) => url.href !== address);
  const pinned = page.url();
  await nudge(page);
  await page.waitForURL((url) => url.href !== pinned);
  const [after, link] = [await readouts(page), new URL(page.url()).hash];
  await page.goto('/blank');
  await open(page, link);
  expect(await readouts(page)).toEqual(after);
  await expect(page.locator('.pinned')).toContainText(answer);
  await expect(page.locator('.main-figure [data-tone=ghost]').first()).toBeAttached();
}

for (const panel of PANELS) {
  test(`#/${panel.id}: a damaged link, its questions, a drag, its address and a pin all work`, async ({
    page,
  }) => {
    await expectDamagedLinkToLoadWhatIsSound(page, panel);
    await expectQuestionsToWithholdAnswers(page, panel);

    const opening = `#/${panel.id}?v=1`;
    await open(page, opening);
    await page.waitForURL(({ hash }) => hash !== opening);
    await expectDragToBeOneUndoStep(page);
    await expectAddressToReopenNumbersAndPin(page);
  });
}
