import { times } from '../../../math/arrays';
import { weightedAverage, logLikelihood, tally } from '../../../math/distributions/fit/tally';
import { poisson as distribution } from '../../../math/distributions/poisson';
import { poissonForm, poissonLogBase } from '../../../math/exponential-family/poissonForm';
import { countsWithSameSum } from '../../../math/exponential-family/sameStatistics';
import { memoByObject } from '../../../math/memo';
import { wholeBetween } from '../../../math/random/random';
import { roundTo } from '../../../math/simplest';
import { columnOf, dataFrom } from '../../../scenario/data';
import { quantity } from '../../../scenario/inputs';
import type { Point } from '../../../ui/chart/axis';
import { beside, tex } from '../../../ui/formula/tex';
import { python, r } from '../../program';
import { logForgotten, signForgotten } from '../../slips';
import type { Family } from '../family';
import { observePoints } from '../observed';
import { rateRange, sharedByRates } from '../rates';
import { amount } from '../wording';

const MOST_SHARES = 100;
const USUAL_RATES = { min: 0.5, max: 10 };
const LOG_RATE = quantity({
  label: 'Log of the rate',
  initial: 0,
  min: -21,
  max: 21,
  slider: { min: -1, max: 2.5 },
});

/** All that needs a pass over the counts. `peak` is the log-likelihood at their mean. */
const sumsOf = memoByObject((counts: Float64Array) => {
  const n = counts.length;
  if (n === 0) return { total: 0, mean: 0, logBases: 0, peak: 0, shares: [] };
  const seen = tally(counts);
  const mean = weightedAverage(seen, (x) => x);
  return {
    total: Math.round(n * mean),
    mean,
    logBases: n * weightedAverage(seen, poissonLogBase),
    peak: logLikelihood(distribution(mean), seen),
    shares:
      seen.greatest - seen.least > MOST_SHARES
        ? null
        : Array.from(seen.values, (x, i): Point => [x, seen.counts[i]! / n]),
  };
});

