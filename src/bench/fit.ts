import { mkdirSync, writeFileSync } from 'node:fs';
import { times } from '../math/arrays';
import { tally } from '../math/distributions/fit/tally';
import { seededRandom } from '../math/random/random';
import { exampleOf } from '../panels/distribution/edits';
import { FAMILIES } from '../panels/distribution/families/list';
import { fitOf } from '../panels/distribution/fitting';
import type { FamilyId } from '../panels/distribution/inputs';
import { timePython } from './python';
import { report, table, type Rig } from './rig';

const SAMPLE = '.build/samples/fit.bin';

/** Each continuous family's name in `scipy.stats`, and what must be held for SciPy to fit the same parameters. */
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
  for (const [id, [name, held]] of Object.entries(PEERS) as [FamilyId, [string, string]][]) {
    if (!only.test(id)) continue;
    const [example, random] = [exampleOf(id), seededRandom(1)];
    const truth = FAMILIES[id].distribution(example);
    const sample = Float64Array.from(times(100_000, () => truth.draw(random)));
    writeFileSync(SAMPLE, sample);
    const sorting = bestOfThree(() => tally(sample));
    const { ms, result } = bestOfThree(() => fitOf(sorting.result, id, example));
    if (typeof result === 'string') throw new Error(result);
    const setup = `import numpy, scipy.stats\nx = numpy.fromfile("${SAMPLE}")\nfamily = scipy.stats.${name}`;
    const peer = timePython('scipy', setup, `family.logpdf(x, *family.fit(x, ${held})).sum()`, 'value');
    if (!peer) report(id, ms, 'ms');
    else {
      const gain = (result.logLikelihood - peer.result).toFixed(3);
      const note = `${ms.toFixed(1)} ms against ${peer.ms.toFixed(1)}, after ${sorting.ms.toFixed(1)} to sort once for all families; log-likelihood higher by ${gain}`;
      report(id, ms / peer.ms, '×', 1, note);
    }
  }
}
