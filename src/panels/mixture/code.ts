import { gaussianOf } from '../../math/mixture/gaussians';
import { storedColumns } from '../../scenario/data';
import { python, r, type Program } from '../program';
import {
  BAYES_RULE,
  bestStartPart,
  dataPart,
  FIT_REPORT,
  joined,
  MAX_ROUNDS,
  mixturePart,
  NO_POINTS,
  probePart,
  roundsPart,
  type Part,
} from './codeParts';
import type { Values } from './inputs';
import { classProbe, showsClasses } from './known';
import { listedGaussians, plottedColumns } from './listed';
import type { Model } from './model';
import { readouts } from './readouts';

function classifierPart(values: Values): Part {
  const { labels } = values.data.classes!;
  const [plotted, at] = [plottedColumns(values), classProbe(values)];
  return {
    python: python`
known = table[:, -1].astype(int)  # each row's class, from 0
plotted = ${plotted}

# One M step with responsibilities of 0 and 1 fits a Gaussian to each class.
weights, means, covariances = m_step(np.eye(${labels.length})[known])
covariances = covariances.reshape(-1, d, d)
print("accuracy-all-columns", np.mean(e_step(x, weights, means, covariances)[0].argmax(axis=1) == known))

# A Gaussian's marginal keeps the entries of those columns.
marginal = weights, means[:, plotted], covariances[:, plotted][:, :, plotted]
print("accuracy", np.mean(e_step(x[:, plotted], *marginal)[0].argmax(axis=1) == known))
for c, share in enumerate(e_step(${at}[None], *marginal)[0][0], 1):
    print(f"class-chance-{c}", share)
`,
    r: r`
known <- table[, d + 1] + 1  # each row's class
plotted <- ${plotted} + 1

# One M step with responsibilities of 0 and 1 fits a Gaussian to each class.
mixture <- m_step(diag(${labels.length})[known, ])
accuracy <- function(x, mixture) mean(max.col(e_step(x, mixture)$gamma, "first") == known)
report("accuracy-all-columns", accuracy(x, mixture))

# A Gaussian's marginal keeps the entries of those columns.
marginal <- lapply(mixture, function(one) list(
  weight = one$weight, mean = one$mean[plotted], covariance = one$covariance[plotted, plotted, drop = FALSE]))
report("accuracy", accuracy(x[, plotted, drop = FALSE], marginal))
shares <- e_step(rbind(${at}), marginal)$gamma
for (c in seq_along(marginal)) report(paste0("class-chance-", c), shares[c])
`,
  };
}

export function program(values: Values, model: Model): Program {
  const { built, run, k, n, dimensions } = model;
  if (built)
    return joined(BAYES_RULE, mixturePart(built.gaussians, 'The components.'), probePart(built.probe.at));
  if (n === 0) return NO_POINTS;

  if (showsClasses(values)) {
    const data = { columns: storedColumns(values.data), names: [] };
    return { ...joined(BAYES_RULE, dataPart(data, dimensions), classifierPart(values)), data };
  }

  const { start, step } = values;
  const ending = step === null ? ' EM stops by its own rule here, so the last digits may differ.' : '';
  // The libraries' own starts need more distinct points than components.
  const isSparse = new Set(values.data.columns[0]!.slice(0, 1000)).size <= k;
  const drawn = (start !== null || step !== null || isSparse) && run?.fitted;
  const from =
    start === 'mine'
      ? mixturePart(listedGaussians(values, dimensions), `Your starting guess.${ending}`)
      : drawn &&
        mixturePart(
          drawn.path[0]!.mixture.map((one) => gaussianOf(one, drawn.rulers)),
          `The starting guess that the page drew at random.${ending}`,
        );
  const fit = from ? joined(from, roundsPart(step === null ? MAX_ROUNDS : step >> 1)) : bestStartPart(k);
  const isExact = from && run?.step !== null;
  return {
    ...joined(BAYES_RULE, dataPart(values.data, dimensions), fit, FIT_REPORT),
    mayDiffer: isExact
      ? []
      : readouts(model, values).flatMap(({ name }) => (name === 'parameters' ? [] : name)),
  };
}
