import { sum, times } from '../../../math/arrays';
import { categorical as distribution } from '../../../math/distributions/categorical';
import { logOddsParameters } from '../../../math/exponential-family/naturalForm';
import { wholeBetween } from '../../../math/random/random';
import { softmax } from '../../../math/special/logistic';
import { shortened } from '../../../ui/chart/names';
import { inFull } from '../../../ui/format';
import { beside, tex } from '../../../ui/formula/tex';
import { subscripted } from '../../../ui/wording';
import { python, r } from '../../program';
import { Chances, Counts } from '../Categories';
import type { Family } from '../family';
import { LOG_ODDS, LOG_ODDS_SLIPS } from '../logOdds';
import { observeCounts } from '../observed';
import { amount, tuple } from '../wording';

/** With more categories, the axis has room for their numbers alone. */
const MOST_NAMED = 4;

export const categorical: Family = {
  naturalForm: ({ q }) => ({
    distribution: distribution(q),
    logBase: () => 0,
    logPartition: -Math.log(q.at(-1)!),
    parameters: logOddsParameters(q),
  }),
  fromNatural: (eta) => ({ q: softmax([...eta, 0]) }),
  observe: ({ q, counts, seed }) => {
    const n = sum(counts);
    return {
      ...observeCounts(
        times(q.length, (i) => i + 1),
        counts,
        q.map(Math.log),
        seed,
      ),
      estimate: n > 0 ? { q: counts.map((count) => count / n) } : null,
    };
  },
  intake: { kind: 'categories', take: ({ counts, labels }) => ({ counts, labels }) },

  parameter: (index, { q }) => ({
    symbol: subscripted('η', index),
    statistic: `1[x = ${index + 1}]`,
    mean: `the chance of category ${index + 1}`,
    input: LOG_ODDS,
    label: `Log-odds, ${index + 1} to ${q.length}`,
  }),
  hasChances: true,
  UsualControls: Chances,
  DataControls: ({ values, set }) => <Counts counts={values.counts} labels={values.labels} set={set} />,
  outcomes: {
    label: 'Category x',
    range: [1, 2],
    height: 1,
    name: (x, { labels }) =>
      labels[x - 1] && labels.length <= MOST_NAMED ? `${x}: ${shortened(labels[x - 1]!, 7)}` : String(x),
  },

  formulas: {
    base: tex`1`,
    statistic: tex`1[x{=}i],\ i<K`,
    eta: tex`\log(q_i/q_K)`,
    logPartition: tex`\log(1+\textstyle\sum_ie^{\eta_i})`,
    mean: tex`\frac{e^{\eta_i}}{1+\sum_{j<K}e^{\eta_j}}=q_i`,
    variance: tex`q_i(1-q_i)`,
  },
  formSteps: ({ parameters, logPartition, data }, { q, counts }) => [
    {
      title: 'Count the categories',
      text: 'One draw from K categories, with the chances q, is called categorical, or multinomial. The indicator 1[x=i] is 1 if x is i, and otherwise 0. Of N draws, only the counts matter.',
      math: [
        tex`p(\mathcal D;\mathbf q)=\prod_{n=1}^N\prod_{i=1}^K q_i^{1[x^{(n)}=i]}=\exp\sum_{i=1}^K\data{N_i}\log q_i`,
        beside(
          tex`\mathbf q=\posterior{${tuple(q)}}`,
          tex`N_i=\sum_n 1[x^{(n)}{=}i]=\data{${tuple(counts)}}`,
        ),
      ],
    },
    {
      title: 'Keep K − 1 parameters',
      text: 'The last chance follows from the others, and so does the last count. What is left are K − 1 log-odds against the last category, each free to take any value.',
      math: [
        beside(
          tex`q_K=1-\sum_{i<K}q_i`,
          tex`p(\mathcal D;\mathbf q)=\exp\Big\{\sum_{i<K}\data{N_i}\log\frac{q_i}{q_K}+N\log q_K\Big\}`,
        ),
        beside(
          tex`h(x)=1`,
          tex`T_i(x)=1[x{=}i]`,
          tex`\eta_i=\log\frac{q_i}{q_K}=\posterior{${tuple(parameters.map(({ eta }) => eta))}}`,
        ),
        tex`e^{\eta_i}=\frac{q_i}{q_K}\;\Rightarrow\;\frac1{q_K}=\sum_{i=1}^K\frac{q_i}{q_K}=1+\sum_{i<K}e^{\eta_i}`,
        beside(
          tex`A(\eta)=-\log q_K=\log\Big(1+\sum_{i<K}e^{\eta_i}\Big)=${amount(logPartition)}`,
          tex`NA(\eta)=${amount(data.n * logPartition)}`,
        ),
      ],
    },
  ],
  closingSteps: ({ estimate, isAttained }, { q }) => [
    {
      title: 'The same estimate, directly',
      text: `A Lagrange multiplier λ keeps the sum of the chances at 1. The estimate is each category’s share of the data.${estimate && !isAttained ? ' Here a share is 0: that maximum is at the edge, where no slope need be 0, and no finite η gives it.' : ''}`,
      math: [
        tex`L(\mathbf q,\lambda)=\sum_i N_i\log q_i+\lambda\Big(1-\sum_i q_i\Big)`,
        beside(
          tex`\frac{\partial L}{\partial q_i}=\frac{N_i}{q_i}-\lambda=0\;\Rightarrow\;\lambda=N`,
          tex`\hat q_i=\frac{N_i}N=\data{${estimate?.q ? tuple(estimate.q) : null}}`,
        ),
      ],
    },
    {
      title: 'Aside: why not η = log q?',
      text: 'Giving each of the K categories the log of its own chance makes A zero, and so a wrong mean of zero. Those η cannot move one at a time, so the slope rule does not apply. K − 1 log-odds can.',
      math: [
        beside(
          tex`\eta_i=\log q_i=${tuple(q.map(Math.log))}`,
          tex`{A(\eta)=0}\;\Rightarrow\;\tone{mistake}{\mathbb E[T]=0},\ \allowbreak\tone{mistake}{\mathrm{Var}[T]=0}\;?`,
        ),
        beside(
          tex`\text{But }\sum_{i=1}^K e^{\eta_i}=1`,
          tex`\text{and in truth }\allowbreak\mathbb E[T]=\posterior{${tuple(q)}}`,
        ),
      ],
    },
  ],

  setting: ({ q }) => `A die’s sides have the chances ${q.map(inFull).join(', ')}.`,
  form: ({ q }) =>
    `For a roll of a die with ${q.length} sides, T(x) has a 0 or 1 for each side but the last, and h(x) = 1.`,
  worked: ({ q }) => ({
    eta: tex`\log\frac{${q[0]!}}{${q.at(-1)!}}`,
    logPartition: tex`-\log${q.at(-1)!}`,
    means: [tex`q_1`, tex`q_2`],
  }),
  problem: (random) => {
    const first = wholeBetween(random, 1, 8);
    const second = wholeBetween(random, 1, 9 - first);
    return {
      q: [first, second, 10 - first - second].map((tenths) => tenths / 10),
      counts: times(3, () => wholeBetween(random, 1, 9)),
    };
  },
  slips: LOG_ODDS_SLIPS,

  code: ({ q, counts }) => ({
    python: python`
q, counts = ${q}, ${counts}
eta = np.log(q[:-1] / q[-1])
n, totals, log_h = counts.sum(), counts[:-1], 0

def A(eta):
    return np.log(1 + np.exp(eta).sum())

def best_eta():
    return np.log(counts[:-1] / counts[-1])`,
    r: r`
q <- ${q}; counts <- ${counts}
K <- length(q)
eta <- log(q[-K] / q[K])
n <- sum(counts); totals <- counts[-K]; log_h <- 0
A <- function(eta) log(1 + sum(exp(eta)))
best_eta <- function() log(counts[-K] / counts[K])`,
  }),
};
