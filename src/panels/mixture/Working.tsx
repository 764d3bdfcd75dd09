import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import type { Gaussian } from '../../math/mixture/gaussians';
import { chance, resolved, short, sig, whole } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { factor, join, tex, toned, vector, type Tex } from '../../ui/formula/tex';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import type { Model, Props } from './model';
import { score } from './wording';

/** Stands for a number while the fit is on its way, so that the formulas keep their shape. */
const PENDING = '…';
const LISTED = ',\\quad\\allowbreak ';

/** One term for each of the components, in its color. */
function terms(count: number, term: (k: number) => Tex, between = '+'): Tex {
  return join(
    times(count, (k) => toned(categoryTone(k), term(k))),
    between,
  );
}

function scoreText(value: number | null, n: number): string {
  return value === null && n > 0 ? PENDING : score(value);
}

function weightText(gaussian: Gaussian | undefined): string {
  return gaussian ? chance(gaussian.weight) : PENDING;
}

function meanText(gaussian: Gaussian | undefined, i: number): string {
  return gaussian ? resolved(gaussian.mean[i]!, gaussian.sd[i]!) : PENDING;
}

function density({ gaussians, dimensions }: Model, k: number): Tex {
  const one = gaussians?.[k];
  return dimensions === 1
    ? tex`${weightText(one)}\,\mathcal N(x\mid ${meanText(one, 0)},\,${factor(one ? sig(one.sd[0]!) : PENDING)}^2)`
    : tex`${weightText(one)}\,\mathcal N(\mathbf x\mid\boldsymbol\mu_{${k + 1}},\Sigma_{${k + 1}})`;
}

const RESPONSIBILITY = tex`\gamma_{k}(\mathbf x)=p(k\mid\mathbf x)=\frac{\pi_k\,\mathcal N(\mathbf x\mid\boldsymbol\mu_k,\Sigma_k)}{\sum_j\pi_j\,\mathcal N(\mathbf x\mid\boldsymbol\mu_j,\Sigma_j)}`;

function BuiltSteps({ built }: { built: Built }): ReactNode {
  const { gaussians, probe, selected, overall, overallVariance } = built;
  const mean = meanText(overall, 0);

  return (
    <>
      <Step
        title="Ask which component made a point"
        math={[
          RESPONSIBILITY,
          tex`p(\mathbf x)=${terms(gaussians.length, (k) => tex`${sig(probe.joints[k]!)}`)}=${sig(probe.density)}`,
          tex`\gamma_{${selected + 1}}=\frac{${toned(categoryTone(selected), sig(probe.joints[selected]!))}}{${sig(probe.density)}}=\posterior{${chance(probe.responsibilities?.[selected] ?? null)}}`,
        ]}
      >
        This is Bayes’ rule at the probe, with the weight as the prior. The posterior γ is called the
        component’s responsibility for the point.
      </Step>
      <Step
        title="Find the mean and variance"
        math={[
          tex`\mathbb E[x]=\sum_k\pi_k\mu_k=${terms(gaussians.length, (k) => tex`${short(gaussians[k]!.weight, 3)}\cdot${factor(gaussians[k]!.mean[0]!)}`)}=\posterior{${mean}}`,
          tex`\mathrm{var}[x]=\sum_k\pi_k\bigl(\sigma_k^2+(\mu_k-\mathbb E[x])^2\bigr)=\posterior{${sig(overallVariance)}}`,
        ]}
      >
        Along the horizontal axis. The variance adds the spread within the components to the spread between
        their means.
      </Step>
    </>
  );
}

function FitSteps({ model }: { model: Model }): ReactNode {
  const { n, dimensions, gaussians, logLikelihood } = model;
  const weight = (k: number): Tex => tex`\pi_{${k + 1}}=${weightText(gaussians?.[k])}`;
  const mean = (k: number): Tex => {
    const entries = times(dimensions, (i) => meanText(gaussians?.[k], i));
    return tex`\boldsymbol\mu_{${k + 1}}=${dimensions > 1 ? vector(entries) : entries[0]!}`;
  };
  return (
    <>
      <Step
        title="Write the log-likelihood"
        math={tex`\log\data{p(\mathcal D)}=\sum_{n=1}^{${whole(n)}}\log\sum_k\pi_k\,\mathcal N(\mathbf x_n\mid\boldsymbol\mu_k,\Sigma_k)=\posterior{${scoreText(logLikelihood, n)}}`}
      >
        The sum inside the log leaves no formula for the peak. Expectation–maximization (EM) climbs to one
        from a starting guess.
      </Step>
      <Step title="E step: share out the points" math={RESPONSIBILITY}>
        Bayes’ rule, with the weight as the prior. The posterior γ is component k’s responsibility for a
        point, and sets the point’s color.
      </Step>
      <Step
        title="M step: refit each component"
        math={[
          tex`N_k=\sum_n\gamma_k(\mathbf x_n),\quad\allowbreak\pi_k=\frac{N_k}N,\quad\allowbreak{\boldsymbol\mu_k=\frac1{N_k}\sum_n\gamma_k(\mathbf x_n)\,\mathbf x_n}`,
          tex`\Sigma_k=\frac1{N_k}\sum_n\gamma_k(\mathbf x_n)(\mathbf x_n-\boldsymbol\mu_k)(\mathbf x_n-\boldsymbol\mu_k)^{\mathsf T}`,
          terms(model.k, weight, LISTED),
          terms(model.k, mean, LISTED),
        ]}
      >
        The usual Gaussian estimates, with each point counted by its responsibility. Then repeat. Different
        starts can end on different peaks.
      </Step>
      <Step
        title="Beware of collapse"
        math={tex`\mathcal N(x_n\mid x_n,\sigma_k^2)=\frac1{\sqrt{2\pi}\,\sigma_k}\to\infty\quad\allowbreak\text{as }\sigma_k\to0`}
      >
        A component that shrinks onto one point makes the likelihood as large as you like, and describes
        nothing. A floor on the variance stops it, and a sound fit is always preferred.
      </Step>
    </>
  );
}

export function Working({ model }: Props): ReactNode {
  const { n, k, dimensions: d, parameters, logLikelihood, bic, built } = model;
  return (
    <>
      <Step
        title="Add up Gaussians"
        math={[
          tex`p(\mathbf x)=\sum_{k=1}^K\pi_k\,\mathcal N(\mathbf x\mid\boldsymbol\mu_k,\Sigma_k),\quad\allowbreak\pi_k\ge0,\quad\allowbreak\sum_k\pi_k=1`,
          tex`p(\mathbf x)=${terms(k, (index) => density(model, index))}`,
        ]}
      >
        One Gaussian has one peak; K of them can have several. The weight π is the chance of picking a
        component, and its Gaussian is the distribution of x given that pick.
      </Step>
      {built ? <BuiltSteps built={built} /> : <FitSteps model={model} />}
      <Step
        title="Charge for each parameter"
        math={[
          tex`P=(K-1)+KD+K\,\frac{D(D+1)}2=${k - 1}+${k}\cdot${d}+${k}\cdot\frac{${d}\cdot${d + 1}}2=${parameters}`,
          tex`\mathrm{BIC}=-2\log p(\mathcal D)+P\log N=-2\cdot${factor(scoreText(logLikelihood, n))}+${parameters}\log${whole(n)}=\posterior{${scoreText(bic, n)}}`,
        ]}
      >
        More components can always fit better. The Bayesian information criterion (BIC) charges for the P free
        weights, means and covariances in D dimensions.
      </Step>
    </>
  );
}
