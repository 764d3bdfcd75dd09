import { python, r, R_REPORT, verbatim, type Program } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';

function inPython({ data, mu, cov, probe, level }: Values, { isFitted, pair, plane }: Model): string {
  const gaussian = isFitted
    ? python`
X = ${data}
mean = X.mean(axis=0)
cov = np.cov(X.T, bias=True)  # maximum likelihood divides by N`
    : python`
mean = ${mu}
cov = ${cov}.reshape(2, 2)`;
  const ifRegular = plane.isSingular
    ? '# This pair is singular: S has no inverse, so there is no Mahalanobis distance.'
    : python`
print("mahalanobis-squared", d @ np.linalg.solve(S, d))
print("correlation", S[0, 1] / np.sqrt(S[0, 0] * S[1, 1]))

# Each variable on its own, and given the probe's value of the other
for u, k in [(0, 1), (1, 0)]:
    slope = S[u, k] / S[k, k]
    print(f"marginal-sd-{u + 1}", np.sqrt(S[u, u]))
    print(f"conditional-mean-{u + 1}", m[u] + slope * d[k])
    print(f"conditional-variance-{u + 1}", S[u, u] - slope * S[u, k])`;
  return python`
import numpy as np
from scipy import stats

${verbatim(gaussian)}
print("cov-1-2", cov[0, 1])
print("eigenvalue-1", np.linalg.eigvalsh(cov).max())

# The two plotted columns are Gaussian too
pair = ${pair}
m, S = mean[pair], cov[np.ix_(pair, pair)]
d = ${probe} - m
print("euclidean", np.linalg.norm(d))
print("radius-squared", stats.chi2.ppf(${level}, df=2))
${verbatim(ifRegular)}`;
}

function inR({ data, mu, cov, probe, level }: Values, { isFitted, pair, plane }: Model): string {
  const gaussian = isFitted
    ? r`
X <- ${data}
center <- colMeans(X)
Sigma <- crossprod(sweep(X, 2, center)) / nrow(X)  # maximum likelihood divides by N`
    : r`
center <- ${mu}
Sigma <- matrix(${cov}, nrow = 2)`;
  const ifRegular = plane.isSingular
    ? '# This pair is singular: S has no inverse, so there is no Mahalanobis distance.'
    : r`
report("mahalanobis-squared", sum(d * solve(S, d)))
report("correlation", cov2cor(S)[1, 2])

# Each variable on its own, and given the probe's value of the other
for (u in 1:2) {
  k <- 3 - u
  slope <- S[u, k] / S[k, k]
  report(paste0("marginal-sd-", u), sqrt(S[u, u]))
  report(paste0("conditional-mean-", u), m[u] + slope * d[k])
  report(paste0("conditional-variance-", u), S[u, u] - slope * S[u, k])
}`;
  return r`
${R_REPORT}

${verbatim(gaussian)}
report("cov-1-2", Sigma[1, 2])
report("eigenvalue-1", max(eigen(Sigma, symmetric = TRUE)$values))

# The two plotted columns are Gaussian too
pair <- ${pair.map((column) => column + 1)}
m <- center[pair]
S <- Sigma[pair, pair]
d <- ${probe} - m
report("euclidean", sqrt(sum(d^2)))
report("radius-squared", qchisq(${level}, df = 2))
${verbatim(ifRegular)}`;
}

export function program(values: Values, model: Model): Program {
  return { python: inPython(values, model), r: inR(values, model) };
}
