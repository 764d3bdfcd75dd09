import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';

export function program(values: Values, { family, isAttained }: Model): Program {
  const own = family.code(values);
  const noFit = '# For this data the likelihood has no maximum at a finite eta.';
  return {
    python: python`
import numpy as np

# p(x | eta) = h(x) exp(eta . T(x) - A(eta)). totals and log_h are sums over the data.
${verbatim(own.python)}
print("log-partition", A(eta))
print("log-likelihood", eta @ totals - n * A(eta) + log_h)

# The slope of A is the mean of T. A tiny imaginary step finds a slope to full precision.
for i, step in enumerate(1e-30j * np.eye(eta.size)):
    print(f"eta-{i + 1}", eta[i])
    print(f"mean-statistic-{i + 1}", A(eta + step).imag / 1e-30)

${verbatim(isAttained ? 'for i, best in enumerate(best_eta()):\n    print(f"mle-eta-{i + 1}", best)' : noFit)}`,
    r: r`
${R_REPORT}

# p(x | eta) = h(x) exp(eta . T(x) - A(eta)). totals and log_h are sums over the data.
${verbatim(own.r)}
report("log-partition", A(eta))
report("log-likelihood", sum(eta * totals) - n * A(eta) + log_h)

# The slope of A is the mean of T. A tiny imaginary step finds a slope to full precision.
for (i in seq_along(eta)) {
  step <- 1e-30i * (seq_along(eta) == i)
  report(paste0("eta-", i), eta[i])
  report(paste0("mean-statistic-", i), Im(A(eta + step)) / 1e-30)
}

${verbatim(isAttained ? 'for (i in seq_along(eta)) report(paste0("mle-eta-", i), best_eta()[i])' : noFit)}`,
  };
}
