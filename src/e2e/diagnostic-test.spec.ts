import { button, dragBy, expect, open, readout, settled, slider, test, valueOf } from './fixtures';

const headline = (page) => page.locator('.headline');

/**
 * The dots that each kind's outline covers in each group,
 * from the area of the outline over the area of a tile.
 */
function dotsDrawn(page) {
  return page.locator('.main-figure path[fill^="url"]').evaluateAll((runs) => {
    const pitch = document.querySelector('.main-figure pattern').width.baseVal.value;
    return runs.map((run) => {
      const { width, height } = run.ownerSVGElement.getBoundingClientRect();
      let dots = 0;
      for (let y = pitch / 2; y < height; y += pitch)
        for (let x = pitch / 2; x < width; x += pitch) dots += run.isPointInFill(new DOMPoint(x, y));
      return dots;
    });
  });
}

test.describe('#/test:', () => {
  test('dragging prevalence from 10% to 1% takes 79.5% to 26.1%, and the link reopens it', async ({
    page,
    context,
  }) => {
    await open(page, '#/test');
    await expect(headline(page)).toHaveText('79.5%');
    const prevalence = slider(page, 'prevalence');
    const box = await prevalence.boundingBox();
    const share = await prevalence.evaluate(({ value, max }) => value / max);
    const y = box.y + box.height / 2;
    let x = box.x + share * box.width;
    await page.mouse.move(x, y);
    await page.mouse.down();
    while (x > box.x && (await prevalence.getAttribute('aria-valuetext')) !== '1%')
      await page.mouse.move(--x, y);
    await expect(headline(page)).toHaveText('26.1%');
    await page.mouse.up();
    await expect(page.locator('.sentence')).toContainText(/670 test positive, and 175 .* 0\.13%/);

    await expect(page).toHaveURL(/prevalence=0\.01&/);
    const other = await context.newPage();
    await other.goto(page.url());
    await settled(other);
    await expect(headline(other)).toHaveText('26.1%');
    await expect(slider(other, 'prevalence')).toHaveAttribute('aria-valuetext', '1%');
  });

  test('the dots are the head counts, even at one in a million', async ({ page }) => {
    await open(page, '#/test');
    expect(await dotsDrawn(page)).toEqual([175, 45, 25, 1755]);
    await open(page, '#/test?prevalence=1e-6&sensitivity=0.999&specificity=0.9999');
    await expect(page.locator('.main-figure')).toContainText(
      '2 million people take the test, 1,000 to a dot',
    );
    await expect(page.locator('.main-figure .marks')).toContainText(
      'about 202 test positive, magnified ×1,000',
    );
    expect(await dotsDrawn(page)).toEqual([2, 200, 0, 2000]);
  });

  test('choosing a row or a column slices the table and rescales the slice', async ({ page }) => {
    await open(page, '#/test');
    await button(page, 'Infected H=1').click();
    await expect(page.locator('.slice')).toContainText(/0\.0125 \+ 0\.0875 = 0\.1.*\(0\.125, 0\.875\)/);
    await button(page, 'Negative Y=0').click();
    await expect(page.locator('.slice')).toContainText(/0\.8775 \+ 0\.0125 = 0\.89.*\(0\.986, 0\.0140\)/);
    await expect(headline(page)).toHaveText('1.4%');
  });

  test('each retest starts from the last posterior', async ({ page }) => {
    await open(page, '#/test?prevalence=0.01');
    const places = () =>
      page
        .locator('.result-buttons > button, .presets')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await places();
    await button(page, 'Retest').click();
    expect(await places()).toEqual(before);
    await expect(page.locator('.main-figure')).toContainText('26.1% → 92.5%');
    await button(page, 'Test 2 is positive').click();
    expect(await valueOf(page, 'infected-after-results')).toBeCloseTo(175 / 4036, 12);
    await button(page, 'Drop last').click();
    await expect(button(page, 'Drop last')).toBeFocused();
    await expect(headline(page)).toHaveText('26.1%');
  });

  test('the point on the curve moves the prevalence', async ({ page }) => {
    await open(page, '#/test');
    await dragBy(page, page.getByRole('slider', { name: 'Prevalence, on the curve' }), -60);
    expect(await valueOf(page, 'joint-y1-h1')).toBeLessThan(0.04);
  });

  test('a result that cannot happen says so', async ({ page }) => {
    await open(page, '#/test?prevalence=0&specificity=1');
    await expect(readout(page, 'infected-after-results')).toHaveAttribute('data-value', '');
    await expect(page.locator('.sentence')).toContainText('no one can test positive');
  });
});
