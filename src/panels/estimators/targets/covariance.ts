import { POPULATIONS } from '../../../math/simulation/populations/list';
import { inFull, plural } from '../../../ui/format';
import { matrix, tex, type Tex } from '../../../ui/formula/tex';
import type { Values } from '../inputs';
import type { Target } from './target';
import { varianceTarget } from './variance';

function covarianceMatrix({ sigma, 'sigma-y': sigmaY, rho }: Values, factor: number): Tex {
  const across = factor * rho * sigma * sigmaY;
  return matrix([
    [factor * sigma * sigma, across],
    [across, factor * sigmaY * sigmaY],
  ]);
}

export const covarianceTarget: Target = {
  ...varianceTarget,
  name: 'covariance',
  point: 'pair',
  sliders: [{ key: 'rho' }, { key: 'sigma', label: 'Spread of x', symbol: 'σ_x' }, { key: 'sigma-y' }],
  estimates: ({ rho, sigma, 'sigma-y': sigmaY }) => ({ truth: rho, origin: 0, unit: sigma * sigmaY }),
  points: ({ sigma, 'sigma-y': sigmaY }) => ({ origin: 0, unit: sigma, area: sigma * sigmaY }),
  story: ({ n, population, sigma, 'sigma-y': sigmaY, rho }) =>
    `You draw ${plural(n, 'pair')} (x, y) from ${POPULATIONS[population].name} population with standard deviations ${inFull(sigma)} and ${inFull(sigmaY)} and correlation ${inFull(rho)}.`,
  code: {
    python: 'z = draw()\nx, y = sigma * z, sigma_y * (rho * z + np.sqrt(1 - rho**2) * draw())',
    r: 'z <- draw()\nx <- sigma * z\ny <- sigma_y * (rho * z + sqrt(1 - rho^2) * draw())',
    truth: 'rho * sigma * sigma_y',
    center: '0',
  },
  steps: ({ setup }, values) => [
    {
      title: 'The ML covariance',
      text: `Each point is a pair (x, y). The figures follow the entry off the diagonal, the covariance of x with y.${setup.population.isGaussian ? '' : ' Here x has the chosen shape, and y mixes x with a second such draw. The formula is maximum likelihood for a Gaussian.'}`,
      math: [
        tex`\mathrm{cov}[\mathbf x,\mathbf x]=\Sigma=\begin{bmatrix}\sigma_x^2&\rho\sigma_x\sigma_y\\\rho\sigma_x\sigma_y&\sigma_y^2\end{bmatrix}=${covarianceMatrix(values, 1)}`,
        tex`\hat\Sigma=\frac1N\sum_{n=1}^N(\data{\mathbf x_n}-\hat{\boldsymbol\mu})(\data{\mathbf x_n}-\hat{\boldsymbol\mu})^{\mathsf T}`,
      ],
    },
    {
      title: 'Average it over all samples',
      text: 'The sample’s own mean fits it better than the true one does, and takes up Σ/N. Every entry shrinks by the same factor.',
      math: [
        tex`\frac1N\sum_n(\mathbf x_n-\boldsymbol\mu)(\mathbf x_n-\boldsymbol\mu)^{\mathsf T}=\hat\Sigma+(\hat{\boldsymbol\mu}-\boldsymbol\mu)(\hat{\boldsymbol\mu}-\boldsymbol\mu)^{\mathsf T}`,
        tex`\mathbb E[\hat\Sigma]=\Sigma-\frac\Sigma N=\frac{N-1}N\,\Sigma=\posterior{${covarianceMatrix(values, 1 - 1 / values.n)}}`,
      ],
    },
    {
      title: 'Correct it',
      text: 'Dividing by N − 1 removes the bias. It also scales up the scatter.',
      math: tex`\tilde\Sigma=\frac N{N-1}\,\hat\Sigma=\frac1{N-1}\sum_{n=1}^N(\mathbf x_n-\hat{\boldsymbol\mu})(\mathbf x_n-\hat{\boldsymbol\mu})^{\mathsf T},\quad\allowbreak\mathbb E[\tilde\Sigma]=\Sigma`,
    },
  ],
};
