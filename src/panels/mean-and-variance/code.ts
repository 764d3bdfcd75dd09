import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';

/** The lines that find n, the average and the sum of squares around it. */
function sample({ data, 'sample-size': n, 'sample-mean': mean, 'sample-sd': sd }: Values): Program {
  if (n !== null)
    return {
      python: python`
n, average, sd = ${n}, ${mean!}, ${sd!}
squares = max(n - 1, 0) * sd**2`,
      r: r`
n <- ${n}; average <- ${mean!}; s <- ${sd!}
squares <- max(n - 1, 0) * s^2`,
    };
  return {
    python: python`
x = ${data}
n = len(x)
average = x.sum() / max(n, 1)
squares = ((x - average) ** 2).sum()`,
    r: r`
x <- ${data}
n <- length(x)
average <- sum(x) / max(n, 1)
squares <- sum((x - average)^2)`,
  };
}

export function program(values: Values): Program {
  const { 'prior-mean': mean, 'prior-strength': strength, shape, scale, level } = values;
  const points = sample(values);
  return {
    python: python`
import numpy as np
from scipy import stats

mu0, kappa0, a0, b0 = ${mean}, ${strength}, ${shape}, ${scale}  # the prior
level = ${level}
${verbatim(points.python)}
# The prior is conjugate, so the update is four sums.
kappa = kappa0 + n
mu = (kappa0 * mu0 + n * average) / kappa
a = a0 + n / 2
b = b0 + squares / 2 + kappa0 * n * (average - mu0) ** 2 / (2 * kappa)

print("posterior-mean", mu)
print("posterior-strength", kappa)
print("posterior-shape", a)
print("posterior-scale", b)
beliefs = {
    "interval": stats.t(2 * a, mu, np.sqrt(b / (a * kappa))),  # the mean
    "variance": stats.invgamma(a, scale=b),
    "predictive": stats.t(2 * a, mu, np.sqrt(b * (kappa + 1) / (a * kappa))),
}
if squares > 0:
    beliefs["classical"] = stats.t(n - 1, average, np.sqrt(squares / (n - 1) / n))
for name, belief in beliefs.items():
    low, high = belief.interval(level)
    print(f"{name}-low", low)
    print(f"{name}-high", high)
`,
    r: r`
${R_REPORT}

mu0 <- ${mean}; kappa0 <- ${strength}; a0 <- ${shape}; b0 <- ${scale}  # the prior
level <- ${level}
${verbatim(points.r)}
# The prior is conjugate, so the update is four sums.
kappa <- kappa0 + n
mu <- (kappa0 * mu0 + n * average) / kappa
a <- a0 + n / 2
b <- b0 + squares / 2 + kappa0 * n * (average - mu0)^2 / (2 * kappa)

report("posterior-mean", mu)
report("posterior-strength", kappa)
report("posterior-shape", a)
report("posterior-scale", b)
tails <- c(low = (1 - level) / 2, high = (1 + level) / 2)
for (end in names(tails)) {
  p <- tails[[end]]
  report(paste0("interval-", end), mu + qt(p, 2 * a) * sqrt(b / (a * kappa)))
  report(paste0("variance-", end), b / qgamma(1 - p, a))
  report(paste0("predictive-", end), mu + qt(p, 2 * a) * sqrt(b * (kappa + 1) / (a * kappa)))
  if (squares > 0) {
    report(paste0("classical-", end), average + qt(p, n - 1) * sqrt(squares / (n - 1) / n))
  }
}
`,
  };
}
