import type { ReactNode } from 'react';
import { chance, short, sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { tex } from '../../ui/formula/tex';
import type { Props } from './model';

export function Working({ values, model }: Props): ReactNode {
  const { heads, tails, future } = values;
  const { n, mle, posterior, oneMore, plugIn } = model;
  const [alpha, beta, a, b, total, nextA, nextB] = [
    values.alpha,
    values.beta,
    posterior.a,
    posterior.b,
    posterior.strength,
    oneMore.a,
    oneMore.b,
  ].map((shape) => short(shape, 13)) as [string, string, string, string, string, string, string];
  const mean = chance(posterior.mean, posterior.meanTails);
  return (
    <>
      <Step
        title="One flip, and many"
        math={[
          tex`\mathrm{Bern}(x\mid\mu)=\mu^x(1-\mu)^{1-x},\quad\allowbreak{\mathbb E[x]=1\cdot\mu+0\cdot(1-\mu)=\mu}`,
          tex`\mathrm{Bin}(m\mid N,\mu)=\binom Nm\mu^m(1-\mu)^{N-m},\quad\allowbreak{\mathbb E[m]=N\mu=\data{${n}}\,\mu}`,
        ]}
      >
        A flip x is 1 for heads, which has probability μ: a Bernoulli distribution. The number of heads m in N
        flips is binomial. E is the expected value, the long-run average.
      </Step>
      <Step
        title="Write the likelihood"
        math={[
          tex`\data{p(\mathcal D\mid\mu)}=\prod_{n=1}^N\mu^{x_n}(1-\mu)^{1-x_n}=\data{\mu^{${heads}}(1-\mu)^{${tails}}}`,
          tex`\log p(\mathcal D\mid\mu)=m\log\mu+(N-m)\log(1-\mu),\quad\allowbreak m=\sum_n x_n=\data{${heads}}`,
        ]}
      >
        The likelihood is the chance of the data D for a given μ. The flips enter only through their count m,
        the sufficient statistic. The binomial form adds a constant to the log, which moves no peak.
      </Step>
      <Step
        title="Maximize it"
        math={tex`\frac m\mu-\frac{N-m}{1-\mu}=0\;\Rightarrow\;\data{\hat\mu}=\frac mN=\frac{${heads}}{${n}}=\data{${chance(mle)}}`}
      >
        {mle === null
          ? 'With no flips the likelihood is flat, so it has no peak.'
          : 'Set the slope of the log to zero. A hat marks an estimate. This one is an average, so it is unbiased (right on average) and closes in on μ.'}
      </Step>
      <Step
        title="Choose a prior"
        math={[
          tex`\prior{\mathrm{Beta}(\mu\mid\alpha,\beta)}=\frac{\Gamma(\alpha+\beta)}{\Gamma(\alpha)\Gamma(\beta)}\,\mu^{\alpha-1}(1-\mu)^{\beta-1}=\prior{\frac{\mu^{${alpha}-1}(1-\mu)^{${beta}-1}}{B(${alpha},\,${beta})}}`,
          tex`B(\alpha,\beta)=\int_0^1\mu^{\alpha-1}(1-\mu)^{\beta-1}\,d\mu=\frac{\Gamma(\alpha)\Gamma(\beta)}{\Gamma(\alpha+\beta)}`,
        ]}
      >
        The prior is your belief before any flip, with shapes α and β. The Beta function B makes its area 1.
        The Gamma function Γ extends the factorial: Γ(k) = (k − 1)!.
      </Step>
      <Step
        title="Multiply"
        math={[
          tex`\posterior{p(\mu\mid\mathcal D)}\propto\data{\mu^{${heads}}(1-\mu)^{${tails}}}\;\allowbreak\prior{\mu^{${alpha}-1}(1-\mu)^{${beta}-1}}=\posterior{\mu^{${a}-1}(1-\mu)^{${b}-1}}`,
          tex`\posterior{p(\mu\mid\mathcal D)}=\mathrm{Beta}(\mu\mid\prior\alpha+\data m,\ \prior\beta+\data{N-m})=\posterior{\mathrm{Beta}(\mu\mid ${a},\,${b})}`,
        ]}
      >
        The posterior, your belief after the flips, is proportional (∝) to likelihood times prior. They have
        the same form, so their powers add: the prior is conjugate.
      </Step>
      <Step
        title="Find its peak"
        math={
          posterior.a > 1 && posterior.b > 1
            ? tex`\hat\mu_{\mathrm{MAP}}=\operatorname*{arg\,max}_\mu\ \data{p(\mathcal D\mid\mu)}\,\prior{p(\mu)}=\frac{${a}-1}{${total}-2}=\posterior{${chance(posterior.mode)}}`
            : tex`\hat\mu_{\mathrm{MAP}}=\operatorname*{arg\,max}_\mu\ \data{p(\mathcal D\mid\mu)}\,\prior{p(\mu)}=\posterior{${chance(posterior.mode)}}`
        }
      >
        The maximum a posteriori (MAP) estimate is the posterior’s mode. With a shape of 1 or less, it lies at
        an end or is not unique.
      </Step>
      <Step
        title="The recipe for any conjugate prior"
        math={[
          tex`\prior{p(\mu\mid\theta)}\propto f(\mu,\theta),\quad\allowbreak{\data{p(x\mid\mu)}\,f(\mu,\theta)\propto\posterior{f(\mu,\theta_x)}},\quad\allowbreak{C(\theta)^{-1}=\int f(\mu,\theta)\,d\mu}`,
          tex`p(y\mid x,\theta)=\int p(y\mid\mu)\,\posterior{p(\mu\mid x,\theta)}\,d\mu=\frac{C(\theta_{x,y})^{-1}}{\int C(\theta_{x,z})^{-1}\,dz}`,
        ]}
      >
        Data x keeps the prior’s form f and only moves its parameters θ. So predicting a new y, among all
        outcomes z, takes only the constant C that makes the area 1. Here θ is α and β, and 1/C is B.
      </Step>
      <Step
        title="Predict"
        math={[
          tex`p(y{=}1\mid\mathcal D)=\int_0^1\mu\,\posterior{p(\mu\mid\mathcal D)}\,d\mu=\frac{B(${nextA},\,${b})}{B(${nextA},\,${b})+B(${a},\,${nextB})}=\frac{${a}}{${total}}=\posterior{${mean}}`,
          tex`\mathbb E[\text{heads in }${future}]=\posterior{${sig(model.future.mean)}},\quad\allowbreak\text{against }\data{${plugIn ? sig(plugIn.mean) : 'nothing'}}\text{ from }\hat\mu`,
        ]}
      >
        For the next flip y, average over every possible coin. The ratio of Beta functions comes down to the
        posterior mean.
      </Step>
    </>
  );
}
