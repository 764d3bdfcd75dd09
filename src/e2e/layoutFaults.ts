/**
 * What a careful eye would object to:
 * sideways scroll, NaN, a cut-off formula, and chart text that collides or leaves its figure.
 */
export function findLayoutFaults() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth)
    faults.push(`the page scrolls sideways by ${root.scrollWidth - root.clientWidth}px`);
  const broken = /NaN|\[object|9090\d{3}</.exec(document.querySelector('main').innerHTML);
  if (broken)
    faults.push(`broken value: ${broken.input.slice(Math.max(0, broken.index - 60), broken.index + 40)}`);
  const shown = (selector, scope = document) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  for (const formula of shown('.step-math > .formula')) {
    if (formula.scrollWidth > formula.clientWidth + 3)
      faults.push(`formula cut off: ${formula.textContent.slice(0, 50)}`);
  }
  for (const drawing of shown('.drawing')) {
    const frame = drawing.getBoundingClientRect();
    const labels = shown('text', drawing)
      .filter((text) => text.textContent.trim() && !text.closest('.reading'))
      .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }));
    labels.forEach(({ text, box }, index) => {
      if (box.left < frame.left - 6 || box.right > frame.right + 6)
        faults.push(`“${text}” leaves its figure`);
      for (const other of labels.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 0.45 * box.height) faults.push(`“${text}” collides with “${other.text}”`);
      }
    });
  }
  return faults;
}

export function layoutFaults(page) {
  return page.evaluate(findLayoutFaults);
}

/** The labels of the main figure that have a curve running through their letters. */
export function crossedLabels(page) {
  return page.locator('.main-figure text.label').evaluateAll((labels) =>
    labels
      .filter((label) => {
        const { x, y, width, height } = label.getBBox();
        const middle = Array.from({ length: width - 2 }, (_, i) => new DOMPoint(x + 1 + i, y + height / 2));
        const lines = [...label.ownerSVGElement.querySelectorAll('.inert .line:not(.faint)')];
        return lines.some((line) => middle.some((point) => line.isPointInStroke(point)));
      })
      .map((label) => label.textContent),
  );
}

/** When presenting, nothing may scroll, and chart text must be large enough for a hall. */
export function presentingFaults(page) {
  return page.evaluate(() => {
    const scrolls = (element) =>
      element &&
      (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1);
    const scrolling = ['html', '#root', '.controls', '.lesson-caption'].filter((selector) =>
      scrolls(document.querySelector(selector)),
    );
    const small = [...document.querySelectorAll('.drawing text')].filter(
      (text) => parseFloat(getComputedStyle(text).fontSize) < innerHeight / 48,
    );
    return [
      ...scrolling.map((selector) => `${selector} scrolls`),
      ...small.map((text) => `“${text.textContent}” is too small`),
    ];
  });
}

/**
 * On a laptop, the presets and the main figure are whole on the first screen,
 * and nothing runs into the working.
 */
export function laptopFaults(page) {
  return page.evaluate(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const sideFoot = Math.max(
      ...[...document.querySelectorAll('.side > *, .side .drawing')].map(
        (part) => part.getBoundingClientRect().bottom,
      ),
    );
    return [
      box('.presets').bottom > box('.tools').top + 1 && 'the presets are cut off',
      box('.main-figure').bottom + scrollY > innerHeight && 'the main figure is cut off',
      sideFoot > box('.working').top && 'a side figure runs into the working',
    ].filter(Boolean);
  });
}

/** On a phone, the answer is in view when the last control is. */
export function phoneFaults(page) {
  return page.evaluate(() => {
    document.querySelector('.tools').scrollIntoView({ block: 'end' });
    const { top, bottom } = document.querySelector('.headline').getBoundingClientRect();
    scrollTo(0, 0);
    return top < -4 || bottom > innerHeight ? ['the answer is out of view'] : [];
  });
}
