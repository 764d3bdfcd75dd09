import { roundTo, simplestBetween } from '../../math/simplest';
import { python, r, R_REPORT, verbatim, type Program } from '../program';
import { keysOf } from './family';
import { fittedKeys, type Fit } from './fitting';
import type { ParameterKey, Values } from './inputs';
import type { Model } from './model';

const nameOf = (key: ParameterKey): string => key.replace('-', '');

/** A parameter as a function of a number `t` that can take any value, and is 0 at a rough guess. */
function unbounded(key: ParameterKey, best: number, spread: number, t: string, exp: string): string {
  if (key === 'mu' || key === 'location')
    return `${simplestBetween(best - spread / 5, best + spread / 5)} + ${spread} * ${t}`;
  if (key === 'p') return `1 / (1 + ${roundTo(1 / best - 1, 2)} * ${exp}(${t}))`;
  return `${roundTo(best, 2)} * ${exp}(${t})`;
}

/** Maximum likelihood by a general search, which suits any family with a smooth peak. */
function fitting(values: Values, { family }: Model, fit: Fit): Program {
  const keys = fittedKeys(family);
  const names = verbatim(keys.map(nameOf).join(', '));
  const spread = roundTo(fit.parameters.sigma ?? fit.parameters.scale ?? 1, 1);
  const each = (
    line: (key: ParameterKey, index: number) => string,
    separator: string,
  ): ReturnType<typeof verbatim> => verbatim(keys.map(line).join(separator));
  const at = (key: ParameterKey, t: string, exp: string): string =>
    unbounded(key, fit.parameters[key]!, spread, t, exp);
  const log = verbatim(fit.distribution.isDiscrete ? 'logpmf' : 'logpdf');
  return {
    python: python`
# Maximum likelihood. The search starts at a rough guess, and no t gives an impossible parameter.
data = ${values.data}

def parameters(t):
    return [${each((key, i) => at(key, `t[${i}]`, 'np.exp'), ', ')}]

def log_likelihood(${names}):
    return ${verbatim(family.scipy)}.${log}(data).sum()

search = optimize.minimize(lambda t: -log_likelihood(*parameters(t)), np.full(${keys.length}, 0.01),
                           method="Nelder-Mead", options={"xatol": 1e-9, "maxiter": 10000})
${each((key, i) => `print("fit-${key}", parameters(search.x)[${i}])`, '\n')}
print("log-likelihood", -search.fun)
`,
    r: r`
# Maximum likelihood. The search starts at a rough guess, and no t gives an impossible parameter.
x <- ${values.data}
parameters <- function(t) list(${each((key, i) => `${nameOf(key)} = ${at(key, `t[${i + 1}]`, 'exp')}`, ', ')})
log_likelihood <- function(${names}) sum(log(${verbatim(family.r.density)}))

search <- nlminb(rep(0, ${keys.length}), function(t) -do.call(log_likelihood, parameters(t)))
${each((key) => `report("fit-${key}", parameters(search$par)$${nameOf(key)})`, '\n')}
report("log-likelihood", -search$objective)
`,
  };
}

export function program(values: Values, model: Model): Program {
  const { family, distribution, low, high, data } = model;
  const { isDiscrete } = distribution;
  const assigned = (sign: string): ReturnType<typeof verbatim> =>
    verbatim(
      keysOf(family)
        .map(
          (key) => `${nameOf(key)} ${sign} ${values[key]}  # ${family.parameters[key].label.toLowerCase()}`,
        )
        .join('\n'),
    );
  const only = (text: string, otherwise = ''): ReturnType<typeof verbatim> =>
    verbatim(isDiscrete ? text : otherwise);
  const last = only('np.floor(high)', 'high');
  // A maximum on the boundary, such as p = 0, has no peak for a search to find.
  const hasPeak =
    typeof data?.fit === 'object' && !family.isIrregular && data.fit.distribution.variance !== 0;
  const fit = hasPeak ? fitting(values, model, data.fit as Fit) : null;
  return {
    python: python`
import numpy as np
from scipy import ${verbatim(fit ? 'optimize, stats' : 'stats')}

${assigned('=')}
X = ${verbatim(family.scipy)}
low, high = ${low}, ${high}
at, below = ${values.at}, ${values.below}

# Subtract the smaller tails, which keep their digits. sf(x) is P(X > x).
before = ${only('np.ceil(low) - 1  # the range includes low itself', 'low')}
if X.sf(before) < 0.5:
    print("probability", X.sf(before) - X.sf(${last}))
else:
    print("probability", X.cdf(${last}) - X.cdf(before))
print("tails-probability", np.minimum(1, X.cdf(${only('np.floor(low)', 'low')}) + X.sf(${only('np.ceil(high) - 1', 'high')})))
print("density", X.${only('pmf', 'pdf')}(at))
print("quantile", X.ppf(below))
${verbatim(Number.isFinite(distribution.mean) ? 'print("mean", X.mean())' : '# The mean is not finite.')}
${verbatim(Number.isFinite(distribution.variance) ? 'print("variance", X.var())' : '# The variance is not finite.')}

${verbatim(fit?.python ?? '')}
`,
    r: r`
${R_REPORT}

${assigned('<-')}
low <- ${low}; high <- ${high}
at <- ${values.at}; below <- ${values.below}

density_at <- function(x) ${verbatim(family.r.density)}
# P(X <= x), or with lower = FALSE, P(X > x).
tail_at <- function(x, lower = TRUE) ${verbatim(family.r.tail)}

# Subtract the smaller tails, which keep their digits.
before <- ${only('ceiling(low) - 1  # the range includes low itself', 'low')}
if (tail_at(before, FALSE) < 0.5) {
  report("probability", tail_at(before, FALSE) - tail_at(high, FALSE))
} else {
  report("probability", tail_at(high) - tail_at(before))
}
report("tails-probability", pmin(1, tail_at(low) + tail_at(${only('ceiling(high) - 1', 'high')}, FALSE)))
report("density", density_at(at))
report("quantile", ${verbatim(family.r.quantile)})

${verbatim(fit?.r ?? '')}
`,
  };
}
