import { python, r, R_REPORT, type Program } from '../program';
import type { Values } from './inputs';

export function program({ prevalence, sensitivity, specificity, results }: Values): Program {
  return {
    python: python`
import numpy as np

prevalence, sensitivity, specificity = ${prevalence}, ${sensitivity}, ${specificity}
results = ${results}.astype(int)  # 1 is positive

prior = np.array([1 - prevalence, prevalence])  # p(H)
likelihood = np.array([                         # p(Y | H), a row for each result
    [specificity, 1 - sensitivity],
    [1 - specificity, sensitivity],
])

joint = likelihood * prior             # multiply
marginal = joint.sum(axis=1)           # marginalize
posterior = joint / marginal[:, None]  # condition

# Each posterior is the next prior.
belief = prior
for y in results:
    belief = belief * likelihood[y]
    belief = belief / belief.sum()

print("infected-after-results", belief[1])
print("infected-if-positive", posterior[1, 1])
print("infected-if-negative", posterior[0, 1])
print("marginal-y1", marginal[1])
print("lr-positive", likelihood[1, 1] / likelihood[1, 0])
print("lr-negative", likelihood[0, 1] / likelihood[0, 0])
`,
    r: r`
prevalence <- ${prevalence}
sensitivity <- ${sensitivity}
specificity <- ${specificity}
results <- ${results}  # 1 is positive

prior <- c(1 - prevalence, prevalence)  # p(H)
likelihood <- rbind(                    # p(Y | H), a row for each result
  negative = c(specificity, 1 - sensitivity),
  positive = c(1 - specificity, sensitivity)
)

joint <- sweep(likelihood, 2, prior, "*")  # multiply
marginal <- rowSums(joint)                 # marginalize
posterior <- joint / marginal              # condition

# Each posterior is the next prior.
belief <- prior
for (y in results) {
  belief <- belief * likelihood[y + 1, ]
  belief <- belief / sum(belief)
}

${R_REPORT}
report("infected-after-results", belief[2])
report("infected-if-positive", posterior["positive", 2])
report("infected-if-negative", posterior["negative", 2])
report("marginal-y1", marginal["positive"])
report("lr-positive", likelihood["positive", 2] / likelihood["positive", 1])
report("lr-negative", likelihood["negative", 2] / likelihood["negative", 1])
`,
  };
}
