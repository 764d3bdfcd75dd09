import { python, r, R_REPORT, type Program } from '../program';
import type { Values } from './inputs';

export function program({ alpha, counts, row, level }: Values): Program {
  return {
    python: python`
import numpy as np
from scipy import stats

alpha = ${alpha}  # the prior
counts = ${counts}
chosen, level = ${row}, ${level}  # categories count from 1

# The prior is conjugate: add each count to its shape.
shapes = alpha + counts
mean = shapes / shapes.sum()
# On its own, each share is a Beta: its shape against the sum of the others.
low, high = stats.beta(shapes, shapes.sum() - shapes).interval(level)

print("next-roll", mean[chosen - 1])
for k in range(len(shapes)):
    print(f"mean-{k + 1}", mean[k])
    print(f"interval-low-{k + 1}", low[k])
    print(f"interval-high-{k + 1}", high[k])
    if counts.sum() > 0:
        print(f"mle-{k + 1}", counts[k] / counts.sum())
    if shapes.min() >= 1 and shapes.max() > 1:
        print(f"map-{k + 1}", (shapes[k] - 1) / (shapes - 1).sum())
`,
    r: r`
${R_REPORT}

alpha <- ${alpha}  # the prior
counts <- ${counts}
chosen <- ${row}; level <- ${level}

# The prior is conjugate: add each count to its shape.
shapes <- alpha + counts
rest <- sum(shapes) - shapes

report("next-roll", shapes[chosen] / sum(shapes))
for (k in seq_along(shapes)) {
  report(paste0("mean-", k), shapes[k] / sum(shapes))
  # On its own, each share is a Beta: its shape against the sum of the others.
  report(paste0("interval-low-", k), qbeta((1 - level) / 2, shapes[k], rest[k]))
  report(paste0("interval-high-", k), qbeta((1 + level) / 2, shapes[k], rest[k]))
  if (sum(counts) > 0) report(paste0("mle-", k), counts[k] / sum(counts))
  if (min(shapes) >= 1 && max(shapes) > 1) {
    report(paste0("map-", k), (shapes[k] - 1) / sum(shapes - 1))
  }
}
`,
  };
}
