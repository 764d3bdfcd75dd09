import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';

/** The posterior and the log of its normalizing constant, in each language. */
const SPELLINGS: Record<
  Values['observed'],
  Record<'scipy' | 'logZ' | 'r' | 'rLogZ' | 'rMean' | 'rVariance', string>
> = {
  flips: {
    scipy: 'stats.beta(a, b)',
    logZ: 'special.betaln(a, b)',
    r: 'beta',
    rLogZ: 'lbeta(a, b)',
    rMean: 'a / (a + b)',
    rVariance: 'means * (1 - means) / (a + b + 1)',
  },
  counts: {
    scipy: 'stats.gamma(a, scale=1 / b)',
    logZ: 'special.gammaln(a) - a * np.log(b)',
    r: 'gamma',
    rLogZ: 'lgamma(a) - a * log(b)',
    rMean: 'a / b',
    rVariance: 'means / b',
  },
};

export function program(values: Values, { kind, prior }: Model): Program {
  const spelling = SPELLINGS[values.observed];
  const [x, y] = [verbatim(kind.dataKeys[0]), verbatim(kind.dataKeys[1])];
  const [xs, ys] = [values[kind.dataKeys[0]], values[kind.dataKeys[1]]];
  const [a, b] = prior.parameters;
  const family = verbatim(spelling.r);
  return {
    python: python`
import numpy as np
from scipy import integrate, optimize, special, stats

alpha, beta = ${a}, ${b}  # the prior of both groups
${x} = ${xs}
${y} = ${ys}
level, margin = ${values.level}, ${values.margin}

# The prior is conjugate: add each group's data to its parameters.
shapes = list(zip(alpha + ${x}, beta + ${y}))
first, second = (${verbatim(spelling.scipy)} for a, b in shapes)
mean, sd = first.mean() - second.mean(), np.hypot(first.std(), second.std())

def above(d):
    """P(first - second > d), averaged over the quantiles of the narrower group."""
    def given(z):
        u = stats.norm.cdf(z)
        if second.std() < first.std():
            return stats.norm.pdf(z) * first.sf(second.ppf(u) + d)
        return stats.norm.pdf(z) * second.cdf(first.ppf(u) - d)
    return integrate.quad(given, -8, 8, epsabs=1e-12, epsrel=1e-10, limit=200)[0]

def cut(tail):
    reach = sd / np.sqrt(min(tail, 1 - tail))
    return optimize.brentq(lambda d: above(d) - tail, mean - reach, mean + reach, xtol=1e-10 * sd)

def log_z(a, b):
    return ${verbatim(spelling.logZ)}

two = log_z(*shapes[0]) + log_z(*shapes[1]) - 2 * log_z(alpha, beta)
one = log_z(alpha + ${x}.sum(), beta + ${y}.sum()) - log_z(alpha, beta)

print("first-greater", above(0))
print("within-margin", above(-margin) - above(margin))
print("difference-mean", mean)
print("difference-sd", sd)
print("difference-low", cut((1 + level) / 2))
print("difference-high", cut((1 - level) / 2))
print("log-bayes-factor", two - one)
`,
    r: r`
${R_REPORT}

alpha <- ${a}; beta <- ${b}  # the prior of both groups
${x} <- ${xs}
${y} <- ${ys}
level <- ${values.level}; margin <- ${values.margin}

# The prior is conjugate: add each group's data to its parameters.
a <- alpha + ${x}
b <- beta + ${y}
means <- ${verbatim(spelling.rMean)}
variances <- ${verbatim(spelling.rVariance)}
center <- means[1] - means[2]
spread <- sqrt(sum(variances))

# P(first - second > d), averaged over the quantiles of the narrower group.
above <- function(d) {
  given <- function(z) dnorm(z) * if (variances[2] < variances[1]) {
    p${family}(q${family}(pnorm(z), a[2], b[2]) + d, a[1], b[1], lower.tail = FALSE)
  } else {
    p${family}(q${family}(pnorm(z), a[1], b[1]) - d, a[2], b[2])
  }
  integrate(given, -8, 8, rel.tol = 1e-10, subdivisions = 1000, stop.on.error = FALSE)$value
}
cut_at <- function(tail) {
  reach <- spread / sqrt(min(tail, 1 - tail))
  uniroot(function(d) above(d) - tail, center + c(-reach, reach), tol = 1e-10 * spread)$root
}

log_z <- function(a, b) ${verbatim(spelling.rLogZ)}
two <- sum(log_z(a, b)) - 2 * log_z(alpha, beta)
one <- log_z(alpha + sum(${x}), beta + sum(${y})) - log_z(alpha, beta)

report("first-greater", above(0))
report("within-margin", above(-margin) - above(margin))
report("difference-mean", center)
report("difference-sd", spread)
report("difference-low", cut_at((1 + level) / 2))
report("difference-high", cut_at((1 - level) / 2))
report("log-bayes-factor", two - one)
`,
  };
}
