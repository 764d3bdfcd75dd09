import type { Locator } from '@playwright/test';
import { times } from '../math/arrays';
import { CLUE_SUFFIXES } from '../panels/bayes-table/inputs';
import { CATALOG } from '../panels/list';
import {
  chooseFile,
  inTab,
  median,
  metric,
  nextFrame,
  open,
  report,
  settled,
  type Rig,
  type Tab,
} from './rig';
import { clusteredCsv } from './samples';

const STEPS = 60;
const WARM_UP_STEPS = 30;

/** Drags back and forth, one step a frame, and gives the main thread's CPU milliseconds for each step. */
export async function costPerStep(tab: Tab, control: Locator, steps = STEPS): Promise<number> {
  const { mouse } = tab.page;
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  const isSlider = width > 100;
  const moveTo = async (step: number): Promise<void> => {
    const offset = 3 * (Math.abs(((step + 45) % 60) - 30) - 15);
    await mouse.move(x + width / 2 + offset, y + height / 2 + (isSlider ? 0 : offset / 2));
    await nextFrame(tab.page);
  };
  await moveTo(0);
  await mouse.down();
  for (let step = 1; step <= WARM_UP_STEPS; step++) await moveTo(step);
  const before = await metric(tab, 'ThreadTime');
  for (let step = 1; step <= steps; step++) await moveTo(WARM_UP_STEPS + step);
  const spent = (await metric(tab, 'ThreadTime')) - before;
  await mouse.up();
  return (1000 * spent) / steps;
}

interface State {
  name: string;
  link: string;
  target: number;
  rows?: number;
}

const twenty = (value: (index: number) => number): string => times(20, value).join();

function states(): State[] {
  const ids = CATALOG.specs.map(({ id }) => id);
  const withData = CATALOG.specs.filter(({ inputs }) => inputs.data).map(({ id }) => id);
  return [
    ...ids.map((id) => ({
      name: id,
      link: id,
      target: ['test', 'beta', 'distribution'].includes(id) ? 3.5 : 5,
    })),
    ...ids.map((id) => ({ name: `${id}, presenting`, link: `${id}?present=1`, target: 5 })),
    ...withData.map((id) => ({ name: `${id}, 100,000 points`, link: id, target: 8, rows: 100_000 })),
    { name: 'dirichlet, 20 categories', link: `dirichlet?counts=${twenty((i) => i)}`, target: 5 },
    { name: 'dirichlet, α < 1', link: 'dirichlet?alpha=0.2,0.2,0.2&counts=0,0,0', target: 5 },
    {
      name: 'distribution, bars with a limit and a sample',
      link: 'distribution?family=binomial&n=100&limit=gaussian&draws=1000',
      target: 5,
    },
    { name: 'distribution, cumulative', link: 'distribution?family=gamma&view=cumulative', target: 5 },
    { name: 'beta, α < 1', link: 'beta?alpha=0.3&beta=0.3&heads=0&tails=0&shade=hdi', target: 5 },
    { name: 'beta, a billion flips', link: 'beta?heads=600000000&tails=400000000', target: 5 },
    { name: 'beta, pinned', link: 'beta?pin.alpha=20', target: 5 },
    {
      name: 'test, pinned, ten results',
      link: 'test?pin.prevalence=0.01&results=1,1,0,1,0,0,1,1,0,1',
      target: 5,
    },
    {
      name: 'bayes-table, 20 × 20 with six clues',
      link: `bayes-table?prior=${twenty((h) => h + 1)}${CLUE_SUFFIXES.map(
        (suffix) =>
          `&likelihood${suffix}=${times(400, (cell) => 1 + ((cell * cell) % 23)).join()}&seen${suffix}=1,5,9`,
      ).join('')}`,
      target: 8,
    },
    { name: 'covariance, a slice', link: 'covariance?view=slice', target: 5 },
    { name: 'exponential-family, the slope', link: 'exponential-family?view=slope', target: 5 },
    { name: 'mixture, by hand', link: 'mixture?mode=build', target: 5 },
    { name: 'mixture, by hand in 2-D', link: 'mixture?mode=build&dimensions=2', target: 5 },
    { name: 'mixture, 10 components', link: 'mixture?dataset=faithful&k=10', target: 5 },
  ];
}

/** Every slider, folded ones too, and every kind of handle. Of a figure's many data points, the last stands for all. */
async function ratioOfEachControl(
  tab: Tab,
  bareCost: () => Promise<number>,
): Promise<{ name: string; ratio: number }[]> {
  const { page } = tab;
  await page
    .locator('.controls details')
    .evaluateAll((all) => all.forEach((fold) => fold.toggleAttribute('open', true)));
  const controls = page.locator('main :is(input[type=range], .handle:not(.point:has(~ .point))):visible');
  const ratios = [];
  // A machine's speed drifts within seconds, so the bare input is timed just before and just after each control.
  let before = await bareCost();
  for (let index = 0; index < (await controls.count()); index++) {
    const control = controls.nth(index);
    const name =
      (await control.getAttribute('name')) ?? `handle “${await control.getAttribute('aria-label')}”`;
    const cost = await costPerStep(tab, control);
    await settled(page);
    await page.keyboard.press('Control+z');
    await settled(page);
    const after = await bareCost();
    ratios.push({ name, ratio: (2 * cost) / (before + after) });
    before = after;
  }
  return ratios;
}

export async function drag(rig: Rig): Promise<void> {
  console.log(
    'Main-thread CPU for each step of a mouse drag, as a multiple of a bare range input (the worst control)',
  );
  await inTab(rig, async (bare) => {
    await bare.page.setContent('<input type="range" max="200" style="width: 250px">');
    const bareCosts: number[] = [];
    const bareCost = async (): Promise<number> => {
      bareCosts.push(await costPerStep(bare, bare.page.locator('input'), STEPS / 2));
      return bareCosts.at(-1)!;
    };
    for (const { name, link, target, rows } of states().filter((state) => rig.only.test(state.name))) {
      const ratios = await inTab(rig, async (tab) => {
        await open(rig, tab.page, `#/${link}`);
        if (rows) await chooseFile(tab.page, clusteredCsv(rows, 2));
        return ratioOfEachControl(tab, bareCost);
      });
      const ranked = ratios.toSorted((a, b) => b.ratio - a.ratio);
      const note = ranked.map((control) => `${control.name} ${control.ratio.toFixed(1)}`).join(', ');
      report(name, ranked[0]?.ratio ?? 0, '×', target, note);
    }
    if (bareCosts.length > 0) report('a bare range input, the median', median(bareCosts), 'ms');
  });
}
