import { expect, open, test } from './fixtures';

for (const [name, isRedrawn] of [
  ['are drawn again for the paper', true],
  ['are scaled to fit where nothing is redrawn', false],
] as const) {
  test(`print: figures ${name}`, async ({ page }) => {
    await page.addInitScript((isFrozen) => {
      const query = matchMedia.bind(window);
      if (isFrozen) window.matchMedia = (media) => query(media === 'print' ? 'not all' : media);
    }, !isRedrawn);
    await open(page, '#/beta');
    const seen = await page.evaluateHandle(() => {
      const figures: { overflow: number; scale: number }[] = [];
      // Queries hear of a change in the order in which they were made, so this one comes after the figures'.
      const paper = window.matchMedia('only print');
      paper.addEventListener('change', () => {
        if (!paper.matches) return;
        for (const drawing of document.querySelectorAll('main .drawing')) {
          const axes = drawing.querySelector<SVGSVGElement>('.underlay svg')!;
          const [place, drawn] = [drawing.getBoundingClientRect(), axes.getBoundingClientRect()];
          figures.push({
            overflow: Math.max(drawn.bottom - place.bottom, drawn.right - place.right),
            scale: drawn.height / axes.height.baseVal.value,
          });
        }
      });
      return { figures, paper };
    });
    await page.pdf({ format: 'A4' });
    const figures = await seen.evaluate((result) => result.figures);
    expect(figures).toHaveLength(2);
    for (const { overflow, scale } of figures) {
      expect(overflow).toBeLessThan(1);
      expect(Math.abs(scale - 1) < 0.01).toBe(isRedrawn);
    }
  });
}

test('print: a handout lists every result of a retest, the negative ones too', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  const results = page.locator('.controls .results button:visible');
  await open(page, '#/test?results=0,0');
  await expect(results).toHaveText(['−', '−']);
  await open(page, '#/test?results=1,0');
  await expect(results).toHaveText(['+', '−']);
  await expect(results.first()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

test('print: a handout lists the data that it uses, and has keys but no instructions', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  const printed = () => page.locator('main').innerText();
  for (const panel of ['gaussian', 'gaussian-mean']) {
    await open(page, `#/${panel}?x=2.125,-4,7`);
    expect(await printed()).toContain('Data, 3 points: 2.125, −4, 7');
  }
  await open(page, '#/covariance');
  expect(await printed()).toContain('eigenvectors.');
  expect(await printed()).not.toContain('Drag');
  await open(page, '#/mixture');
  expect(await printed()).toMatch(/Data, 272 points: \(3\.6,\s79\).*, and so on/);
  await open(page, '#/mixture?mode=build');
  expect(await printed()).not.toContain('272 points');
});
