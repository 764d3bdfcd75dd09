import type { ReactNode } from 'react';
import { short, sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { matrix, tex } from '../../ui/formula/tex';
import { standingOf, type Props } from './model';
import { sampleOf } from './sample';
import { estimateText } from './wording';

export function MeanSteps({ values, model }: Props): ReactNode {
  return (
    <>
      <Step
        title="The sample mean"
        math={tex`\mathbb E[x]=\mu=${short(values.mu, 15)},\quad\allowbreak\mathrm{var}[x]=\sigma^2=${values.sigma ** 2},\quad\allowbreak\hat\mu=\frac1N\sum_{n=1}^N\data{x_n}`}
      >
        A Gaussian’s parameters are its mean and variance. The ML estimate of the mean is the points’ average.
      </Step>
      <Step
        title="Average it over all samples"
        math={tex`\mathbb E[\hat\mu]=\frac1N\sum_{n=1}^N\mathbb E[x_n]=\frac1N\,N\mu=\posterior{${estimateText(model.exact.mean, model)}}`}
      >
        Each point is μ on average, so their mean is too, at any N. The same holds for each coordinate of a
        vector.
      </Step>
    </>
  );
}

export function VarianceSteps({ values, model }: Props): ReactNode {
  const { n } = values;
  const { truth } = model;
  const { size, aboutOwn, aboutTruth, miss } = sampleOf(values);
  return (
    <>
      <Step
        title="The ML variance"
        math={[
          tex`\mathbb E[x]=\mu,\quad\allowbreak\mathrm{var}[x]=\sigma^2=${truth}`,
          tex`\hat\mu=\frac1N\sum_{n=1}^N\data{x_n},\quad\allowbreak\hat\sigma^2=\frac1N\sum_{n=1}^N(\data{x_n}-\hat\mu)^2`,
        ]}
      >
        The true mean μ is unknown, so distances are measured from the sample’s own mean.
      </Step>
      <Step
        title="Points lie closer to their own mean"
        math={[
          tex`\frac1N\sum_n(x_n-\mu)^2=\hat\sigma^2+(\hat\mu-\mu)^2`,
          tex`${sig(truth * aboutTruth)}=\posterior{${sig(truth * aboutOwn)}}+${sig(truth * miss)}`,
        ]}
      >
        That mean was fitted to these very points, so it fits them better than μ does. The numbers are from
        the first sample
        {size < n && `’s first ${size} points`}.
      </Step>
      <Step
        title="Average it over all samples"
        math={tex`\mathbb E[\hat\sigma^2]=\sigma^2-\frac{\sigma^2}N=\frac{N-1}N\,\sigma^2=\frac{${n - 1}}{${n}}\cdot${truth}=\posterior{${short(standingOf(model, 'variance').mean)}}`}
      >
        On average the left side above is σ², and its last term, the squared miss of the mean, is σ²/N.
      </Step>
      <Step
        title="Correct it"
        math={tex`\tilde\sigma^2=\frac N{N-1}\,\hat\sigma^2=\frac1{N-1}\sum_{n=1}^N(x_n-\hat\mu)^2,\quad\allowbreak\mathbb E[\tilde\sigma^2]=\sigma^2=\posterior{${truth}}`}
      >
        Dividing by N − 1 removes the bias. It also scales up the scatter.
      </Step>
    </>
  );
}

export function CovarianceSteps({ model }: Props): ReactNode {
  const { ml, corrected } = model.matrices!;
  return (
    <>
      <Step
        title="The ML covariance"
        math={[
          tex`\mathrm{cov}[\mathbf x,\mathbf x]=\Sigma=\begin{bmatrix}\sigma_x^2&\rho\sigma_x\sigma_y\\\rho\sigma_x\sigma_y&\sigma_y^2\end{bmatrix}=${matrix(corrected)}`,
          tex`\hat\Sigma=\frac1N\sum_{n=1}^N(\data{\mathbf x_n}-\hat{\boldsymbol\mu})(\data{\mathbf x_n}-\hat{\boldsymbol\mu})^{\mathsf T}`,
        ]}
      >
        Each point is now a pair (x, y). The figures follow the entry off the diagonal, the covariance of x
        with y.
      </Step>
      <Step
        title="Average it over all samples"
        math={[
          tex`\frac1N\sum_n(\mathbf x_n-\boldsymbol\mu)(\mathbf x_n-\boldsymbol\mu)^{\mathsf T}=\hat\Sigma+(\hat{\boldsymbol\mu}-\boldsymbol\mu)(\hat{\boldsymbol\mu}-\boldsymbol\mu)^{\mathsf T}`,
          tex`\mathbb E[\hat\Sigma]=\Sigma-\frac\Sigma N=\frac{N-1}N\,\Sigma=\posterior{${matrix(ml)}}`,
        ]}
      >
        The sample’s own mean fits it better than the true one does, and takes up Σ/N. Every entry shrinks by
        the same factor.
      </Step>
      <Step
        title="Correct it"
        math={tex`\tilde\Sigma=\frac N{N-1}\,\hat\Sigma=\frac1{N-1}\sum_{n=1}^N(\mathbf x_n-\hat{\boldsymbol\mu})(\mathbf x_n-\hat{\boldsymbol\mu})^{\mathsf T},\quad\allowbreak\mathbb E[\tilde\Sigma]=\Sigma`}
      >
        Dividing by N − 1 removes the bias. It also scales up the scatter.
      </Step>
    </>
  );
}
