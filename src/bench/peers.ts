import type { Page } from '@playwright/test';
import { cross } from 'd3-array';
import { timePython, type PeerRun } from './python';
import {
  chooseFile,
  inTab,
  linkInMenu,
  median,
  open,
  repeat,
  report,
  table,
  timeUntil,
  type Rig,
} from './rig';
import { clusteredCsv } from './samples';

// The work that students could also do in Python, against Python, in the same run.

async function readout(page: Page, name: string): Promise<number> {
  return Number(await page.locator(`[data-quantity="${name}"]`).getAttribute('data-value'));
}

const textBox = (page: Page, key: string): ReturnType<Page['locator']> =>
  page.locator(`.slider:has([name="${key}"]) input[type=text]`);

const FIT_PENDING = '.page[aria-busy=true]';

function scikitLearn(path: string, expression: string, result?: string): PeerRun | null {
  const setup = `import numpy\nfrom sklearn.mixture import GaussianMixture\nx = numpy.loadtxt("${path}", delimiter=",", skiprows=1)`;
  return timePython('sklearn', setup, expression, result);
}

const oneStartForEachK = (options: string): string =>
  `[GaussianMixture(k, random_state=0, ${options}).fit(x).bic(x) for k in range(1, 7)]`;
const TO_THE_TOP = 'tol=1e-7, max_iter=10000';

function reportAgainst(name: string, ms: number, peer: PeerRun | null, target: number, more = ''): void {
  if (peer)
    report(name, ms / peer.ms, '×', target, `${ms.toFixed(0)} ms against ${peer.ms.toFixed(0)}${more}`);
  else report(name, ms, 'ms');
}

/** Loads a file under K = 1, then types another K. */
function fitFile(rig: Rig, path: string, k: number): Promise<{ ms: number; logLikelihood: number }> {
  return inTab(rig, async ({ page }) => {
    await open(rig, page, '#/mixture?k=1');
    await chooseFile(page, path);
    const type = (): Promise<void> => textBox(page, 'k').fill(String(k));
    const ms = await timeUntil(page, 'input', type, `[data-quantity="weight-${k}"]`, FIT_PENDING);
    return { ms, logLikelihood: await readout(page, 'log-likelihood') };
  });
}

/** A new seed makes the fit and the whole BIC plot again. */
function reseed(rig: Rig, path?: string): Promise<number> {
  return inTab(rig, async ({ page }) => {
    await open(rig, page, '#/mixture');
    if (path) await chooseFile(page, path);
    return timeUntil(page, 'click', () => page.getByRole('button', { name: 'Reseed' }).click());
  });
}

/**
 * From the click in the menu to the fit and both plots, on a first visit:
 * the workers start, and Recharts runs for the first time.
 */
function firstVisit(rig: Rig): Promise<number> {
  return inTab(rig, async ({ page }) => {
    await open(rig, page, '#/beta');
    const link = await linkInMenu(page, 'mixture');
    return timeUntil(page, 'click', () => link.click(), '.page-mixture .figure + .figure .series svg');
  });
}

export async function mixture(rig: Rig): Promise<void> {
  table("Mixtures, against scikit-learn's time with one start for each K (median of 3)");
  const wide = (): string => clusteredCsv(100_000, 8);
  const onOldFaithful = async (name: string, time: typeof firstVisit): Promise<void> => {
    const ms = median(await repeat(3, () => time(rig)));
    reportAgainst(name, ms, scikitLearn('src/tables/datasets/faithful.csv', oneStartForEachK(TO_THE_TOP)), 1);
  };
  const rows: Record<string, (name: string) => Promise<void>> = {
    'opening screen, Old Faithful': (name) => onOldFaithful(name, firstVisit),
    'fit and BIC plot, Old Faithful': (name) => onOldFaithful(name, reseed),
    'fit and BIC plot, 100,000 × 8': async (name) => {
      const ms = median(await repeat(3, () => reseed(rig, wide())));
      reportAgainst(name, ms, scikitLearn(wide(), oneStartForEachK('tol=1e-3')), 1);
    },
    'K = 10, 100,000 × 8': async (name) => report(name, (await fitFile(rig, wide(), 10)).ms, 'ms', 10_000),
  };
  for (const [columns, seed] of cross([2, 8], [1, 2])) {
    rows[`K = 3, 100,000 × ${columns}, sample ${seed}`] = async (name) => {
      const path = clusteredCsv(100_000, columns, seed);
      const fits = await repeat(3, () => fitFile(rig, path, 3));
      const peer = scikitLearn(
        path,
        `GaussianMixture(3, random_state=0, ${TO_THE_TOP}).fit(x)`,
        'value.score(x) * len(x)',
      );
      const gain = peer
        ? `; log-likelihood higher by ${(fits[0]!.logLikelihood - peer.result).toFixed(3)}`
        : '';
      reportAgainst(name, median(fits.map((fit) => fit.ms)), peer, 0.5, gain);
    };
  }
  for (const [name, run] of Object.entries(rows)) if (rig.only.test(name)) await run(name);
}

export async function simulation(rig: Rig): Promise<void> {
  table('10⁷ Gaussian draws in Estimators (median of 3)');
  const time = (done: string, pending: string): Promise<number[]> =>
    repeat(3, () =>
      inTab(rig, async ({ page }) => {
        await open(rig, page, '#/estimators?estimator=variance&n=10&runs=1000');
        return timeUntil(page, 'input', () => textBox(page, 'runs').fill('1000000'), done, pending);
      }),
    );
  report('first picture', median(await time('.main-figure .bars', '.main-figure .stale')), 'ms', 100);
  const ms = median(await time('main h1', 'main [aria-busy=true]'));
  const peer = timePython(
    'numpy',
    '',
    'numpy.random.default_rng(1).standard_normal((10**6, 10)).var(axis=1)',
  );
  const draws = peer && timePython('numpy', '', 'numpy.random.default_rng(1).standard_normal(10**7)');
  if (!peer || !draws) report('all of them', ms, 'ms');
  else
    report(
      "all of them, against NumPy's draws alone",
      ms / draws.ms,
      '×',
      3,
      `${ms.toFixed(0)} ms against ${draws.ms.toFixed(0)}, or ${peer.ms.toFixed(0)} with the variances`,
    );
}
