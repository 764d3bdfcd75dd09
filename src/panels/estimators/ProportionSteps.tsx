import type { ReactNode } from 'react';
import { chance, short } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import { standingOf, type Props } from './model';

export function ProportionSteps({ values, model }: Props): ReactNode {
  const { n } = values;
  const [p, alpha, beta, heads] = [values.p, values.alpha, values.beta, model.expectedStatistic].map(
    (value) => short(value, 10),
  ) as [string, string, string, string];
  const average = (estimator: Values['estimator']): string => chance(standingOf(model, estimator).mean);
  return (
    <>
      <Step
        title="The ML proportion"
        math={[
          tex`\data m=\sum_{n=1}^N x_n,\quad\allowbreak\mathbb E[x]=\mu=${p},\quad\allowbreak\mathbb E[m]=N\mu=\data{${heads}}`,
          tex`\hat\mu=\frac{\data m}N,\quad\allowbreak\mathbb E[\hat\mu]=\frac1N\sum_{n=1}^N\mathbb E[x_n]=\mu=\posterior{${p}}`,
        ]}
      >
        A flip x is 1 for heads, so m counts the heads. Their share is an average, which is unbiased and
        closes in on μ.
      </Step>
      <Step
        title="One category of many"
        math={tex`\hat\mu_k=\frac{m_k}N,\quad\allowbreak\mathbb E[\hat\mu_k]=\frac1N\sum_{n=1}^N\mathbb E[x_{n,k}]=\mu_k,\quad\allowbreak\hat\mu_k\to\mu_k`}
      >
        With K categories (a categorical draw, or multinomial counts), call category k heads and all the rest
        tails. Its share behaves just like the coin’s.
      </Step>
      <Step
        title="The posterior’s mode (MAP)"
        math={tex`\hat\mu_{\mathrm{MAP}}=\frac{\data m+\prior\alpha-1}{N+\prior\alpha+\prior\beta-2},\quad\allowbreak\mathbb E[\hat\mu_{\mathrm{MAP}}]=\frac{\data{${heads}}+\prior{${alpha}}-1}{${n}+\prior{${alpha}}+\prior{${beta}}-2}=\posterior{${average('proportion-map')}}`}
      >
        A Beta(α, β) prior adds imagined flips. For the average, put Nμ in place of m. With α = β = 1 this is
        the ML estimate.
      </Step>
      <Step
        title="The posterior’s mean"
        math={tex`\hat\mu_{\mathrm{Bayes}}=\frac{\data m+\prior\alpha}{N+\prior\alpha+\prior\beta},\quad\allowbreak\mathbb E[\hat\mu_{\mathrm{Bayes}}]=\frac{\data{${heads}}+\prior{${alpha}}}{${n}+\prior{${alpha}}+\prior{${beta}}}=\posterior{${average('proportion-bayes')}}`}
      >
        This is the fully Bayesian chance of heads on the next flip. It leans toward the prior, and so it
        scatters less.
      </Step>
    </>
  );
}
