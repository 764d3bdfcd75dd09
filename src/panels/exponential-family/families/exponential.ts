import { times } from '../../../math/arrays';
import { exponentialForm } from '../../../math/exponential-family/exponentialForm';
import { withSameSum } from '../../../math/exponential-family/sameStatistics';
import { pick, wholeBetween } from '../../../math/random/random';
import { momentsOf } from '../../../math/summaries/moments';
import { columnOf, dataFrom } from '../../../scenario/data';
import { quantity } from '../../../scenario/inputs';
import { beside, tex } from '../../../ui/formula/tex';
import { python, r } from '../../program';
import { signForgotten } from '../../slips';
import type { Family } from '../family';
import { observePoints } from '../observed';
import { rateRange, sharedByRates } from '../rates';
import { amount } from '../wording';

const USUAL_RATES = { min: 0.2, max: 3 };
const MINUS_RATE = quantity({
  label: 'Minus the rate',
  initial: -1,
  min: -1e9,
  max: -1e-9,
  slider: { min: -3, max: -0.2 },
});

export const exponential: Family = {
  ...sharedByRates(USUAL_RATES),
  naturalForm: ({ rate }) => exponentialForm(rate),
  fromNatural: ([eta]) => ({ rate: -eta! }),
  observe: (values) => {
    const { n, mean } = momentsOf(columnOf(values.data));
    const summaries = observePoints(
      values,
      (waits) => {
        const total = n * momentsOf(waits).mean;
        return {
          totals: [total],
          logBase: 0,
          logLikelihood: n * Math.log(values.rate) - values.rate * total,
        };
      },
      n > 1 && mean > 0 && ((waits, random) => withSameSum(waits, (pooled) => random() * pooled)),
    );
    return {
      ...summaries,
      shares: null,
      estimate: n > 0 ? { rate: 1 / mean } : null,
      isAttained: Number.isFinite(1 / mean),
    };
  },

  parameter: (_, __, observed) => {
    const { min, max } = rateRange(observed, USUAL_RATES);
    return {
      symbol: 'η',
      statistic: 'x',
      mean: 'the mean wait',
      input: MINUS_RATE,
      range: { min: -max, max: -min },
    };
  },
  outcomes: { label: 'Wait x', range: [0, 5], height: 3 },

  formulas: {
    base: tex`1`,
    statistic: tex`x`,
    eta: tex`-\lambda`,
    logPartition: tex`-\log(-\eta)`,
    mean: tex`-\frac1\eta=\frac1\lambda`,
    variance: tex`\frac1{\lambda^2}`,
  },
  formSteps: ({ plotted, logPartition, data }) => [
    {
      title: 'One wait',
      text: 'Events come at random, at the rate λ, and x ≥ 0 is the wait for the next. This exponential distribution is one of the many exponential families. Its η must be negative, or the area would be infinite.',
      math: [
        tex`p(x\mid\lambda)=\lambda e^{-\lambda x}=\exp\{-\lambda x+\log\lambda\}`,
        beside(
          tex`h(x)=1`,
          tex`T(x)=x`,
          tex`\eta=-\lambda=\posterior{${amount(plotted.eta)}}`,
          tex`A(\eta)=-\log(-\eta)=${amount(logPartition)}`,
        ),
      ],
    },
    {
      title: 'N waits',
      text: 'The waits add up. A is multiplied by N, and η stays the same.',
      math: [
        tex`p(\mathcal D\mid\eta)=\exp\Big\{\eta\data{\sum_nx^{(n)}}+N\log(-\eta)\Big\}`,
        beside(
          tex`N=\data{${data.n}}`,
          tex`\sum_nx^{(n)}=\data{${data.totals[0]!}}`,
          tex`NA(\eta)=${amount(data.n * logPartition)}`,
        ),
      ],
    },
  ],
  closingSteps: ({ estimate, isAttained, averages }) => [
    {
      title: 'The same estimate, directly',
      text: `The estimate is the number of events over the time that they took.${averages?.[0] === 0 ? ' Here every wait is 0: the slope is never 0, and the likelihood keeps growing with λ.' : ''}`,
      math: beside(
        tex`\frac{d\ell}{d\lambda}=\frac N\lambda-\sum_nx^{(n)}${isAttained ? tex`=0` : tex``}`,
        tex`\hat\lambda=\frac N{\sum_nx^{(n)}}=\data{${amount(isAttained ? estimate!.rate! : null)}}`,
      ),
    },
  ],

  form: () => 'An exponential wait has p(x) = λ exp(−λx). Take T(x) = x and h(x) = 1.',
  worked: ({ rate }) => ({
    eta: tex`-\lambda`,
    logPartition: tex`-\log(-\eta)=-\log${rate}`,
    means: [tex`-\frac1\eta=\frac1{${rate}}`],
  }),
  problem: (random) => ({
    rate: pick(random, [0.2, 0.25, 0.5, 2, 4, 5, 8, 10]),
    data: dataFrom([times(wholeBetween(random, 4, 5), () => wholeBetween(random, 1, 7))]),
  }),
  slips: {
    'eta-1': [
      signForgotten(
        'That is the rate. With T(x) = x, the sign in the exponent belongs to η.',
        (_, { rate }) => rate,
      ),
    ],
    'log-partition': [
      signForgotten('The sign is wrong. The exponent adds log λ, and the form subtracts A.', (_, { rate }) =>
        Math.log(rate),
      ),
    ],
    'mean-statistic-1': [
      {
        id: 'rate-for-mean',
        label: 'The rate',
        explanation: 'That is the rate. The slope is the mean wait, which is short where the rate is high.',
        value: (_, { rate }) => rate,
      },
      {
        id: 'along-rate',
        label: 'Slope along λ',
        explanation:
          'That is the slope of A along λ, and η runs the other way. A mean wait cannot be negative.',
        value: (_, { rate }) => -1 / rate,
      },
    ],
    'mle-eta-1': [
      {
        id: 'rate',
        label: 'The rate',
        explanation: 'That is the estimate of the rate. The natural parameter has the other sign.',
        value: ({ estimate }) => estimate?.rate ?? null,
      },
      {
        id: 'not-inverted',
        label: 'Wait for rate',
        explanation: 'That takes the average wait for the rate. The rate is the events in a unit of time.',
        value: ({ averages }) => averages && -averages[0]!,
      },
    ],
  },

  code: ({ rate, data }) => ({
    python: python`
rate = ${rate}
x = ${data}
eta = np.array([-rate])
n, totals, log_h = x.size, np.array([x.sum()]), 0

def A(eta):
    return -np.log(-eta[0])

def best_eta():
    return [-1 / x.mean()]`,
    r: r`
rate <- ${rate}
x <- ${data}
eta <- -rate
n <- length(x); totals <- sum(x); log_h <- 0
A <- function(eta) -log(-eta)
best_eta <- function() -1 / mean(x)`,
  }),
};
