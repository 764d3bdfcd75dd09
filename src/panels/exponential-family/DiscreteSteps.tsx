import type { ReactNode } from 'react';
import { Step } from '../../ui/formula/Step';
import { beside, tex } from '../../ui/formula/tex';
import type { Props } from './model';
import { amount, tuple } from './wording';

export function BernoulliForm({ model: { plotted, logPartition, sample, whole } }: Props): ReactNode {
  return (
    <>
      <Step
        title="One flip"
        math={[
          tex`p(x\mid\mu)=\mu^x(1-\mu)^{1-x}={\exp\Big\{x\log\frac\mu{1-\mu}+\log(1-\mu)\Big\}}`,
          beside(tex`h(x)=1`, tex`T(x)=x`, tex`\eta=\log\frac\mu{1-\mu}=\posterior{${amount(plotted.eta)}}`),
          beside(tex`A(\eta)=\log(1+e^\eta)=${amount(logPartition)}`, tex`\mu=\frac{e^\eta}{1+e^\eta}`),
        ]}
      >
        A flip x is 1 for heads, which has chance μ. Take the exponential of the log, and read off the parts.
      </Step>
      <Step
        title="N flips"
        math={[
          tex`p(\mathcal D\mid\eta)=\prod_n p(x^{(n)}\mid\eta)={\exp\{\eta\,\data m-N\log(1+e^\eta)\}}`,
          beside(
            tex`h=1`,
            tex`T=m=\data{${sample.totals[0]!}}`,
            tex`A=\data{${sample.n}}\log(1+e^\eta)=${amount(whole.logPartition)}`,
          ),
        ]}
      >
        The statistics add up to m, the number of heads. A is multiplied by N, and η stays the same.
      </Step>
    </>
  );
}

export function CategoricalForm({ values, model }: Props): ReactNode {
  const { coordinates, logPartition, sample, whole } = model;
  return (
    <>
      <Step
        title="Count the categories"
        math={[
          tex`p(\mathcal D;\mathbf q)=\prod_{n=1}^N\prod_{i=1}^K q_i^{1[x^{(n)}=i]}=\exp\sum_{i=1}^K\data{N_i}\log q_i`,
          beside(
            tex`\mathbf q=\posterior{${tuple(values.q)}}`,
            tex`N_i=\sum_n 1[x^{(n)}{=}i]=\data{${tuple(values.counts)}}`,
          ),
        ]}
      >
        One draw from K categories is called categorical, or multinomial. The indicator 1[x=i] is 1 if x is i,
        and otherwise 0. Only the counts matter.
      </Step>
      <Step
        title="Keep K − 1 parameters"
        math={[
          beside(
            tex`q_K=1-\sum_{i<K}q_i`,
            tex`p(\mathcal D;\mathbf q)=\exp\Big\{\sum_{i<K}\data{N_i}\log\frac{q_i}{q_K}+N\log q_K\Big\}`,
          ),
          beside(
            tex`h=1`,
            tex`T_i=N_i=\data{${tuple(sample.totals)}}`,
            tex`\eta_i=\log\frac{q_i}{q_K}=\posterior{${tuple(coordinates.map(({ eta }) => eta))}}`,
          ),
          tex`e^{\eta_i}=\frac{q_i}{q_K}\;\Rightarrow\;\frac1{q_K}=\sum_{i=1}^K\frac{q_i}{q_K}=1+\sum_{i<K}e^{\eta_i}`,
          tex`A(\eta)=-N\log q_K=N\log\Big(1+\sum_{i<K}e^{\eta_i}\Big)=\data{${sample.n}}\cdot${amount(logPartition)}=${amount(whole.logPartition)}`,
          beside(tex`\text{For one draw: }\allowbreak T_i(x)=1[x{=}i]`, tex`A(\eta)=${amount(logPartition)}`),
        ]}
      >
        The last chance follows from the others, and so does the last count. What is left are K − 1 log-odds
        against the last category, each free to take any value.
      </Step>
    </>
  );
}

export function DiscreteEstimate({ values, model: { estimate, fitted } }: Props): ReactNode {
  const shares = estimate && (estimate.q ?? [estimate.p!]);
  const result = shares ? tex`=\data{${tuple(shares)}}` : tex``;
  return (
    <Step
      title="The same estimate, directly"
      math={
        values.family === 'bernoulli'
          ? tex`\frac{d\ell}{d\mu}=\frac m\mu-\frac{N-m}{1-\mu}=0\;\Rightarrow\;\hat\mu=\frac mN${result}`
          : [
              tex`L(\mathbf q,\lambda)=\sum_i N_i\log q_i+\lambda\Big(1-\sum_i q_i\Big)`,
              tex`\frac{\partial L}{\partial q_i}=\frac{N_i}{q_i}-\lambda=0\;\Rightarrow\;\lambda=N,\quad\allowbreak\hat q_i=\frac{N_i}N${result}`,
            ]
      }
    >
      {values.family === 'categorical' && 'A Lagrange multiplier λ keeps the sum of the chances at 1. '}
      The estimate is each outcome’s share of the data.
      {shares && !fitted && ' Here a share is 0, which no finite η gives.'}
    </Step>
  );
}

export function Aside({ model: { shares, coordinates } }: Props): ReactNode {
  return (
    <Step
      title="Aside: why not η = log q?"
      math={[
        beside(
          tex`\eta_i=\log q_i=${tuple(shares.map(({ log }) => log))}`,
          tex`{A(\eta)=0}\;\Rightarrow\;\tone{mistake}{\mathbb E[T]=0},\ \allowbreak\tone{mistake}{\mathrm{Var}[T]=0}\;?`,
        ),
        beside(
          tex`\text{But }\sum_{i=1}^K e^{\eta_i}=1`,
          tex`\text{and in truth }\allowbreak\mathbb E[T]=\posterior{${tuple(shares.map(({ q }) => q))}}`,
        ),
        tex`\text{With }K{-}1\text{: }\allowbreak\frac{\partial A}{\partial\eta_i}=\frac{e^{\eta_i}}{1+\sum_{j<K}e^{\eta_j}}=q_i=\posterior{${tuple(coordinates.map(({ mean }) => mean))}}`,
      ]}
    >
      Giving each of the K outcomes the log of its own chance q makes A zero, and so a wrong mean of zero.
      Those η cannot move one at a time, so the slope rule does not apply. K − 1 log-odds can.
    </Step>
  );
}
