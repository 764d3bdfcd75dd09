// @vitest-environment happy-dom
import { act, cleanup, render } from '@testing-library/react';
import katex from 'katex';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { latexOf } from '../features/share/export/latex';
import { CATALOG, PANELS } from '../panels/list';
import { works } from '../panels/solve.testing';
import { readValues } from '../scenario/valuesLink';
import { showScenario } from '../store/actions';
import { startLab } from '../store/catalog';
import { gestures } from '../store/gestures';
import { GesturesContext } from '../ui/controls/gestures';
import { secondDownload } from './later';
import { PanelPage } from './PanelPage';

// Every panel is rendered whole, charts included. What needs a browser has a stand-in: a figure's size, canvases, KaTeX, workers and the reading of files.

const { formulas, shown, resized } = vi.hoisted(() => ({
  formulas: new Set(),
  shown: { work: null },
  resized: new Set(),
}));

// KaTeX warns of a page with no doctype.
vi.hoisted(() => Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat' }));

vi.mock('../ui/chart/CanvasLayer', () => ({ CanvasLayer: () => null }));
vi.mock('../features/data/YourData', () => ({ YourData: () => null }));
vi.mock('../features/data/DataInlet', () => ({ DataInlet: () => null }));
vi.mock('../ui/formula/Formula', async (original) => ({
  ...(await original()),
  Formula: ({ children }) => formulas.add(children) && children.slots.join(' '),
}));
vi.mock('../ui/job/useJob', async (original) => {
  const { NO_JOB } = await original();
  const { useMemo } = await import('react');
  /** The largest simulations are slow by design, so work stops after this many slices, with what it has. */
  const MAX_SLICES = 40;
  function run(request) {
    const slices = shown.work(request);
    let result = null;
    for (let slice = 0; slice < MAX_SLICES; slice++) {
      const { done, value } = slices.next();
      if (done) return { ...NO_JOB, result: value };
      result = value?.partial ?? result;
    }
    return { ...NO_JOB, result, isDone: false, fraction: 0.5 };
  }
  return { NO_JOB, useJob: (_, request) => useMemo(() => (request ? run(request) : NO_JOB), [request]) };
});
vi.stubGlobal('getComputedStyle', () => ({
  width: '560px',
  height: '320px',
  fontSize: '14px',
  getPropertyValue: () => '#000',
}));
vi.stubGlobal(
  'ResizeObserver',
  class {
    constructor(listener) {
      this.observe = () => resized.add(listener);
      this.disconnect = () => resized.delete(listener);
    }
  },
);

/** A link for each end of each quantity's range, and for each option of each choice. */
function extremes(inputs) {
  return Object.entries(inputs).flatMap(([key, given]) => {
    const input = given.inner ?? given;
    if (input.options) return Object.keys(input.options).map((option) => `${key}=${option}`);
    const { min, max, strict } = input.item ?? input;
    if (min === undefined) return [];
    const ends = strict ? [min + 1e-12, max - 1e-12] : [min, max];
    return ends.map((end) => `${key}=${input.item ? (input.initial ?? [0]).map(() => end).join() : end}`);
  });
}

/** Shows each link in turn on one page, and gives each with the page's markup. */
async function* pagesOf({ spec, parts }, linksFor) {
  await Promise.all([parts.load(), secondDownload.load()]);
  shown.work = works[spec.id];
  startLab(CATALOG);
  const { container } = render(
    <GesturesContext value={gestures}>
      <PanelPage spec={spec} parts={parts.current()} />
    </GesturesContext>,
  );
  for (const link of linksFor(parts.current())) {
    const { values } = readValues(new URLSearchParams(link), spec, CATALOG);
    await act(async () => showScenario({ panel: spec.id, values, pin: null, ask: null }));
    await act(async () => resized.forEach((listener) => listener([])));
    resized.clear();
    yield [link, container.innerHTML];
  }
}

afterEach(cleanup);

describe.each(PANELS.map((panel) => [panel.spec.id, panel]))('%j', (_, panel) => {
  test('no bound shows NaN or an error', async () => {
    for await (const [link, page] of pagesOf(panel, () => ['', ...extremes(panel.spec.inputs)])) {
      const fault = page.search(/NaN|\[object|could not be shown/);
      expect.soft(fault, `${link}: ${page.slice(Math.max(0, fault - 80), fault + 80)}`).toBe(-1);
      if (link === '') expect(page, 'charts are drawn').toMatch(/class="marks"><[^/]/);
    }
  });

  // JSX drops the space at the end of a line.
  test('no two words of a sentence run together', async () => {
    for await (const [link] of pagesOf(panel, () => [''])) {
      const texts = [...document.querySelectorAll('body *')].flatMap((one) => [...one.childNodes]);
      const joins = texts.map((node) => `${node.nodeValue ?? ''}|${node.nextSibling?.nodeValue ?? ''}`);
      expect(
        joins.filter((join) => /[a-z]{2}\|[a-z]{2}/.test(join)),
        link,
      ).toEqual([]);
    }
  });

  test('every formula of every preset is copied as plain LaTeX', async () => {
    formulas.clear();
    for await (const [link] of pagesOf(panel, ({ presets }) => presets.map((preset) => preset.link)))
      expect(formulas.size, link).toBeGreaterThan(0);
    for (const latex of new Set([...formulas].map(latexOf))) {
      expect.soft(latex).toMatch(/^[ -~]+$/);
      expect.soft(() => katex.renderToString(latex, { strict: 'error' }), latex).not.toThrow();
    }
  });
});
