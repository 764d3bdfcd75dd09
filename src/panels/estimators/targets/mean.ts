import { dividing } from '../../../math/simulation/estimators';
import { short, sig } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { estimateText } from '../wording';
import { MEASUREMENT_CODE, MEASUREMENTS } from './measurements';
import type { Target } from './target';

export const meanTarget: Target = {
  ...MEASUREMENTS,
  name: 'mean',
  isAverage: true,
  estimates: ({ mu, sigma }) => ({ truth: 0, origin: mu, unit: sigma }),
  benchmarks: (experiment, { mu, sigma }) => [
    { label: 'First point alone', estimator: dividing(experiment, 0), n: 1 },
    { label: 'Shrunk to 0, ÷ (N + 1)', estimator: { added: -mu / sigma, extra: 1, pull: -mu / sigma } },
  ],
  code: { ...MEASUREMENT_CODE, truth: 'mu' },
  steps: (model, { mu, sigma, n }) => [
    {
      title: 'The sample mean',
      text: 'The population has a mean and a variance. For a Gaussian, the ML estimate of the mean is the points’ average.',
      math: tex`\mathbb E[x]=\mu=${short(mu, 15)},\quad\allowbreak\mathrm{var}[x]=\sigma^2=${sigma ** 2},\quad\allowbreak\hat\mu=\frac1N\sum_{n=1}^N\data{x_n}`,
    },
    {
      title: 'Average it over all samples',
      text: 'Each point is μ on average, so their mean is too, at any N. The same holds for each coordinate of a vector.',
      math: tex`\mathbb E[\hat\mu]=\frac1N\sum_{n=1}^N\mathbb E[x_n]=\frac1N\,N\mu=\posterior{${estimateText(model.exact.mean, model)}}`,
    },
    {
      title: 'The central limit theorem',
      text: `Variances of independent points add, which gives the standard error. As N grows, the pile of means takes a Gaussian’s shape, for any population with a finite variance. ${model.setup.population.isGaussian ? 'For a Gaussian population it has that shape at every N.' : 'A skewed population takes longer than a symmetric one.'}`,
      math: [
        tex`\mathrm{sd}[\hat\mu]=\sqrt{\frac{N\sigma^2}{N^2}}=\frac\sigma{\sqrt N}=\frac{${sigma}}{\sqrt{${n}}}=\posterior{${sig(model.exact.sd)}}`,
        tex`\frac{\hat\mu-\mu}{\sigma/\sqrt N}\to\mathcal N(0,1)\quad\allowbreak{\text{for }N\to\infty}`,
      ],
    },
  ],
};
