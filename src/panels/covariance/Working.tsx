import type { ReactNode } from 'react';
import type { Pair } from '../../math/gaussian/bivariate';
import type { Matrix } from '../../math/gaussian/eigen';
import { exactPercent, resolved, short, sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { factor, matrix, tex, vector, type Tex } from '../../ui/formula/tex';
import type { Props } from './model';
import { singularCause } from './wording';

function numbers(rows: Matrix): Tex {
  return matrix(rows.map((row) => row.map((entry) => short(entry, 3))));
}

/** The rows and columns of the plotted pair. */
function block(whole: Matrix, pair: Pair): Tex {
  return numbers(pair.map((i) => pair.map((j) => whole[i]![j]!)));
}

function center(mean: readonly number[], pair: Pair, sds: Pair): Tex {
  return vector(pair.map((column, axis) => resolved(mean[column]!, sds[axis]!)));
}

function Geometry({ values, model }: Props): ReactNode {
  const { plane, probe, radiusSquared, halfAxes } = model;
  const [major, minor] = plane.variances;
  const [u1, u2] = plane.directions;
  const [y1, y2] = probe.rotated.map((value) => factor(short(value, 3))) as [Tex, Tex];
  const distance = tex`\Delta^2={(\mathbf x-\boldsymbol\mu)}^{\mathsf T}\Sigma^{-1}{(\mathbf x-\boldsymbol\mu)}={(\mathbf x-\boldsymbol\mu)}^{\mathsf T}U^{\mathsf T}\Lambda^{-1}U{(\mathbf x-\boldsymbol\mu)}=\mathbf y^{\mathsf T}\Lambda^{-1}\mathbf y=\sum_{i=1}^D\frac{y_i^2}{\lambda_i}`;
  return (
    <>
      <Step
        title="Find the axes"
        math={[
          tex`\posterior\Sigma=U^{\mathsf T}\Lambda U=${numbers([
            [u1[0], u2[0]],
            [u1[1], u2[1]],
          ])}\allowbreak\posterior{${numbers([
            [major, 0],
            [0, minor],
          ])}}\allowbreak${numbers([u1, u2])}`,
          tex`|\Sigma-\lambda I|=0,\quad\allowbreak|\Sigma|=\lambda_1\lambda_2,\quad\allowbreak\Sigma^{-1}=U^{\mathsf T}\Lambda^{-1}U`,
        ]}
      >
        The rows of U are the eigenvectors u₁ and u₂, the directions of the axes. The diagonal of Λ holds the
        eigenvalues λ, the variances along them.
      </Step>
      <Step
        title="Turn the probe onto them"
        math={tex`\mathbf y=U{(\mathbf x-\boldsymbol\mu)}=${numbers([u1, u2])}\allowbreak${numbers(probe.offset.map((value) => [value]))}=${numbers(probe.rotated.map((value) => [value]))}`}
      >
        Move the center to 0, then rotate. No length changes, and the ellipse now lies along the coordinates.
      </Step>
      <Step
        title="Measure its distance"
        math={[
          probe.mahalanobis
            ? tex`${distance}=\frac{${y1}^2}{${short(major, 3)}}+\frac{${y2}^2}{${short(minor, 3)}}=\posterior{${sig(probe.mahalanobis.squared)}}`
            : distance,
          tex`\|\mathbf x-\boldsymbol\mu\|^2=${y1}^2+${y2}^2=${sig(probe.euclideanSquared)}`,
        ]}
      >
        {probe.mahalanobis
          ? 'The Mahalanobis distance Δ counts each step in standard deviations of its own axis. The Euclidean distance, on the last line, leaves Λ out.'
          : 'Here λ₂ is 0, and nothing can be divided by it. Only the Euclidean distance, on the last line, is defined.'}
      </Step>
      <Step
        title="Draw the ellipse"
        math={[
          tex`P(\Delta^2\le r^2)=1-e^{-r^2/2}=${exactPercent(values.level)}\;\Rightarrow\;r^2=\posterior{${sig(radiusSquared)}}`,
          tex`r\sqrt{\lambda_1}=\posterior{${sig(halfAxes[0])}},\quad\allowbreak r\sqrt{\lambda_2}=\posterior{${sig(halfAxes[1])}}`,
        ]}
      >
        The density is constant where Δ² is, which is on an ellipse. In two dimensions its probability has
        this simple form. The ellipse Δ = r reaches r√λ along each axis.
      </Step>
    </>
  );
}

function Estimation({ model }: Props): ReactNode {
  const { fit, pair, plane, isFitted, names } = model;
  const cause = singularCause(model);
  const result = (value: Tex | null | undefined): Tex => (value ? tex`=\data{${value}}` : tex``);
  const deviations = tex`\sum_{n=1}^N{(\mathbf x_n-\hat{\boldsymbol\mu})}{(\mathbf x_n-\hat{\boldsymbol\mu})}^{\mathsf T}`;
  return (
    <>
      <Step
        title={isFitted ? 'Fit it to the data' : 'Estimate it from the sample'}
        math={[
          tex`\data{\hat{\boldsymbol\mu}}=\frac1N\sum_{n=1}^N\mathbf x_n${result(fit && center(fit.mean, pair, plane.sds))}`,
          tex`\data{\hat\Sigma}=\frac1N${deviations}${result(fit && block(fit.covariance, pair))}`,
          tex`\log p(\mathcal D\mid\hat{\boldsymbol\mu},\hat\Sigma)=-\frac N2{(D\log2\pi+\log|\hat\Sigma|+D)}${result(fit && tex`${short(fit.logLikelihood, 6)}`)}`,
        ]}
      >
        Maximum likelihood (ML) needs only the sums of x and of xxᵀ over the N points: the sufficient
        statistics.
        {names.length > 2 && ` The likelihood is over all ${names.length} columns.`}
        {cause && ` Here ${cause}, so the determinant is 0 and the likelihood has no upper bound.`}
      </Step>
      <Step
        title="Correct the bias"
        math={[
          tex`\mathbb E[\hat{\boldsymbol\mu}]=\boldsymbol\mu,\quad\allowbreak\mathbb E[\hat\Sigma]=\frac{N-1}N\,\Sigma`,
          tex`\data{\tilde\Sigma}=\frac N{N-1}\,\hat\Sigma=\frac1{N-1}${deviations}${result(fit?.corrected && block(fit.corrected, pair))}`,
        ]}
      >
        The estimated mean is unbiased. But points lie closer to their own mean than to the true one, so the
        ML covariance is too small on average. The correction needs two points or more.
      </Step>
    </>
  );
}

export function Working(props: Props): ReactNode {
  const { whole, pair, plane, probe, isFitted, names } = props.model;
  const density = tex`\mathcal N(\mathbf x\mid\boldsymbol\mu,\Sigma)=\frac{1}{\sqrt{(2\pi)^D|\Sigma|}}\,\allowbreak\exp\{-\tfrac12{(\mathbf x-\boldsymbol\mu)}^{\mathsf T}\Sigma^{-1}{(\mathbf x-\boldsymbol\mu)}\}`;
  return (
    <>
      <Step
        title="Write the density"
        math={[
          probe.mahalanobis
            ? tex`${density}=\posterior{${sig(probe.mahalanobis.density)}}\text{ at the probe}`
            : density,
          tex`\mathbb E[\mathbf x]=\boldsymbol\mu=\posterior{${center(whole.mean, pair, plane.sds)}}`,
          tex`\operatorname{cov}[\mathbf x,\mathbf x]=\Sigma=\begin{bmatrix}\sigma_1^2&\rho\sigma_1\sigma_2\\\rho\sigma_1\sigma_2&\sigma_2^2\end{bmatrix}=\posterior{${block(whole.covariance, pair)}}`,
        ]}
      >
        In D dimensions the center is μ, and the covariance Σ is a real D×D matrix, symmetric and positive
        definite: every direction has a variance above 0. |Σ| is its determinant.
        {names.length > 2 &&
          ' Any two columns are Gaussian too, with their own rows and columns of Σ: the marginal, shown here.'}
      </Step>
      {isFitted && <Estimation {...props} />}
      <Geometry {...props} />
      {!isFitted && <Estimation {...props} />}
    </>
  );
}
