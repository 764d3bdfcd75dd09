// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { TablesProvider } from '../features/data/TablesProvider';
import { CATALOG } from '../panels/list';
import { loadParts } from '../panels/loadParts';
import { readLink } from '../scenario/link';
import { showScenario } from '../store/actions';
import { startLab } from '../store/catalog';
import { undo } from '../store/undo';
import { gestures } from '../store/gestures';
import { currentScenario, currentTimeline } from '../store/store';
import { whenReadable } from '../ui/controls/calculator';
import { GesturesContext } from '../ui/controls/gestures';
import { PanelPage } from './PanelPage';

const FUZZ = Number(process.env.FUZZ ?? 1);

beforeAll(() => new Promise((resolve) => whenReadable('1+1', resolve)));
afterEach(cleanup);

async function show(link) {
  startLab(CATALOG);
  const { scenario } = readLink(link, CATALOG).link;
  showScenario(scenario);
  const spec = CATALOG.specs.find(({ id }) => id === scenario.panel);
  // Formulas take long to typeset, and hold no box.
  const parts = { ...(await loadParts(spec.id)), steps: () => [] };
  return render(
    <GesturesContext value={gestures}>
      <TablesProvider>
        <PanelPage spec={spec} parts={parts} />
      </TablesProvider>
    </GesturesContext>,
  );
}

const enter = (box, value) => fireEvent.change(box, { target: { value } });
const press = (box, key) => fireEvent.keyDown(box, { key });

function type(box, keys) {
  for (const key of keys)
    enter(box, key === '⌫' ? box.value.slice(0, -1) : key === '⌧' ? '' : box.value + key);
}

const ENDINGS = {
  escape: (box) => press(box, 'Escape'),
  emptied: (box) => {
    type(box, '⌫'.repeat(Math.min(box.value.length, 3)) + '⌧');
    fireEvent.blur(box);
  },
  refused: (box) => {
    type(box, '?');
    press(box, 'Enter');
  },
};
const keystrokes = fc.array(fc.constantFrom(...'⌫⌫⌫⌧0112359./-e'.split('')), { minLength: 1, maxLength: 5 });

describe.each(CATALOG.specs)('#/$id', ({ id }) => {
  test('in every box, keystrokes that end in Escape, an empty box or a refusal leave the scenario and its history', async () => {
    const tried = new Set();
    for (const { link } of (await loadParts(id)).presets) {
      const { container } = await show(`#/${id}?${link}`);
      const nameOf = (box) =>
        (box.getAttribute('aria-label') ?? box.labels?.[0]?.textContent ?? '').replace(
          /\d+|(?<= (of|for|given) ).*/g,
          '',
        );
      const boxes = () => [...container.querySelectorAll('input[enterkeyhint]')];
      for (const [index, name] of boxes().map(nameOf).entries()) {
        if (tried.has(name)) continue;
        tried.add(name);
        // Any text is a name, so only Escape takes one back.
        const endings = boxes()[index].matches('[maxlength]:not([inputmode=decimal])')
          ? ['escape']
          : Object.keys(ENDINGS);
        for (const [seed, ending] of endings.entries()) {
          const holds = (keys) => {
            const [box, before] = [boxes()[index], currentTimeline()];
            const shown = box.value;
            fireEvent.focus(box);
            type(box, keys);
            ENDINGS[ending](box);
            expect(currentTimeline(), `${name} on ${link}, ${ending}`).toBe(before);
            press(box, 'Escape');
            expect(box.value).toBe(shown);
          };
          fc.assert(fc.property(keystrokes, holds), {
            seed: seed + tried.size,
            numRuns: 2 * FUZZ,
            endOnFailure: true,
          });
        }
      }
      cleanup();
    }
    expect(tried.size).toBeGreaterThan(1);
  });
});

test.each([
  ['⌫⌫⌫⌫', 0.875],
  ['⌧1 in 1000', 0.001],
  ['⌧1 in 1,000', 0.001],
  ['⌧150', 0.875],
  ['⌧100-2.5', 0.975],
  ['⌧sqrt(1/4)', 0.5],
])('%s in Sensitivity leaves %d, in at most one undo step', async (keys, expected) => {
  const box = (await show('#/test')).getByLabelText('Sensitivity, in percent');
  type(box, keys);
  fireEvent.blur(box);
  expect(currentScenario().values.sensitivity).toBe(expected);
  expect(currentTimeline().past).toHaveLength(expected === 0.875 ? 0 : 1);
});

test('a value that is only passed through leaves no trace on the others', async () => {
  const box = (await show('#/beta?alpha=1&beta=3&prior-form=strength')).getAllByLabelText('Strength', {
    exact: true,
  })[0];
  type(box, '⌧0.0040');
  type(box, '⌧12');
  expect(currentScenario().values).toMatchObject({ alpha: 3, beta: 9 });
});

test('a refusal names the value that still holds, and goes with the next change', async () => {
  const page = await show('#/beta?heads=250');
  const box = page.getAllByLabelText('Heads', { exact: true })[0];
  type(box, '⌫⌫.5');
  press(box, 'Enter');
  expect(page.getByRole('alert').textContent).toBe('It must be a whole number, not 2.5. Heads is still 250.');
  act(undo);
  expect([box.value, page.queryByRole('alert')]).toEqual(['7', null]);
});
