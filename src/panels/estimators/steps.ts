import { exactPercent, percent, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { tex } from '../../ui/formula/tex';
import { biasFormula, dependsOnKurtosis, errorFormula, missesFormula, varianceFormulas } from './formulas';
import type { Values } from './inputs';
import type { Model } from './model';
import { estimateText, keepsItsLevel } from './wording';

function intervalSteps(model: Model, values: Values): StepData[] {
  const { t, coverage } = model.intervals;
  const level = exactPercent(values.level);
  return [
    {
      title: 'Measure the spread from the sample',
      text: 'The mean of N points scatters by σ/√N, but σ is unknown. The sample’s own standard deviation s stands in for it, which takes two points or more.',
      math: tex`\hat\mu=\frac1N\sum_{n=1}^N\data{x_n},\quad\allowbreak s^2=\frac1{N-1}\sum_{n=1}^N(\data{x_n}-\hat\mu)^2`,
    },
    {
      title: 'Allow for the error in s',
      text: `For Gaussian points this ratio has Student’s distribution with N − 1 degrees of freedom. Its tails are wider than a Gaussian’s, since s may be too small. The middle ${level} of it lies within ±t.`,
      math: tex`P\Big({-t}\le\frac{\hat\mu-\mu}{s/\sqrt N}\le t\Big)=${level},\quad\allowbreak t=\posterior{${t === null ? '—' : sig(t, 4)}}`,
    },
    {
      title: 'Turn it into an interval',
      text: 'Solve those two inequalities for μ. The truth stands still and the interval moves from sample to sample, so the level describes the method. Any one interval holds μ or does not.',
      math: tex`\hat\mu-t\,\frac s{\sqrt N}\le\mu\le\hat\mu+t\,\frac s{\sqrt N}`,
    },
    {
      title: 'Count the misses',
      text: keepsItsLevel(model)
        ? 'For Gaussian points the level is exact at every N. Only the luck of R samples sets the share apart from it.'
        : 'These points are not Gaussian, so the level is a promise for large N, where the central limit theorem makes their mean nearly Gaussian. It needs some spread among the points.',
      math: [
        missesFormula(model, values),
        tex`\text{coverage}=\frac{\text{intervals that hold }\mu}R=\data{${t === null ? '—' : coverage === null ? model.whyNotSimulated : percent(coverage)}}`,
      ],
    },
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  if (values.view === 'coverage') return intervalSteps(model, values);
  const { simulated, whyNotSimulated } = model;
  return [
    {
      title: 'An estimator is a statistic',
      text: 'The points are independent and identically distributed (i.i.d.). A statistic is any function of them; an estimator is one that aims at a parameter θ (a hat marks the estimate), as maximum likelihood (ML) and maximum a posteriori (MAP) do.',
      math: [
        tex`\data{\mathcal D}=\{x_1,\dots,x_N\}\ \text{i.i.d.},\quad\allowbreak\hat\theta=f(\data{\mathcal D})`,
        tex`\hat\theta_{\mathrm{ML}}=\operatorname*{arg\,max}_\theta\ \data{p(\mathcal D\mid\theta)},\quad\allowbreak{\hat\theta_{\mathrm{MAP}}=\operatorname*{arg\,max}_\theta\ \data{p(\mathcal D\mid\theta)}\,\prior{p(\theta)}}`,
      ],
    },
    ...model.setup.target.steps(model, values),
    {
      title: 'Bias',
      text: 'The expectation E averages over all the samples that could have been drawn. An estimator is unbiased if that average is θ, whatever θ is.',
      math: biasFormula(model),
    },
    {
      title: 'Add the variance',
      text: `The mean squared error counts both ways to miss. A biased estimator wins if it saves more variance than it adds in bias².${dependsOnKurtosis(model, values) ? ' The kurtosis κ, the average of ((x − μ)/σ)⁴, measures the population’s tails. A Gaussian’s is 3.' : ''}`,
      math: [...varianceFormulas(model, values), errorFormula(model)],
    },
    {
      title: 'Consistency',
      text: 'A consistent estimator closes in on the truth as the sample grows. Each one in the menu does, biased or not. Taking just the first point as the mean is unbiased, yet never closes in.',
      math: tex`\mathrm{bias}\to0\ \text{ and }\ \mathrm{var}[\hat\theta]\to0\;\Rightarrow\;\hat\theta\to\theta\quad\allowbreak{\text{for }N\to\infty}`,
    },
    {
      title: 'Check by drawing',
      text: 'Each of the R samples gives one estimate. A larger R makes this check sharper, but only a larger N makes the estimator better.',
      math: tex`\mathbb E[\hat\theta]\approx\frac1R\sum_{r=1}^R\hat\theta_r=\data{${simulated ? estimateText(simulated.mean, model) : whyNotSimulated}},\quad\allowbreak\frac1R\sum_{r=1}^R(\hat\theta_r-\theta)^2=\data{${simulated ? sig(simulated.mse) : whyNotSimulated}}`,
    },
  ];
}
