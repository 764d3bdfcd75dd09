import { chance, inFull, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { factor, tex, type Tex } from '../../ui/formula/tex';
import { meanChance } from '../belief/betaPrior';
import { parameterText } from '../belief/conjugate';
import type { Values } from './inputs';
import type { Model } from './model';
import { wordsOf } from './wording';

function maximize({ n, mle }: Model, { heads }: Values): Omit<StepData, 'title'> {
  const estimate = tex`\data{\hat\mu}=\frac mN=\frac{${heads}}{${n}}=\data{${chance(mle)}}`;
  const slope = tex`\frac m\mu-\frac{N-m}{1-\mu}`;
  if (mle === null)
    return {
      math: tex`p(\mathcal D\mid\mu)=1\text{ for every }\mu`,
      text: 'With no flips the likelihood is flat, so it has no peak.',
    };
  if (mle === 0 || mle === 1)
    return {
      math: mle === 1 ? tex`${slope}>0\;\Rightarrow\;${estimate}` : tex`${slope}<0\;\Rightarrow\;${estimate}`,
      text: `With only ${mle === 1 ? 'heads' : 'tails'}, the slope of the log is never zero, so the maximum is at the end of the range. A hat marks an estimate.`,
    };
  return {
    math: tex`${slope}=0\;\Rightarrow\;${estimate}`,
    text: 'Set the slope of the log to zero. A hat marks an estimate. Since E[m] = Nμ, this one is right on average (unbiased), which not every maximum likelihood estimate is.',
  };
}

export function peakFormula({ posterior: { a, b, strength, distribution } }: Model): Tex {
  const mode = tex`\posterior{${chance(distribution.mode)}}`;
  return a > 1 && b > 1
    ? tex`\frac{\alpha+m-1}{\alpha+\beta+N-2}=\frac{${parameterText(a)}-1}{${parameterText(strength)}-2}=${mode}`
    : mode;
}

export function steps(model: Model, values: Values): StepData[] {
  const { heads, tails, future } = values;
  const { n, prior, posterior, forecast, plugIn, threshold } = model;
  const [alpha, beta, a, b] = [
    parameterText(prior.a),
    parameterText(prior.b),
    parameterText(posterior.a),
    parameterText(posterior.b),
  ];
  const words = wordsOf(values);
  const expected = tex`\mathbb E[\text{heads in }${future}]=\posterior{${sig(forecast.mean)}}`;
  return [
    {
      title: 'One flip, and many',
      text: `${words.own ? `Think of each case as a flip, and of ${words.heads} as heads. ` : ''}A flip x is 1 for heads, which has probability μ: a Bernoulli distribution. The number of heads m in N flips is binomial. E is the expected value, the long-run average.`,
      math: [
        tex`\mathrm{Bern}(x\mid\mu)=\mu^x(1-\mu)^{1-x},\quad\allowbreak{\mathbb E[x]=1\cdot\mu+0\cdot(1-\mu)=\mu}`,
        tex`\mathrm{Bin}(m\mid N,\mu)=\binom Nm\mu^m(1-\mu)^{N-m},\quad\allowbreak{\mathbb E[m]=N\mu=\data{${n}}\,\mu}`,
      ],
    },
    {
      title: 'Write the likelihood',
      text: 'The likelihood is the chance of the data D for a given μ. The flips enter only through their count m, the sufficient statistic. The binomial form adds a constant to the log, which moves no peak.',
      math: [
        tex`\data{p(\mathcal D\mid\mu)}=\prod_{n=1}^N\mu^{x_n}(1-\mu)^{1-x_n}=\data{\mu^{${heads}}(1-\mu)^{${tails}}}`,
        tex`\log p(\mathcal D\mid\mu)=m\log\mu+(N-m)\log(1-\mu),\quad\allowbreak m=\sum_n x_n=\data{${heads}}`,
      ],
    },
    { title: 'Maximize it', ...maximize(model, values) },
    {
      title: 'Choose a prior',
      text: 'The prior is your belief before any flip, worth α heads and β tails. The Beta function B makes its area 1. The Gamma function Γ extends the factorial: Γ(k) = (k − 1)!.',
      math: [
        tex`\prior{\mathrm{Beta}(\mu\mid\alpha,\beta)}=\frac{\Gamma(\alpha+\beta)}{\Gamma(\alpha)\Gamma(\beta)}\,\mu^{\alpha-1}(1-\mu)^{\beta-1}=\prior{\frac{\mu^{${alpha}-1}(1-\mu)^{${beta}-1}}{B(${alpha},\,${beta})}}`,
        tex`B(\alpha,\beta)=\int_0^1\mu^{\alpha-1}(1-\mu)^{\beta-1}\,d\mu=\frac{\Gamma(\alpha)\Gamma(\beta)}{\Gamma(\alpha+\beta)}`,
      ],
    },
    {
      title: 'Multiply',
      text: 'The posterior, your belief after the flips, is proportional (∝) to likelihood times prior. They have the same form, so their powers add: the prior is conjugate.',
      math: [
        tex`\posterior{p(\mu\mid\mathcal D)}\propto\data{\mu^{${heads}}(1-\mu)^{${tails}}}\;\allowbreak\prior{\mu^{${alpha}-1}(1-\mu)^{${beta}-1}}=\posterior{\mu^{${a}-1}(1-\mu)^{${b}-1}}`,
        tex`\posterior{p(\mu\mid\mathcal D)}=\mathrm{Beta}(\mu\mid\prior\alpha+\data m,\ \prior\beta+\data{N-m})=\posterior{\mathrm{Beta}(\mu\mid ${a},\,${b})}`,
      ],
    },
    {
      title: 'Find its peak',
      text: 'The maximum a posteriori (MAP) estimate is the posterior’s mode. With both shapes above 1 it is found as in step 3, from the posterior’s powers. Otherwise it lies at an end or is not unique.',
      math: tex`\hat\mu_{\mathrm{MAP}}=\operatorname*{arg\,max}_\mu\ \data{p(\mathcal D\mid\mu)}\,\prior{p(\mu)}=${peakFormula(model)}`,
    },
    {
      title: 'The recipe for any conjugate prior',
      text: 'Data x keeps the prior’s form f, moves its parameters θ, and leaves a factor h(x) that is free of μ. So predicting a new y, among all outcomes z, takes only h and the constant C that makes the area 1. Here θ is α and β, 1/C is B, and h is the binomial coefficient. For continuous outcomes the sum is an integral.',
      math: [
        tex`\prior{p(\mu\mid\theta)}=C(\theta)\,f(\mu,\theta),\quad\allowbreak{\data{p(x\mid\mu)}\,f(\mu,\theta)=h(x)\,\posterior{f(\mu,\theta_x)}},\quad\allowbreak{C(\theta)^{-1}=\int f(\mu,\theta)\,d\mu}`,
        tex`p(y\mid x,\theta)=\int p(y\mid\mu)\,\posterior{p(\mu\mid x,\theta)}\,d\mu=\frac{h(y)\,C(\theta_{x,y})^{-1}}{\sum_z h(z)\,C(\theta_{x,z})^{-1}}`,
      ],
    },
    {
      title: 'Predict',
      text: 'For the next flip y, average over every possible coin, under the posterior Beta(a, b). With one flip h is 1, and the ratio of Beta functions comes down to the posterior mean. With more flips, h counts the orders in which the heads can come.',
      math: [
        tex`p(y{=}1\mid\mathcal D)=\int_0^1\mu\,\posterior{p(\mu\mid\mathcal D)}\,d\mu=\frac{B(a+1,\,b)}{B(a+1,\,b)+B(a,\,b+1)}=\frac a{a+b}=\frac{${a}}{${parameterText(posterior.strength)}}=\posterior{${meanChance(posterior)}}`,
        ...(values['future-heads'] <= future ? [forecastFormula(model, values)] : []),
        plugIn
          ? tex`${expected},\quad\allowbreak\text{against }\data{${sig(plugIn.mean)}}\text{ from }\hat\mu`
          : expected,
      ],
    },
    {
      title: 'Weigh it against one exact value',
      text: `The Bayes factor BF is how many times likelier the flips are under this prior than if μ were exactly ${inFull(values.threshold)}, the threshold. A positive log favors the prior, and a negative one the exact value.`,
      math: tex`\log\mathrm{BF}=\log\frac{B(${a},\,${b})}{B(${alpha},\,${beta})}-${heads}\log ${factor(inFull(values.threshold))}-${tails}\log(1-${inFull(values.threshold)})=\posterior{${sig(threshold.logBayesFactor)}}`,
    },
  ];
}

export function forecastFormula({ posterior, chanceOfChosen }: Model, values: Values): Tex {
  const { future: flips, 'future-heads': heads } = values;
  const [a, b] = [parameterText(posterior.a), parameterText(posterior.b)];
  return tex`p(${heads}\text{ in }${flips}\mid\mathcal D)=\binom{${flips}}{${heads}}\allowbreak\frac{B(${parameterText(posterior.a + heads)},\,${parameterText(posterior.b + Math.max(0, flips - heads))})}{B(${a},\,${b})}=\posterior{${chance(chanceOfChosen)}}`;
}
