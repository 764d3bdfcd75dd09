import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';

export function program(values: Values, { kind }: Model): Program {
  const { prior, from, to, threshold } = values;
  const likelihood = kind.code(values);
  return {
    python: python`
import numpy as np
from scipy import special, stats

weights = ${prior}
theta, step = np.linspace(${from}, ${to}, len(weights), retstep=True)
threshold = ${threshold}

${verbatim(likelihood.python)}
# Multiply by adding logs. A weight of 0 has a log of minus infinity.
with np.errstate(divide="ignore"):
    log_product = np.log(weights / weights.sum()) + log_likelihood
if log_product.max() == -np.inf:
    raise SystemExit("The prior rules out every point that allows the data.")
log_evidence = special.logsumexp(log_product)
posterior = np.exp(log_product - log_evidence)
mean = posterior @ theta

print("mean", mean)
print("sd", np.sqrt(posterior @ (theta - mean) ** 2))
print("below-threshold", posterior[theta <= threshold + 1e-9 * step].sum())
print("log-evidence", log_evidence)
if np.sum(posterior > posterior.max() * (1 - 1e-12)) == 1:
    print("map", theta[posterior.argmax()])
`,
    r: r`
${R_REPORT}

weights <- ${prior}
theta <- seq(${from}, ${to}, length.out = length(weights))
threshold <- ${threshold}

${verbatim(likelihood.r)}
# Multiply by adding logs, and take off the largest so that nothing underflows.
log_product <- log(weights / sum(weights)) + log_likelihood
top <- max(log_product)
if (top == -Inf) stop("The prior rules out every point that allows the data.")
log_evidence <- top + log(sum(exp(log_product - top)))
posterior <- exp(log_product - log_evidence)
center <- sum(posterior * theta)

report("mean", center)
report("sd", sqrt(sum(posterior * (theta - center)^2)))
report("below-threshold", sum(posterior[theta <= threshold + 1e-9 * (theta[2] - theta[1])]))
report("log-evidence", log_evidence)
if (sum(posterior > max(posterior) * (1 - 1e-12)) == 1) report("map", theta[which.max(posterior)])
`,
  };
}
