import type { Locator, Page } from '@playwright/test';
import { sum, times } from '../math/arrays';
import { CLUE_SUFFIXES } from '../panels/bayes-table/inputs';
import { CATALOG } from '../panels/list';
import { costsPerStep, grab, withBareInput, type Drag } from './dragging';
import { chooseFile, inTab, median, open, report, table, type Rig, type Tab } from './rig';
import { clusteredCsv } from './samples';

interface State {
  name: string;
  link: string;
  target: number;
  rows?: number;
}

const twenty = (value: (index: number) => number): string => times(20, value).join();

function states(isQuick: boolean): State[] {
  const ids = CATALOG.specs.map(({ id }) => id);
  const withData = CATALOG.specs.filter(({ inputs }) => inputs.data).map(({ id }) => id);
  const openings = ids.map((id) => ({ name: id, link: id, target: 5 }));
  if (isQuick) return openings;
  return [
    ...openings,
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
    { name: 'grid, 1,001 points', link: `grid?prior=${times(1001, () => 1).join()}`, target: 5 },
    { name: 'grid, Cauchy, 100,000 points', link: 'grid?likelihood=cauchy', target: 8, rows: 100_000 },
    {
      name: 'compare, a billion trials',
      link: 'compare?heads=600000000,600040000&tails=400000000,400000000',
      target: 5,
    },
    { name: 'compare, twelve trials', link: 'compare?heads=11,0&tails=0,1', target: 5 },
    { name: 'mixture, by hand', link: 'mixture?mode=build', target: 5 },
    { name: 'mixture, by hand in 2-D', link: 'mixture?mode=build&dimensions=2', target: 5 },
    { name: 'mixture, 10 components', link: 'mixture?dataset=faithful&k=10', target: 5 },
  ];
}

const SLIDERS = 'main input[type=range]:visible';
/** Of a figure's many data points, the last stands for all. */
const HANDLES = 'main .handle:not(.point:has(~ .point)):visible';

/**
 * Every slider, folded ones too, and every kind of handle.
 * A quick run takes the first slider and the first handle.
 */
async function controlsOf(page: Page, isQuick: boolean): Promise<Locator[]> {
  await page
    .locator('.controls details')
    .evaluateAll((all) => all.forEach((fold) => fold.toggleAttribute('open', true)));
  const kinds = [await page.locator(SLIDERS).all(), await page.locator(HANDLES).all()];
  return kinds.flatMap((controls) => (isQuick ? controls.slice(0, 1) : controls));
}

export async function drag(rig: Rig): Promise<void> {
  table('Main-thread CPU for a step of the costliest control, as a multiple of a bare range input');
  await withBareInput(rig, async (bare) => {
    const bareCosts: number[] = [];
    for (const { name, link, target, rows } of states(rig.isQuick)) {
      if (!rig.only.test(name)) continue;
      const ratios: { name: string; ratio: number }[] = [];
      await inTab(rig, async (tab) => {
        await open(rig, tab.page, `#/${link}`);
        if (rows) await chooseFile(tab.page, clusteredCsv(rows, 2));
        for (const control of await controlsOf(tab.page, rig.isQuick)) {
          const name =
            (await control.getAttribute('name')) ?? `“${await control.getAttribute('aria-label')}”`;
          const [bareCost, cost] = await costsPerStep(rig, bare, [await grab(tab, control)]);
          bareCosts.push(bareCost!);
          ratios.push({ name, ratio: cost! / bareCost! });
        }
      });
      const [worst] = ratios.toSorted((a, b) => b.ratio - a.ratio);
      const usual = median(ratios.map(({ ratio }) => ratio));
      if (worst)
        report(
          name,
          worst.ratio,
          '×',
          target,
          `${worst.name}; the median of ${ratios.length} is ${usual.toFixed(1)}×`,
        );
    }
    if (bareCosts.length > 0) report('a bare range input, the median', median(bareCosts), 'ms');
  });
}

async function sliderNames({ page }: Tab): Promise<string[]> {
  return page.locator(SLIDERS).evaluateAll((all) => all.map((slider) => slider.getAttribute('name')!));
}

/** For each panel that both builds have, over the sliders that both show as it opens. */
export async function compare(rig: Rig): Promise<void> {
  const { otherSite } = rig;
  if (!otherSite) return console.log('There is no other build to compare with: pass --against FOLDER.');
  table("The cost of a slider's step above a bare range input's, as a multiple of the other build's");
  const ratios: number[] = [];
  const comparePanel = async (id: string, bare: Drag, tabs: [Tab, Tab]): Promise<void> => {
    await open({ site: otherSite }, tabs[1].page, `#/${id}`);
    // A build that lacks the panel says so.
    if (await tabs[1].page.locator('.problems').isVisible()) return;
    await open(rig, tabs[0].page, `#/${id}`);
    const [ours, theirs] = [await sliderNames(tabs[0]), await sliderNames(tabs[1])];
    const costs: number[][] = [];
    for (const name of ours.filter((one) => theirs.includes(one)).slice(0, rig.isQuick ? 1 : undefined)) {
      const drags = [];
      for (const tab of tabs) drags.push(await grab(tab, tab.page.locator(`${SLIDERS}[name="${name}"]`)));
      costs.push(await costsPerStep(rig, bare, drags));
    }
    if (costs.length === 0) return;
    const [here, there] = [1, 2].map(
      (build) => sum(costs.map((cost) => cost[build]! - cost[0]!)) / costs.length,
    );
    ratios.push(here! / there!);
    report(id, here! / there!, '×', undefined, `${here!.toFixed(2)} ms against ${there!.toFixed(2)}`);
  };
  await withBareInput(rig, async (bare) => {
    for (const { id } of CATALOG.specs.filter((spec) => rig.only.test(spec.id)))
      await inTab(rig, (ours) => inTab(rig, (theirs) => comparePanel(id, bare, [ours, theirs])));
  });
  if (ratios.length > 0) report(`the median of ${ratios.length} panels`, median(ratios), '×');
}
