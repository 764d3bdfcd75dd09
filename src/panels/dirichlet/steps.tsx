import { shortened } from '../../ui/chart/names';
import { chance, short, whole } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { join, tex, toned, type Tex } from '../../ui/formula/tex';
import type { Tone } from '../../ui/tone';
import { meanChance } from '../belief/betaPrior';
import type { Values } from './inputs';
import type { Model } from './model';

/** Each entry is colored on its own, because a formula cannot wrap inside a colored part. */
function listed(tone: Tone, entries: readonly string[]): Tex {
  return join(
    entries.map((entry) => toned(tone, entry)),
    ',\\;\\allowbreak ',
  );
}

export function steps(model: Model, values: Values): StepData[] {
  const { categories, chosen, weights } = model;
  const { prior, posterior, mle, map } = chosen;
  const [k, size, n, count] = [values.row, categories.length, whole(model.n), whole(chosen.count)];
  const exact = (shape: number): string => short(shape, shape < 1e5 ? 6 : 12);
  const [shape, total] = [exact(posterior.a), exact(model.posteriorStrength)];
  const [name, mean] = [<bdi key="name">{shortened(chosen.name)}</bdi>, meanChance(posterior)];
  const powers = join(
    categories.map((category, index) => tex`\data{\mu_{${index + 1}}^{${whole(category.count)}}}`),
    '\\,\\allowbreak ',
  );
  const slope = tex`\frac{\partial L}{\partial\mu_k}=\frac{N_k}{\mu_k}-\lambda=0`;
  const hasInnerPeak = map !== null && categories.every((category) => category.posterior.a >= 1);
  return [
    {
      title: 'One roll',
      text: (
        <>
          A roll x of a die with K faces is a list: 1 for the face that came up, 0 for every other. Face k has
          the share μ<sub>k</sub>. This is called a categorical distribution, or a multinomial with one trial.
        </>
      ),
      math: tex`p(\mathbf x\mid\boldsymbol\mu)=\prod_{k=1}^{K}\mu_k^{x_k},\quad\allowbreak \sum_{k=1}^K\mu_k=1,\quad\allowbreak \mathbb E[\mathbf x]=\boldsymbol\mu,\quad\allowbreak K=${size}`,
    },
    {
      title: 'Write the likelihood',
      text: (
        <>
          The data D, with its N rolls, enters only through the counts, which are the sufficient statistics.
          They are written N<sub>k</sub> or m<sub>k</sub>.
        </>
      ),
      math: [
        tex`\data{p(\mathcal D\mid\boldsymbol\mu)}=\prod_{n=1}^N\prod_{k=1}^K\mu_k^{x_{n,k}}=\prod_{k=1}^K\mu_k^{N_k}=${powers}`,
        tex`N_k=m_k=\sum_{n=1}^N x_{n,k},\quad\allowbreak N=\sum_k N_k=\data{${n}}`,
      ],
    },
    {
      title: 'Maximize it, keeping the sum at 1',
      text: `L is the log-likelihood plus a term that ties the sum of the shares to 1, with the Lagrange multiplier λ. ${mle === null ? 'With no rolls its slopes are zero at λ = 0, whatever the shares are.' : 'Left free, they would grow without end. Set each slope of L to zero, then add up.'}`,
      math: [
        tex`L=\sum_k N_k\log\mu_k+\lambda\Bigl(1-\sum_k\mu_k\Bigr)`,
        mle === null
          ? slope
          : tex`${slope}\;\Rightarrow\;\mu_k=\frac{N_k}\lambda,\quad\allowbreak{\sum_k\mu_k=1}\;\Rightarrow\;{\lambda=N=\data{${n}}}`,
      ],
    },
    {
      title: 'Read off the estimate',
      text:
        mle === null ? (
          'With no rolls the likelihood is flat, so it has no peak.'
        ) : (
          <>
            Maximum likelihood (ML) gives {name} its share of the rolls. Its expected value E is the true
            share, so this estimate is unbiased. A face that never came up gets 0, at the edge, where its
            slope need not be zero.
          </>
        ),
      math: [
        tex`\data{\hat\mu_{${k}}}=\frac{N_{${k}}}N=\frac{${count}}{${n}}=\data{${chance(mle)}}`,
        tex`\mathbb E[\hat\mu_k]=\frac1N\sum_{n=1}^N\mathbb E[x_{n,k}]=\mu_k`,
      ],
    },
    {
      title: 'Choose a prior',
      text: (
        <>
          Each shape α<sub>k</sub> acts like rolls seen beforehand, and their sum α<sub>0</sub> is the prior’s
          strength. The Gamma functions Γ make the total probability 1.
        </>
      ),
      math: [
        tex`\prior{\mathrm{Dir}(\boldsymbol\mu\mid\boldsymbol\alpha)}=\frac{\Gamma(\alpha_0)}{\prod_k\Gamma(\alpha_k)}\prod_{k=1}^K\mu_k^{\alpha_k-1}`,
        tex`\boldsymbol\alpha=(${listed('prior', values.alpha.map(exact))}),\quad\allowbreak \alpha_0=\sum_k\alpha_k=\prior{${exact(model.priorStrength)}}`,
      ],
    },
    {
      title: 'Multiply',
      text: 'The powers add, so the posterior is a Dirichlet again: the prior is conjugate. Each count is added to its own shape.',
      math: [
        tex`\posterior{p(\boldsymbol\mu\mid\mathcal D)}\propto\data{\prod_k\mu_k^{N_k}}\;\prior{\prod_k\mu_k^{\alpha_k-1}}=\posterior{\prod_k\mu_k^{\alpha_k+N_k-1}}`,
        tex`\posterior{p(\boldsymbol\mu\mid\mathcal D)}=\posterior{\mathrm{Dir}}(\boldsymbol\mu\mid ${listed(
          'posterior',
          categories.map((category) => exact(category.posterior.a)),
        )})`,
      ],
    },
    {
      title: 'Find its peak',
      text: hasInnerPeak
        ? 'The same Lagrange step, on the posterior’s powers, gives the maximum a posteriori (MAP) estimate.'
        : 'The maximum a posteriori (MAP) estimate is the posterior’s peak. Shapes of 1 are flat, and a shape below 1 makes the density infinite on an edge.',
      math: hasInnerPeak
        ? tex`\hat\mu_{${k}}^{\mathrm{MAP}}=\frac{\prior{\alpha_{${k}}}+\data{N_{${k}}}-1}{\prior{\alpha_0}+\data N-K}=\frac{${shape}-1}{${total}-${size}}=\posterior{${chance(map)}}`
        : tex`\hat\mu_{${k}}^{\mathrm{MAP}}=\posterior{${chance(map)}}`,
    },
    {
      title: 'Predict',
      text: (
        <>
          Average over every possible die.{' '}
          {mle === null ? (
            <>With no rolls, the chance of {name} is its prior mean.</>
          ) : (
            <>
              The chance of {name} is a blend of its prior mean and its ML estimate, weighted by α<sub>0</sub>{' '}
              and N.
            </>
          )}
        </>
      ),
      math: [
        tex`p(x_{${k}}{=}1\mid\mathcal D)=\mathbb E[\mu_{${k}}\mid\mathcal D]=\frac{\prior{\alpha_{${k}}}+\data{N_{${k}}}}{\prior{\alpha_0}+\data N}=\frac{${shape}}{${total}}=\posterior{${mean}}`,
        ...(mle === null
          ? []
          : [
              tex`\posterior{${mean}}\approx${chance(weights.prior, weights.data)}\times\prior{${meanChance(prior)}}+${chance(weights.data, weights.prior)}\times\data{${chance(mle)}}`,
            ]),
      ],
    },
    {
      title: 'One face against the rest',
      text: 'Merging faces adds their shapes. Merging all but one leaves a coin, and this Beta gives the interval.',
      math: tex`\posterior{p(\mu_{${k}}\mid\mathcal D)}=\posterior{\mathrm{Beta}}(\mu_{${k}}\mid ${listed('posterior', [shape, exact(posterior.b)])})`,
    },
  ];
}
