import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';

/** The lines that find n and the sum of the points. */
function sample({ data, 'sample-size': size, 'sample-mean': mean }: Values, { n, total }: Model): Program {
  if (size !== null && mean !== null)
    return {
      python: python`n = ${size}${verbatim('\n')}total = n * ${mean}  # the points' sum`,
      r: r`n <- ${size}${verbatim('\n')}total <- n * ${mean}  # the points' sum`,
    };
  return {
    python: python`
x = ${data}${verbatim(n < total ? `[:${n}]  # those seen so far` : '')}
n, total = len(x), x.sum()`,
    r: r`
x <- ${data}${verbatim(n < total ? `[seq_len(${n})]  # those seen so far` : '')}
n <- length(x); total <- sum(x)`,
  };
}

export function program(values: Values, model: Model): Program {
  const { sigma, level, 'prior-mean': priorMean, 'prior-sd': priorSd } = values;
  const points = sample(values, model);
  return {
    python: python`
import numpy as np
from scipy import stats

prior_mean, prior_sd = ${priorMean}, ${priorSd}
sigma = ${sigma}  # the known noise
level = ${level}
${verbatim(points.python)}
# Precisions add, and each mean counts as much as its precision.
precision = 1 / prior_sd**2 + n / sigma**2
mean = (prior_mean / prior_sd**2 + total / sigma**2) / precision
sd = precision**-0.5
low, high = stats.norm(mean, sd).interval(level)

print("posterior-mean", mean)
print("posterior-sd", sd)
print("interval-low", low)
print("interval-high", high)
print("predictive-sd", np.hypot(sd, sigma))
`,
    r: r`
${R_REPORT}

prior_mean <- ${priorMean}; prior_sd <- ${priorSd}
sigma <- ${sigma}  # the known noise
level <- ${level}
${verbatim(points.r)}
# Precisions add, and each mean counts as much as its precision.
precision <- 1 / prior_sd^2 + n / sigma^2
mu <- (prior_mean / prior_sd^2 + total / sigma^2) / precision
spread <- 1 / sqrt(precision)

report("posterior-mean", mu)
report("posterior-sd", spread)
report("interval-low", qnorm((1 - level) / 2, mu, spread))
report("interval-high", qnorm((1 + level) / 2, mu, spread))
report("predictive-sd", sqrt(spread^2 + sigma^2))
`,
  };
}
