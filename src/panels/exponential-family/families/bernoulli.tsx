import { bernoulli as distribution } from '../../../math/distributions/bernoulli';
import { logOddsParameters } from '../../../math/exponential-family/naturalForm';
import { wholeBetween } from '../../../math/random/random';
import { logistic } from '../../../math/special/logistic';
import { Slider } from '../../../ui/controls/Slider';
import { inFull } from '../../../ui/format';
import { beside, tex } from '../../../ui/formula/tex';
import { python, r } from '../../program';
import type { Family } from '../family';
import { LOG_ODDS, LOG_ODDS_SLIPS } from '../logOdds';
import { observeCounts } from '../observed';
import { amount, forBox, tuple } from '../wording';

export const bernoulli: Family = {
  // Two categories, with x = 1 as the first.
  // A comes from p itself, since 1 − p has lost the digits of a tiny p.
  naturalForm: ({ p }) => ({
    distribution: distribution(p),
    logBase: () => 0,
    logPartition: -Math.log1p(-p),
    parameters: logOddsParameters([p, 1 - p]),
  }),
  fromNatural: ([eta]) => ({ p: logistic(eta!) }),
  observe: ({ p, heads, tails, seed }) => ({
    ...observeCounts([1, 0], [heads, tails], [Math.log(p), Math.log1p(-p)], seed),
    estimate: heads + tails > 0 ? { p: heads / (heads + tails) } : null,
  }),
  intake: { kind: 'flips', take: ({ heads, tails }) => ({ heads, tails }) },

  parameter: () => ({ symbol: 'η', statistic: 'x', mean: 'the chance of heads', input: LOG_ODDS }),
  hasChances: true,
  UsualControls: ({ values: { p }, field }) => (
    <Slider {...field('p')} value={forBox(p, Math.min(p, 1 - p))} tone="posterior" />
  ),
  DataControls: ({ field }) => (
    <>
      <Slider {...field('heads')} tone="data" />
      <Slider {...field('tails')} tone="data" />
    </>
  ),
  outcomes: { label: 'Outcome x', range: [0, 1], height: 1, name: (x) => (x ? '1: heads' : '0: tails') },

  formulas: {
    base: tex`1`,
    statistic: tex`x`,
    eta: tex`\log\big(\mu/(1-\mu)\big)`,
    logPartition: tex`\log(1+e^\eta)`,
    mean: tex`\frac{e^\eta}{1+e^\eta}=\mu`,
    variance: tex`\mu(1-\mu)`,
  },
  formSteps: ({ plotted, logPartition, data }) => [
    {
      title: 'One flip',
      text: 'A flip x is 1 for heads, which has chance μ. Take the exponential of the log, and read off the parts.',
      math: [
        tex`p(x\mid\mu)=\mu^x(1-\mu)^{1-x}={\exp\Big\{x\log\frac\mu{1-\mu}+\log(1-\mu)\Big\}}`,
        beside(tex`h(x)=1`, tex`T(x)=x`, tex`\eta=\log\frac\mu{1-\mu}=\posterior{${amount(plotted.eta)}}`),
        beside(
          tex`A(\eta)=-\log(1-\mu)=\log(1+e^\eta)=${amount(logPartition)}`,
          tex`\mu=\frac{e^\eta}{1+e^\eta}`,
        ),
      ],
    },
    {
      title: 'N flips',
      text: 'The statistics add up to m, the number of heads. A is multiplied by N, and η stays the same.',
      math: [
        tex`p(\mathcal D\mid\eta)=\prod_n p(x^{(n)}\mid\eta)={\exp\{\eta\,\data m-N\log(1+e^\eta)\}}`,
        beside(
          tex`m=\data{${data.totals[0]!}}`,
          tex`N=\data{${data.n}}`,
          tex`NA(\eta)=${amount(data.n * logPartition)}`,
        ),
      ],
    },
  ],
  closingSteps: ({ estimate, isAttained }, { p }) => [
    {
      title: 'The same estimate, directly',
      text: `The estimate is the share of heads.${estimate && !isAttained ? ' Here the slope is never 0: the maximum is at the edge, which no finite η gives.' : ''}`,
      math: [
        tex`\ell(\mu)=m\log\mu+(N-m)\log(1-\mu)`,
        beside(
          tex`\frac{d\ell}{d\mu}=\frac m\mu-\frac{N-m}{1-\mu}${isAttained ? tex`=0` : tex``}`,
          tex`\hat\mu=\frac mN=\data{${amount(estimate?.p ?? null)}}`,
        ),
      ],
    },
    {
      title: 'Aside: why not one η for each side?',
      text: 'Giving heads and tails each the log of its own chance makes A zero, and so a wrong mean of zero. Those two cannot move one at a time, so the slope rule does not apply. The one log-odds can move freely.',
      math: [
        beside(
          tex`(\eta_1,\eta_2)=(\log\mu,\,\log(1-\mu))=${tuple([Math.log(p), Math.log1p(-p)])}`,
          tex`{A=0}\;\Rightarrow\;\tone{mistake}{\mathbb E[x]=0}\;?`,
        ),
        beside(
          tex`\text{But }e^{\eta_1}+e^{\eta_2}=1`,
          tex`\text{and in truth }\mathbb E[x]=\mu=\posterior{${p}}`,
        ),
      ],
    },
  ],

  setting: ({ p }) => `A coin lands heads (x = 1) with chance ${inFull(p)}.`,
  form: () => 'A flip is 1 or 0, with T(x) = x and h(x) = 1.',
  worked: ({ p }) => ({
    eta: tex`\log\frac{${p}}{${1 - p}}`,
    logPartition: tex`-\log${1 - p}`,
    means: [tex`\mu`],
  }),
  problem: (random) => ({
    p: wholeBetween(random, 1, 9) / 10,
    heads: wholeBetween(random, 1, 9),
    tails: wholeBetween(random, 1, 9),
  }),
  slips: LOG_ODDS_SLIPS,

  code: ({ p, heads, tails }) => ({
    python: python`
mu, heads, tails = ${p}, ${heads}, ${tails}
eta = np.array([np.log(mu / (1 - mu))])
n, totals, log_h = heads + tails, np.array([heads]), 0

def A(eta):
    return np.log(1 + np.exp(eta[0]))

def best_eta():
    return [np.log(heads / tails)]`,
    r: r`
mu <- ${p}; heads <- ${heads}; tails <- ${tails}
eta <- log(mu / (1 - mu))
n <- heads + tails; totals <- heads; log_h <- 0
A <- function(eta) log(1 + exp(eta))
best_eta <- function() log(heads / tails)`,
  }),
};
