import type { ReactNode } from 'react';
import { Step } from '../../ui/formula/Step';
import { beside, tex } from '../../ui/formula/tex';
import type { Props } from './model';
import { amount, tuple } from './wording';

export function GaussianForm({
  values,
  model: { coordinates, logPartition, sample, whole },
}: Props): ReactNode {
  return (
    <>
      <Step
        title="Expand the square"
        math={[
          tex`\mathcal N(x\mid\mu,\sigma^2)=\frac1{\sqrt{2\pi}\,\sigma}\exp\Big\{\frac\mu{\sigma^2}x-\frac1{\sigma^2}\frac{x^2}2-\frac{\mu^2}{2\sigma^2}\Big\}`,
          beside(
            tex`T(x)=\Big(x,\,{-\frac{x^2}2}\Big)`,
            tex`\eta=\Big(\frac\mu{\sigma^2},\,\frac1{\sigma^2}\Big)=\posterior{${tuple(coordinates.map(({ eta }) => eta))}}`,
          ),
        ]}
      >
        Whatever multiplies a function of x is a natural parameter. Many books move the −½ across, and use x²
        with −1/(2σ²).
      </Step>
      <Step
        title="Read off the rest"
        math={[
          beside(
            tex`\mu=\frac{\eta_1}{\eta_2}=${amount(values.mu)}`,
            tex`\sigma^2=\frac1{\eta_2}=${amount(coordinates[0]!.variance)}`,
          ),
          tex`p(x\mid\eta)=\sqrt{\frac{\eta_2}{2\pi}}\cdot\exp\Big\{{-\frac{\eta_1^2}{2\eta_2}}\Big\}\cdot\exp\{\eta^\top T(x)\}`,
          beside(
            tex`h(x)=(2\pi)^{-1/2}`,
            tex`A(\eta)=\frac{\eta_1^2}{2\eta_2}-\frac12\log\eta_2=${amount(logPartition)}`,
          ),
        ]}
      >
        Write μ and σ in terms of η. What is left without x is the normalizer. The precision η₂ must be
        positive.
      </Step>
      <Step
        title="N observations"
        math={[
          tex`T=\Big(\sum_n x^{(n)},\,{-\frac12}\sum_n(x^{(n)})^2\Big)=\data{${tuple(sample.totals)}}`,
          beside(tex`h=(2\pi)^{-\data{${sample.n}}/2}`, tex`N A(\eta)=${amount(whole.logPartition)}`),
        ]}
      >
        The densities multiply, so the statistics add up. A is multiplied by N, and η stays the same.
      </Step>
    </>
  );
}

export function GaussianEstimate({ model: { estimate, fitted } }: Props): ReactNode {
  return (
    <Step
      title="The same estimate, directly"
      math={[
        tex`\ell(\mu,\sigma^2)=-\frac N2\log(2\pi\sigma^2)-\frac1{2\sigma^2}\sum_n(x^{(n)}-\mu)^2`,
        tex`\frac{\partial\ell}{\partial\mu}=\frac1{\sigma^2}\sum_n(x^{(n)}-\mu)=0\;\Rightarrow\;\hat\mu=\frac1N\sum_n x^{(n)}=\data{${amount(estimate?.mu ?? null)}}`,
        tex`\frac{\partial\ell}{\partial\sigma^2}=-\frac N{2\sigma^2}+\frac1{2\sigma^4}\sum_n(x^{(n)}-\hat\mu)^2=0\;\Rightarrow\;\hat\sigma^2=\frac1N\sum_n(x^{(n)}-\hat\mu)^2=\frac1N\sum_n(x^{(n)})^2-\hat\mu^2=\data{${amount(fitted?.coordinates[0]!.variance ?? null)}}`,
      ]}
    >
      In the usual parameters, the estimates are the data’s own mean and variance. The last form needs only T,
      though a computer loses digits on it.
      {estimate &&
        !fitted &&
        ' Here the points have no spread, so the likelihood keeps growing as σ shrinks.'}
    </Step>
  );
}