export const poisson: Family = {
  ...sharedByRates(USUAL_RATES),
  naturalForm: ({ rate }) => poissonForm(rate),
  fromNatural: ([eta]) => ({ rate: roundTo(Math.exp(eta!), 15) }),
  observe: (values) => {
    const counts = columnOf(values.data);
    const { total, mean, shares } = sumsOf(counts);
    const summaries = observePoints(
      values,
      (column) => {
        const { logBases, peak, ...own } = sumsOf(column);
        // Measured from the peak, since Σx log λ and Σ log x! cancel for large counts.
        const drop =
          column.length * (values.rate - own.mean) -
          (own.total && own.total * Math.log(values.rate / own.mean));
        return { totals: [own.total], logBase: logBases, logLikelihood: peak - drop };
      },
      counts.length > 1 && total > 0 && countsWithSameSum,
    );
    return {
      ...summaries,
      shares,
      estimate: counts.length > 0 ? { rate: mean } : null,
      isAttained: total > 0,
    };
  },

  parameter: (_, __, observed) => {
    const { min, max } = rateRange(observed, USUAL_RATES);
    return {
      symbol: 'η',
      statistic: 'x',
      mean: 'the mean count',
      input: LOG_RATE,
      range: { min: Math.log(min), max: Math.log(max) },
    };
  },
  outcomes: { label: 'Count x', range: [0, 16], height: 0.6 },

  formulas: {
    base: tex`1/x!`,
    statistic: tex`x`,
    eta: tex`\log\lambda`,
    logPartition: tex`e^\eta`,
    mean: tex`e^\eta=\lambda`,
    variance: tex`\lambda`,
  },
  formSteps: ({ plotted, logPartition, data }) => [
    {
      title: 'One count',
      text: 'Events come at random, λ of them on average, and x counts them. The factor 1/x! depends on x but not on λ, so it is the base h.',
      math: [
        tex`p(x\mid\lambda)=\frac{\lambda^xe^{-\lambda}}{x!}=\frac1{x!}\exp\{x\log\lambda-\lambda\}`,
        beside(
          tex`h(x)=\frac1{x!}`,
          tex`T(x)=x`,
          tex`\eta=\log\lambda=\posterior{${amount(plotted.eta)}}`,
          tex`A(\eta)=e^\eta=${amount(logPartition)}`,
        ),
      ],
    },
    {
      title: 'N counts',
      text: 'The counts add up, and A is multiplied by N. The bases multiply into a factor that has no η in it.',
      math: [
        tex`p(\mathcal D\mid\eta)=\prod_n\frac1{x^{(n)}!}\cdot\exp\Big\{\eta\data{\sum_nx^{(n)}}-Ne^\eta\Big\}`,
        beside(
          tex`N=\data{${data.n}}`,
          tex`\sum_nx^{(n)}=\data{${data.totals[0]!}}`,
          tex`\sum_n\log h(x^{(n)})=${amount(data.logBase)}`,
        ),
      ],
    },
  ],
  closingSteps: ({ estimate, isAttained }) => [
    {
      title: 'The same estimate, directly',
      text: `The estimate is the average count.${estimate && !isAttained ? ' Here every count is 0: the slope is never 0, and the maximum is at the edge, which no finite η gives.' : ''}`,
      math: beside(
        tex`\frac{d\ell}{d\lambda}=\frac1\lambda\sum_nx^{(n)}-N${isAttained ? tex`=0` : tex``}`,
        tex`\hat\lambda=\frac1N\sum_nx^{(n)}=\data{${amount(estimate?.rate ?? null)}}`,
      ),
    },
  ],

  form: () => 'A Poisson count has p(x) = λˣ exp(−λ) / x!. Take T(x) = x and h(x) = 1/x!.',
  worked: ({ rate }) => ({
    eta: tex`\log${rate}`,
    logPartition: tex`e^\eta=\lambda`,
    means: [tex`e^\eta=\lambda`],
  }),
  problem: (random) => ({
    rate: wholeBetween(random, 2, 9),
    data: dataFrom([times(wholeBetween(random, 4, 5), () => wholeBetween(random, 0, 7))]),
  }),
  slips: {
    'eta-1': [
      logForgotten(
        'That is the rate itself. Write λˣ as an exponential, and see what multiplies x.',
        (_, { rate }) => rate,
      ),
    ],
    'log-partition': [
      {
        id: 'eta-for-a',
        label: 'η for A',
        explanation: 'That is η, which multiplies x. A is what is subtracted from that product.',
        value: (_, { rate }) => Math.log(rate),
      },
      signForgotten('The sign is wrong. The form already subtracts A.', (_, { rate }) => -rate),
    ],
    'mean-statistic-1': [
      {
        id: 'along-rate',
        label: 'Slope along λ',
        explanation: 'That is the slope of A along λ. Write A in terms of η before you differentiate.',
        value: () => 1,
      },
    ],
    'mle-eta-1': [
      {
        id: 'rate',
        label: 'The rate',
        explanation: 'That is the estimate of the rate. The natural parameter is its log.',
        value: ({ estimate }) => estimate?.rate ?? null,
      },
      {
        id: 'total',
        label: 'N forgotten',
        explanation: 'That matches the slope of A to the total. Match it to the average.',
        value: ({ data }) => Math.log(data.totals[0]!),
      },
    ],
  },

  code: ({ rate, data }) => ({
    python: python`
from scipy.special import gammaln

rate = ${rate}
x = ${data}
eta = np.array([np.log(rate)])
n, totals, log_h = x.size, np.array([x.sum()]), -gammaln(x + 1).sum()

def A(eta):
    return np.exp(eta[0])

def best_eta():
    return [np.log(x.mean())]`,
    r: r`
rate <- ${rate}
x <- ${data}
eta <- log(rate)
n <- length(x); totals <- sum(x); log_h <- -sum(lfactorial(x))
A <- function(eta) exp(eta)
best_eta <- function() log(mean(x))`,
  }),
};
