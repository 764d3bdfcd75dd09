import { python, r, R_REPORT, type Program } from '../program';
import type { Values } from './inputs';

export function program({ shape, rate, events, exposure, level, threshold, future, next }: Values): Program {
  return {
    python: python`
from scipy import stats

alpha, beta = ${shape}, ${rate}  # the prior's shape and rate parameter
events, exposure = ${events}, ${exposure}
level, threshold = ${level}, ${threshold}
t, k = ${future}, ${next}  # the forecast: k events in a further exposure t

# The prior is conjugate: add the events to its shape, and the exposure to its rate.
a, b = alpha + events, beta + exposure
posterior = stats.gamma(a, scale=1 / b)
low, high = posterior.interval(level)

print("posterior-shape", a)
print("posterior-rate", b)
print("mean", posterior.mean())
print("map", max(a - 1, 0) / b)
print("sd", posterior.std())
print("interval-low", low)
print("interval-high", high)
print("below-threshold", posterior.cdf(threshold))
print("next-probability", stats.nbinom(a, b / (b + t)).pmf(k))
if exposure > 0:
    print("mle", events / exposure)
`,
    r: r`
${R_REPORT}

alpha <- ${shape}; beta <- ${rate}  # the prior's shape and rate parameter
events <- ${events}; exposure <- ${exposure}
level <- ${level}; threshold <- ${threshold}
t <- ${future}; k <- ${next}  # the forecast: k events in a further exposure t

# The prior is conjugate: add the events to its shape, and the exposure to its rate.
a <- alpha + events
b <- beta + exposure

report("posterior-shape", a)
report("posterior-rate", b)
report("mean", a / b)
report("map", max(a - 1, 0) / b)
report("sd", sqrt(a) / b)
report("interval-low", qgamma((1 - level) / 2, a, rate = b))
report("interval-high", qgamma((1 + level) / 2, a, rate = b))
report("below-threshold", pgamma(threshold, a, rate = b))
report("next-probability", dnbinom(k, size = a, prob = b / (b + t)))
if (exposure > 0) report("mle", events / exposure)
`,
  };
}
