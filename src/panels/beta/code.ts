import { python, r, R_REPORT, type Program } from '../program';
import type { Values } from './inputs';

export function program(values: Values): Program {
  const { alpha, beta, heads, tails, level, threshold, future, 'future-heads': k } = values;
  return {
    python: python`
from scipy import stats

alpha, beta = ${alpha}, ${beta}  # the prior
heads, tails = ${heads}, ${tails}
level, threshold = ${level}, ${threshold}
flips, k = ${future}, ${k}  # the forecast: k heads in so many flips

# The prior is conjugate: add the counts to its shapes.
a, b = alpha + heads, beta + tails
posterior = stats.beta(a, b)
low, high = posterior.interval(level)

print("posterior-alpha", a)
print("posterior-beta", b)
print("next-heads", posterior.mean())
print("sd", posterior.std())
print("interval-low", low)
print("interval-high", high)
print("below-threshold", posterior.cdf(threshold))
print("future-probability", stats.betabinom(flips, a, b).pmf(k))
if heads + tails > 0:
    print("mle", heads / (heads + tails))
if a > 1 and b > 1:
    print("map", (a - 1) / (a + b - 2))
`,
    r: r`
${R_REPORT}

alpha <- ${alpha}; beta <- ${beta}  # the prior
heads <- ${heads}; tails <- ${tails}
level <- ${level}; threshold <- ${threshold}
flips <- ${future}; k <- ${k}  # the forecast: k heads in so many flips

# The prior is conjugate: add the counts to its shapes.
a <- alpha + heads
b <- beta + tails

report("posterior-alpha", a)
report("posterior-beta", b)
report("next-heads", a / (a + b))
report("sd", sqrt(a * b / (a + b + 1)) / (a + b))
report("interval-low", qbeta((1 - level) / 2, a, b))
report("interval-high", qbeta((1 + level) / 2, a, b))
report("below-threshold", pbeta(threshold, a, b))
if (k <= flips) {
  log_chance <- lchoose(flips, k) + lbeta(a + k, b + flips - k) - lbeta(a, b)
  report("future-probability", exp(log_chance))
}
if (heads + tails > 0) report("mle", heads / (heads + tails))
if (a > 1 && b > 1) report("map", (a - 1) / (a + b - 2))
`,
  };
}
