import { python, r, R_REPORT, verbatim, type Program, type Verbatim } from '../program';
import type { Values } from './inputs';
import type { Model } from './model';
import type { Clue } from './table';

export function program(_: Values, { table: { prior, clues, isJoint } }: Model): Program {
  const each = (write: (clue: Clue) => string, separator: string): Verbatim =>
    verbatim(clues.map((clue) => write(clue).trimEnd()).join(separator));
  const fromOne = (seen: readonly number[]): number[] => seen.map((y) => y + 1);
  const pythonClues = each(
    ({ weights, seen }) => python`(${weights.flat()}.reshape(${prior.length}, -1), ${fromOne(seen)}),`,
    '\n    ',
  );
  const rClues = each(
    ({ weights, seen }) =>
      r`list(weights = matrix(${weights.flat()}, nrow = ${prior.length}, byrow = TRUE), seen = ${fromOne(seen)})`,
    ',\n  ',
  );
  return {
    python: python`
import numpy as np
from scipy.special import logsumexp, xlogy

# Each clue: its weights, a row for each hypothesis, and the outcomes seen, from 1.
clues = [
    ${pythonClues}
]
prior = ${isJoint ? verbatim('clues[0][0].sum(axis=1)  # the first table is a joint one') : prior}
prior = prior / prior.sum()

def by_row(weights):
    sums = weights.sum(axis=1, keepdims=True)
    return weights / np.where(sums > 0, sums, 1)

# Multiply, in logs. The clues are independent given the hypothesis.
log_product = xlogy(1, prior)
for weights, seen in clues:
    counts = np.bincount(seen.astype(int) - 1, minlength=weights.shape[1])
    log_product += xlogy(counts, by_row(weights)).sum(axis=1)

log_evidence = logsumexp(log_product)           # add
posterior = np.exp(log_product - log_evidence)  # divide

likelihood = by_row(clues[0][0])
print("highest-posterior", posterior.max())
print("log-evidence", log_evidence)
for name, values in [
    ("posterior", posterior),
    ("marginal", prior @ likelihood),
    ("next", posterior @ likelihood),
]:
    for index, value in enumerate(values, 1):
        print(f"{name}-{index}", value)
`,
    r: r`
# Each clue: its weights, a row for each hypothesis, and the outcomes seen.
clues <- list(
  ${rClues}
)
prior <- ${isJoint ? verbatim('rowSums(clues[[1]]$weights)  # the first table is a joint one') : prior}
prior <- prior / sum(prior)

by_row <- function(weights) weights / ifelse(rowSums(weights) > 0, rowSums(weights), 1)

# Multiply, in logs. The clues are independent given the hypothesis.
log_product <- log(prior)
for (clue in clues) {
  log_product <- log_product + rowSums(log(by_row(clue$weights)[, clue$seen, drop = FALSE]))
}

largest <- max(log_product, -1e300)  # finite, even if what was seen is impossible
log_evidence <- largest + log(sum(exp(log_product - largest)))  # add
posterior <- exp(log_product - log_evidence)                    # divide

likelihood <- by_row(clues[[1]]$weights)
${R_REPORT}
report_each <- function(name, values) {
  for (i in seq_along(values)) report(paste0(name, "-", i), values[i])
}
report("highest-posterior", max(posterior))
report("log-evidence", log_evidence)
report_each("posterior", posterior)
report_each("marginal", prior %*% likelihood)
report_each("next", posterior %*% likelihood)
`,
  };
}
