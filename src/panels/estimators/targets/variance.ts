import { dividing } from '../../../math/simulation/estimators';
import { short, sig } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { averageOf } from '../wording';
import { MEASUREMENT_CODE, MEASUREMENTS } from './measurements';
import type { Target } from './target';

export const varianceTarget: Target = {
  ...MEASUREMENTS,
  name: 'variance',
  isAverage: false,
  estimates: ({ sigma }) => ({ truth: 1, origin: 0, unit: sigma * sigma }),
  benchmarks: (experiment) => [{ label: 'Shrunk, ÷ (N + 1)', estimator: dividing(experiment, 1) }],
  code: { ...MEASUREMENT_CODE, truth: 'sigma**2' },
  steps(model, { n }) {
    const { truth, sample, setup } = model;
    return [
      {
        title: 'The ML variance',
        text: `The true mean μ is unknown, so distances are measured from the sample’s own mean.${setup.population.isGaussian ? '' : ' This is maximum likelihood for a Gaussian, used here on another population.'}`,
        math: [
          tex`\mathbb E[x]=\mu,\quad\allowbreak\mathrm{var}[x]=\sigma^2=${truth}`,
          tex`\hat\mu=\frac1N\sum_{n=1}^N\data{x_n},\quad\allowbreak\hat\sigma^2=\frac1N\sum_{n=1}^N(\data{x_n}-\hat\mu)^2`,
        ],
      },
      {
        title: 'Points lie closer to their own mean',
        text: `That mean was fitted to these very points, so it fits them better than μ does. The numbers are from the first sample${sample.size < n ? `’s first ${sample.size} points` : ''}.`,
        math: [
          tex`\frac1N\sum_n(x_n-\mu)^2=\hat\sigma^2+(\hat\mu-\mu)^2`,
          tex`${sig(truth * sample.aboutTruth)}=\posterior{${sig(truth * sample.aboutOwn)}}+${sig(truth * sample.miss)}`,
        ],
      },
      {
        title: 'Average it over all samples',
        text: 'On average the left side in step 3 is σ², and its last term, the squared miss of the mean, is σ²/N.',
        math: tex`\mathbb E[\hat\sigma^2]=\sigma^2-\frac{\sigma^2}N=\frac{N-1}N\,\sigma^2=\frac{${n - 1}}{${n}}\cdot${truth}=\posterior{${short(averageOf(model, 'variance'))}}`,
      },
      {
        title: 'Correct it',
        text: 'Dividing by N − 1 removes the bias. It also scales up the scatter.',
        math: tex`\tilde\sigma^2=\frac N{N-1}\,\hat\sigma^2=\frac1{N-1}\sum_{n=1}^N(x_n-\hat\mu)^2,\quad\allowbreak\mathbb E[\tilde\sigma^2]=\sigma^2=\posterior{${truth}}`,
      },
    ];
  },
};
