import type { Gaussian } from '../../math/mixture/gaussians';
import { roundTo } from '../../math/simplest';
import { rowCount, type Data } from '../../scenario/data';
import { python, r, R_REPORT, verbatim, type Program } from '../program';

export const MAX_ROUNDS = 5000;

/** A piece of a program, in both languages. */
export type Part = Pick<Program, 'python' | 'r'>;

export function joined(...parts: Part[]): Part {
  return { python: parts.map((part) => part.python).join('\n'), r: parts.map((part) => part.r).join('\n') };
}

export const BAYES_RULE: Part = {
  python: python`
import numpy as np
from scipy.special import logsumexp


def e_step(x, weights, means, covariances):
    """Bayes' rule. It gives the responsibilities, a row for each point, and log p(x)."""
    log_joint = np.empty((len(x), len(weights)))
    for k, (weight, mean, covariance) in enumerate(zip(weights, means, covariances)):
        squared = np.sum((x - mean) * np.linalg.solve(covariance, (x - mean).T).T, axis=1)
        log_joint[:, k] = np.log(weight) - (squared + np.linalg.slogdet(2 * np.pi * covariance)[1]) / 2
    log_density = logsumexp(log_joint, axis=1)
    return np.exp(log_joint - log_density[:, None]), log_density
`,
  r: r`
${R_REPORT}

# Bayes' rule. It gives the responsibilities, a row for each point, and log p(x).
e_step <- function(x, mixture) {
  log_joint <- matrix(nrow = nrow(x), sapply(mixture, function(one) {
    squared <- mahalanobis(x, one$mean, one$covariance, tol = 0)
    log(one$weight) - (squared + determinant(2 * pi * one$covariance)$modulus) / 2
  }))
  top <- apply(log_joint, 1, max)
  log_density <- top + log(rowSums(exp(log_joint - top)))
  list(gamma = exp(log_joint - log_density), log_density = log_density)
}
`,
};

/** The points are the first `d` columns. */
export function dataPart(data: Data, d: number): Part {
  return {
    python: python`
table = ${data}
x = table.reshape(${rowCount(data)}, -1)[:, :${d}]
n, d = x.shape
spread = np.where(x.var(axis=0) > 0, x.var(axis=0), 1)


def m_step(gamma):
    """Weights, means and covariances. A tiny ridge stops a collapse."""
    covariances = [np.cov(x.T, aweights=g, bias=True) + 1e-10 * np.diag(spread) for g in gamma.T]
    return gamma.mean(axis=0), gamma.T @ x / gamma.sum(axis=0)[:, None], np.array(covariances)
`,
    r: r`
table <- as.matrix(${data})
x <- table[, 1:${d}, drop = FALSE]
n <- nrow(x); d <- ncol(x)
spread <- colMeans(scale(x, scale = FALSE)^2)
spread[spread == 0] <- 1

# Weights, means and covariances. A tiny ridge stops a collapse.
m_step <- function(gamma) lapply(seq_len(ncol(gamma)), function(k) {
  fit <- cov.wt(x, gamma[, k], method = "ML")
  list(weight = mean(gamma[, k]), mean = fit$center, covariance = fit$cov + diag(1e-10 * spread, d))
})
`,
  };
}

export function mixturePart(gaussians: readonly Gaussian[], about: string): Part {
  const [comment, k, d] = [verbatim(about), gaussians.length, gaussians[0]!.mean.length];
  const weights = gaussians.map(({ weight }) => weight);
  const means = gaussians.flatMap(({ mean }) => mean);
  const covariances = gaussians.flatMap(({ sd, correlation }) =>
    correlation.flatMap((row, i) => row.map((rho, j) => roundTo(rho * sd[i]! * sd[j]!, 14))),
  );
  return {
    python: python`
# ${comment}
weights = ${weights}
means = ${means}.reshape(${k}, ${d})
covariances = ${covariances}.reshape(${k}, ${d}, ${d})
`,
    r: r`
# ${comment}
weights <- ${weights}
means <- matrix(${means}, ncol = ${k})
covariances <- array(${covariances}, c(${d}, ${d}, ${k}))
mixture <- lapply(1:${k}, function(k)
  list(weight = weights[k], mean = means[, k], covariance = as.matrix(covariances[, , k])))
`,
  };
}

