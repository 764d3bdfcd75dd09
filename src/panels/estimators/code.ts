import { python, r, R_REPORT, verbatim, type Program, type Verbatim } from '../program';
import { ESTIMATORS } from './estimators/list';
import type { Values } from './inputs';
import type { Model } from './model';

/** The programs hold every sample in memory at once. */
const MAX_DRAWS = 1e7;
const NOTHING = verbatim('');

const inR = (arithmetic: string): Verbatim => verbatim(arithmetic.replaceAll('**', '^'));

export function program(values: Values, { setup: { target, population } }: Model): Program {
  const { n, seed, level } = values;
  const { code } = ESTIMATORS[values.estimator];
  const runs = Math.min(values.runs, Math.ceil(MAX_DRAWS / n));
  const parameters = (tag: typeof python, becomes: string): Verbatim =>
    verbatim(
      target.sliders
        .map(({ key }) => tag`${verbatim(`${key.replace('-', '_')} ${becomes}`)} ${values[key]}`)
        .join('')
        .trim(),
    );
  const block = (isWanted: boolean, text: string): Verbatim => (isWanted ? verbatim(`\n${text}`) : NOTHING);
  const hasIntervals = values.view === 'coverage' && n > 1;

  const pythonDraw = python`
kurtosis = ${population.kurtosis}
def draw(size=(runs, n)):  # with mean 0 and standard deviation 1
    return ${verbatim(population.code.python)}
`;
  const pythonIntervals = python`
# A t interval from each sample.
level = ${level}
t = stats.t(n - 1).ppf((1 + level) / 2)
margin = t * x.std(axis=1, ddof=1) / np.sqrt(n)
print("t-multiplier", t)
print("coverage", np.mean(abs(x.mean(axis=1) - ${verbatim(target.code.center)}) <= margin))
`;
  const rDraw = r`
kurtosis <- ${population.kurtosis}
# Draws with mean 0 and standard deviation 1.
draw <- function(size = runs * n) matrix(${verbatim(population.code.r)}, runs)
`;
  const rIntervals = r`
# A t interval from each sample.
level <- ${level}
t <- qt((1 + level) / 2, n - 1)
margin <- t * apply(x, 1, sd) / sqrt(n)
report("t-multiplier", t)
report("coverage", mean(abs(rowMeans(x) - ${verbatim(target.code.center)}) <= margin))
`;
  return {
    mayDiffer: ['simulated-mean', 'simulated-mse', 'coverage'],
    python: python`
import numpy as np${verbatim(hasIntervals ? '\nfrom scipy import stats' : '')}

rng = np.random.default_rng(${seed})  # not the page's draws, so simulated results differ a little
n, runs = ${n}, ${runs}  # points in a sample, and samples
${parameters(python, '=')}
truth = ${verbatim(target.code.truth)}
${block(target.hasPopulation, pythonDraw)}
# One sample a row, and one estimate from each.
${verbatim(target.code.python)}
estimates = ${verbatim(code.python)}
print("simulated-mean", estimates.mean())
print("simulated-mse", np.mean((estimates - truth)**2))

# The same over all possible samples.
average = ${verbatim(code.average)}
variance = ${verbatim(code.variance)}
print("truth", truth)
print("exact-mean", average)
print("exact-variance", variance)
print("exact-mse", (average - truth)**2 + variance)
${block(hasIntervals, pythonIntervals)}
`,
    r: r`
${R_REPORT}

set.seed(${seed % (2 ** 31 - 1)})  # not the page's draws, so simulated results differ a little
n <- ${n}; runs <- ${runs}  # points in a sample, and samples
${parameters(r, '<-')}
truth <- ${inR(target.code.truth)}
${block(target.hasPopulation, rDraw)}
# One sample a row, and one estimate from each.
${verbatim(target.code.r)}
estimates <- ${verbatim(code.r)}
report("simulated-mean", mean(estimates))
report("simulated-mse", mean((estimates - truth)^2))

# The same over all possible samples.
average <- ${inR(code.average)}
variance <- ${inR(code.variance)}
report("truth", truth)
report("exact-mean", average)
report("exact-variance", variance)
report("exact-mse", (average - truth)^2 + variance)
${block(hasIntervals, rIntervals)}
`,
  };
}
