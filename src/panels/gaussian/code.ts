import { python, r, R_REPORT, type Program } from '../program';
import type { Values } from './inputs';

export function program({ data, mu, sigma }: Values): Program {
  return {
    python: python`
import numpy as np
from scipy import stats

x = ${data}
mu, sigma = ${mu}, ${sigma}  # your guess

def log_likelihood(mu, sigma):
    return stats.norm(mu, sigma).logpdf(x).sum()

print("n", x.size)
print("guess-log-likelihood", log_likelihood(mu, sigma))
if x.size > 0:
    print("mean", x.mean())
    print("variance", x.var())  # maximum likelihood divides by N
if x.size > 1:
    print("variance-unbiased", x.var(ddof=1))
if np.unique(x).size > 1:  # equal points have no maximum
    print("log-likelihood", log_likelihood(x.mean(), x.std()))
`,
    r: r`
${R_REPORT}

x <- ${data}
mu <- ${mu}; sigma <- ${sigma}  # your guess

log_likelihood <- function(mu, sigma) sum(dnorm(x, mu, sigma, log = TRUE))
variance <- mean((x - mean(x))^2)  # maximum likelihood divides by N

report("n", length(x))
report("guess-log-likelihood", log_likelihood(mu, sigma))
if (length(x) > 0) {
  report("mean", mean(x))
  report("variance", variance)
}
if (length(x) > 1) report("variance-unbiased", var(x))
# Equal points have no maximum.
if (length(unique(x)) > 1) report("log-likelihood", log_likelihood(mean(x), sqrt(variance)))
`,
  };
}