export function probePart(at: readonly number[]): Part {
  return {
    python: python`
probe = ${at}
gamma, log_density = e_step(probe[None], weights, means, covariances)
for k, share in enumerate(gamma[0], 1):
    print(f"responsibility-{k}", share)
print("density-at-probe", np.exp(log_density[0]))

# The variance within the components, plus that between their means.
mean = weights @ means[:, 0]
print("overall-mean", mean)
print("overall-variance", weights @ (covariances[:, 0, 0] + (means[:, 0] - mean) ** 2))
`,
    r: r`
at_probe <- e_step(rbind(${at}), mixture)
for (k in seq_along(mixture)) report(paste0("responsibility-", k), at_probe$gamma[k])
report("density-at-probe", exp(at_probe$log_density))

# The variance within the components, plus that between their means.
overall <- sum(weights * means[1, ])
report("overall-mean", overall)
report("overall-variance", sum(weights * (covariances[1, 1, ] + (means[1, ] - overall)^2)))
`,
  };
}

export function roundsPart(rounds: number): Part {
  return {
    python: python`
before = -np.inf
for _ in range(${rounds}):  # rounds of EM, at most
    gamma, log_density = e_step(x, weights, means, covariances)
    if log_density.mean() - before < 1e-10:
        break
    before = log_density.mean()
    weights, means, covariances = m_step(gamma)
`,
    r: r`
before <- -Inf
for (round in seq_len(${rounds})) {  # rounds of EM, at most
  e <- e_step(x, mixture)
  if (mean(e$log_density) - before < 1e-10) break
  before <- mean(e$log_density)
  mixture <- m_step(e$gamma)
}
`,
  };
}

export function bestStartPart(k: number): Part {
  return {
    python: python`
from sklearn.mixture import GaussianMixture

# These starts are not the page's, so the fit may end on another peak.
unit = np.sqrt(spread)
fit = GaussianMixture(${k}, n_init=10, tol=1e-9, max_iter=2000, random_state=0).fit(x / unit)
order = np.argsort(fit.means_[:, 0])
weights, means, covariances = m_step(fit.predict_proba(x / unit)[:, order])
`,
    r: r`
# This start, from k-means, is not the page's, so the fit may end on another peak.
set.seed(1)
groups <- kmeans(x, ${k}, nstart = 10)
mixture <- m_step(diag(${k})[groups$cluster, order(groups$centers[, 1]), drop = FALSE])

${verbatim(roundsPart(MAX_ROUNDS).r)}`,
  };
}

export const FIT_REPORT: Part = {
  python: python`
log_likelihood = e_step(x, weights, means, covariances)[1].sum()
parameters = len(weights) * (1 + d + d * (d + 1) // 2) - 1
print("log-likelihood", log_likelihood)
print("parameters", parameters)
print("bic", -2 * log_likelihood + parameters * np.log(n))
for k in range(len(weights)):
    print(f"weight-{k + 1}", weights[k])
    for i in range(d):
        print(f"mean-{k + 1}-{i + 1}", means[k, i])
        print(f"variance-{k + 1}-{i + 1}", covariances[k, i, i])
`,
  r: r`
log_likelihood <- sum(e_step(x, mixture)$log_density)
parameters <- length(mixture) * (1 + d + d * (d + 1) / 2) - 1
report("log-likelihood", log_likelihood)
report("parameters", parameters)
report("bic", -2 * log_likelihood + parameters * log(n))
for (k in seq_along(mixture)) {
  report(paste0("weight-", k), mixture[[k]]$weight)
  for (i in 1:d) {
    report(paste("mean", k, i, sep = "-"), mixture[[k]]$mean[i])
    report(paste("variance", k, i, sep = "-"), mixture[[k]]$covariance[i, i])
  }
}
`,
};

export const NO_POINTS: Part = {
  python: python`print("n", 0)  # There are no points to fit yet.`,
  r: r`cat("n 0\n")  # There are no points to fit yet.`,
};
