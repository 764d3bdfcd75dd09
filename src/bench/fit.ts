import { mkdirSync, writeFileSync } from 'node:fs';
import { times } from '../math/arrays';
import { seededRandom } from '../math/random/random';
import { exampleOf } from '../panels/distribution/edits';
import { FAMILIES } from '../panels/distribution/families/list';
import { fitOf } from '../panels/distribution/fitting';
import type { FamilyId } from '../panels/distribution/inputs';
import { timePython } from './python';
import { report, table, type Rig } from './rig';

const SAMPLE = '.build/samples/fit.bin';

/**
 * Each continuous family's name in `scipy.stats`, and what must be held for SciPy to fit the same parameters.
 */
const PEERS: Partial<Record<FamilyId, [name: string, held: string]>> = {
  gaussian: ['norm', ''],
  'student-t': ['t', ''],
  cauchy: ['cauchy', ''],
  laplace: ['laplace', ''],
  logistic: ['logistic', ''],
  uniform: ['uniform', ''],
  beta: ['beta', 'floc=0, fscale=1'],
  exponential: ['expon', 'floc=0'],
  gamma: ['gamma', 'floc=0'],
  'chi-squared': ['chi2', 'floc=0, fscale=1'],
  f: ['f', 'floc=0, fscale=1'],
  'log-normal': ['lognorm', 'floc=0'],
  'half-normal': ['halfnorm', 'floc=0'],
  'inverse-gamma': ['invgamma', 'floc=0'],
  weibull: ['weibull_min', 'floc=0'],
  pareto: ['pareto', 'floc=0'],
};

/**
 * SciPy fits a family of counts by a search within bounds.
 * These are the bounds, with what is known held fixed.
 */
const COUNT_PEERS: Partial<Record<FamilyId, [name: string, bounds: string]>> = {
  bernoulli: ['bernoulli', '[(0, 1)]'],
  binomial: ['binom', '[(10, 10), (0, 1)]'],
  geometric: ['geom', '[(0, 1)]'],
  'negative-binomial': ['nbinom', '[(1, 20), (0, 1)]'],
  poisson: ['poisson', '[(0, 20)]'],
  hypergeometric: ['hypergeom', '[(52, 52), (0, 52), (13, 13)]'],
  'beta-binomial': ['betabinom', '[(10, 10), (0.1, 20), (0.1, 20)]'],
  'discrete-uniform': ['randint', '[(0, 3), (5, 9)]'],
};

function bestOfThree<T>(work: () => T): { ms: number; result: T } {
  const runs = times(3, () => {
    const start = performance.now();
    const result = work();
    return { ms: performance.now() - start, result };
  });
  return runs.sort((a, b) => a.ms - b.ms)[0]!;
}

export function fit({ only }: Rig): void {
  table("A fit of 100,000 values and its log-likelihood, in Node, against SciPy's time (best of 3)");
  mkdirSync('.build/samples', { recursive: true });
  for (const [id, [name, held]] of Object.entries({ ...PEERS, ...COUNT_PEERS }) as [
    FamilyId,
    [string, string],
  ][]) {
    if (!only.test(id)) continue;
    const [example, random] = [exampleOf(id), seededRandom(1)];
    const truth = FAMILIES[id].distribution(example);
    const sample = Float64Array.from(times(100_000, () => truth.draw(random)));
    writeFileSync(SAMPLE, sample);
    // A copy has no remembered tally.
    const copies = times(3, () => sample.slice());
    const { ms, result } = bestOfThree(() => fitOf(copies.pop()!, id, example));
    if (typeof result === 'string') throw new Error(result);
    const setup = `import numpy, scipy.stats\nx = numpy.fromfile("${SAMPLE}")\nfamily = scipy.stats.${name}`;
    const work =
      id in PEERS
        ? `family.logpdf(x, *family.fit(x, ${held})).sum()`
        : `-scipy.stats.fit(family, x, ${held}).nllf()`;
    const peer = timePython('scipy', setup, work, 'value');
    if (!peer) report(id, ms, 'ms');
    else {
      const gain = (result.logLikelihood - peer.result).toFixed(3);
      const note = `${ms.toFixed(1)} ms against ${peer.ms.toFixed(1)}; log-likelihood higher by ${gain}`;
      report(id, ms / peer.ms, '×', 1, note);
    }
  }
}
