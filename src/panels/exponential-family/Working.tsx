import type { ReactNode } from 'react';
import { Step } from '../../ui/formula/Step';
import { beside, tex } from '../../ui/formula/tex';
import { Aside, BernoulliForm, CategoricalForm, DiscreteEstimate } from './DiscreteSteps';
import { GaussianEstimate, GaussianForm } from './GaussianSteps';
import type { Props } from './model';
import { amount, tuple } from './wording';

const FAMILIES = {
  bernoulli: { Form: BernoulliForm, Estimate: DiscreteEstimate, mean: tex`\mu`, variance: tex`\mu(1-\mu)` },
  categorical: {
    Form: CategoricalForm,
    Estimate: DiscreteEstimate,
    mean: tex`q_i`,
    variance: tex`q_i(1-q_i)`,
  },
  gaussian: {
    Form: GaussianForm,
    Estimate: GaussianEstimate,
    mean: tex`\Big(\mu,\,{-\frac{\mu^2+\sigma^2}2}\Big)`,
    variance: tex`\Big(\sigma^2,\,{\mu^2\sigma^2+\frac{\sigma^4}2}\Big)`,
  },
};

export function Working(props: Props): ReactNode {
  const { family } = props.values;
  const { coordinates, sample, averages, fitted, whole } = props.model;
  const { Form, Estimate, mean, variance } = FAMILIES[family];
  const i = family === 'bernoulli' ? tex`` : tex`_i`;
  const matched = tex`\posterior{\mathbb E[T]}=\data{\frac1N\sum_n T(x^{(n)})}`;
  return (
    <>
      <Step
        title="The natural form"
        math={tex`p(x\mid\eta)=h(x)\exp\{\posterior\eta^\top\data{T(x)}-A(\eta)\}`}
      >
        The natural parameters η meet the data only through the statistic T. The base h has no η in it, and
        the log normalizer A makes the total probability 1.
      </Step>
      <Form {...props} />
      <Step
        title="Differentiate A"
        math={[
          tex`\frac{\partial A}{\partial\eta${i}}=\mathbb E[T${i}]=${mean}=\posterior{${tuple(coordinates.map((one) => one.mean))}}`,
          tex`\frac{\partial^2A}{\partial\eta${i}^2}=\mathrm{Var}[T${i}]=${variance}=${tuple(coordinates.map((one) => one.variance))}`,
          tex`\text{For }N=\data{${sample.n}}{:}\quad\allowbreak N\,\mathbb E[T]=\posterior{${tuple(whole.means)}}`,
        ]}
      >
        For one observation, the slope is the mean of T, written E[T], and the curvature is its variance. A
        variance is never negative, so A never bends downward.
      </Step>
      <Step
        title="Maximize the likelihood"
        math={[
          tex`\ell(\eta)=\eta^\top\data{\sum_n T(x^{(n)})}-N A(\eta)+\sum_n\log h(x^{(n)})=${amount(sample.logLikelihood)}`,
          beside(
            tex`\nabla\ell=0\;\Rightarrow\;${matched}${averages ? tex`=\data{${tuple(averages)}}` : tex``}`,
            fitted
              ? tex`\hat\eta=\data{${tuple(fitted.coordinates.map(({ eta }) => eta))}}`
              : tex`\text{which fixes no }\hat\eta`,
          ),
        ]}
      >
        The log-likelihood ℓ peaks where the slope of A equals the data’s average T. Nothing else about the
        data says anything about η, so T is called sufficient.
      </Step>
      <Estimate {...props} />
      {family !== 'gaussian' && <Aside {...props} />}
    </>
  );
}
