import { exactPercent, resolved, short, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, factor, tex, vector, type Tex } from '../../ui/formula/tex';
import {
  conditionalFormulas,
  correlationFormula,
  marginalSdFormula,
  numbers,
  pairBlock,
  subscriptOf,
} from './formulas';
import type { Values } from './inputs';
import type { Model } from './model';
import { singularCause } from './wording';

const OFFSET = tex`{(\mathbf x-\boldsymbol\mu)}`;

function center(mean: readonly number[], { pair, plane }: Model): Tex {
  return vector(pair.map((column, axis) => resolved(mean[column]!, plane.sds[axis]!)));
}

function densityStep(model: Model): StepData {
  const { whole, pair, plane, probe, names } = model;
  const [i, j] = [subscriptOf(model, 0), subscriptOf(model, 1)];
  const density = tex`\mathcal N(\mathbf x\mid\boldsymbol\mu,\Sigma)=\frac{1}{\sqrt{(2\pi)^D|\Sigma|}}\,\allowbreak\exp\{-\tfrac12${OFFSET}^{\mathsf T}\Sigma^{-1}${OFFSET}\}`;
  return {
    title: 'Write the density',
    text: `In D dimensions, here 2, the center is μ. The covariance Σ must be symmetric and positive definite: every direction has a variance above 0.${plane.isSingular ? ' This one is not, so it has no density.' : ' |Σ| is its determinant.'}${names.length > 2 ? ' Here μ and Σ are those of the plotted pair alone.' : ''}`,
    math: [
      probe.mahalanobis
        ? tex`${density}=\posterior{${sig(probe.mahalanobis.density)}}\text{ at the probe}`
        : density,
      tex`\mathbb E[\mathbf x]=\boldsymbol\mu=\posterior{${center(whole.mean, model)}}`,
      tex`\operatorname{cov}[\mathbf x,\mathbf x]=\Sigma=\begin{bmatrix}\sigma_${i}^2&\rho\sigma_${i}\sigma_${j}\\\rho\sigma_${i}\sigma_${j}&\sigma_${j}^2\end{bmatrix}=\posterior{${pairBlock(whole.covariance, pair)}}`,
    ],
  };
}

function matrixStep(model: Model): StepData {
  const { covariance, root } = model.plane;
  return {
    title: 'Check the matrix',
    text: 'A symmetric 2×2 matrix is positive definite when its diagonal and its determinant are above 0. That is the same as a correlation strictly between −1 and 1.',
    math: [
      tex`|\Sigma|=\Sigma_{11}\Sigma_{22}-\Sigma_{12}^2=${covariance.xx}\cdot${covariance.yy}-${factor(covariance.xy)}^2=${(root[0] * root[2]) ** 2}`,
      correlationFormula(model),
    ],
  };
}

function distanceSteps({ plane, probe, radiusSquared, halfAxes }: Model, { level }: Values): StepData[] {
  const [major, minor] = plane.variances;
  const [u1, u2] = plane.directions;
  const [y1, y2] = probe.rotated.map((value) => factor(short(value, 3))) as [Tex, Tex];
  const distance = tex`\Delta^2=${OFFSET}^{\mathsf T}\Sigma^{-1}${OFFSET}=${OFFSET}^{\mathsf T}U^{\mathsf T}\Lambda^{-1}U${OFFSET}=\mathbf y^{\mathsf T}\Lambda^{-1}\mathbf y=\sum_{i=1}^D\frac{y_i^2}{\lambda_i}`;
  return [
    {
      title: 'Find the axes',
      text: 'The rows of U are the eigenvectors u₁ and u₂, the directions of the axes. The diagonal of Λ holds the eigenvalues λ, the variances along them.',
      math: [
        tex`\posterior\Sigma=U^{\mathsf T}\Lambda U=${numbers([
          [u1[0], u2[0]],
          [u1[1], u2[1]],
        ])}\allowbreak\posterior{${numbers([
          [major, 0],
          [0, minor],
        ])}}\allowbreak${numbers([u1, u2])}`,
        beside(
          tex`|\Sigma-\lambda I|=0`,
          tex`|\Sigma|=\lambda_1\lambda_2`,
          tex`\Sigma^{-1}=U^{\mathsf T}\Lambda^{-1}U`,
        ),
      ],
    },
    {
      title: 'Turn the probe onto them',
      text: 'Move the center to 0, then rotate. No length changes, and the ellipse now lies along the coordinates.',
      math: tex`\mathbf y=U${OFFSET}=${numbers([u1, u2])}\allowbreak${numbers(probe.offset.map((value) => [value]))}=${numbers(probe.rotated.map((value) => [value]))}`,
    },
    {
      title: 'Measure its distance',
      text: probe.mahalanobis
        ? 'The Mahalanobis distance Δ counts each step in standard deviations of its own axis. The squared Euclidean distance, on the last line, leaves Λ out.'
        : 'Here λ₂ is 0, and nothing can be divided by it. Only the Euclidean distance, squared on the last line, is defined.',
      math: [
        probe.mahalanobis
          ? tex`${distance}=\frac{${y1}^2}{${short(major, 3)}}+\frac{${y2}^2}{${short(minor, 3)}}=\posterior{${sig(probe.mahalanobis.squared)}}`
          : distance,
        tex`\|\mathbf x-\boldsymbol\mu\|^2=${y1}^2+${y2}^2=${sig(probe.euclideanSquared)}`,
      ],
    },
    {
      title: 'Draw the ellipse',
      text: `The density is constant where Δ² is, which is on an ellipse. In two dimensions its probability has this simple form. The ellipse Δ = r reaches r√λ along each axis.${plane.isSingular ? ' Here it has collapsed, and the form does not hold.' : ''}`,
      math: [
        tex`P(\Delta^2\le r^2)=1-e^{-r^2/2}=${exactPercent(level)}\;\Rightarrow\;r^2=\posterior{${sig(radiusSquared)}}`,
        beside(
          tex`r\sqrt{\lambda_1}=\posterior{${sig(halfAxes[0])}}`,
          tex`r\sqrt{\lambda_2}=\posterior{${sig(halfAxes[1])}}`,
        ),
      ],
    },
  ];
}

function marginalSteps(model: Model): StepData[] {
  const [k, u] = [subscriptOf(model, model.known), subscriptOf(model, model.unknown)];
  const z = (i: Tex): Tex => tex`z_${i}=\frac{x_${i}-\mu_${i}}{\sigma_${i}}`;
  return [
    {
      title: 'Complete the square',
      text: `Measure each variable in its own standard deviations. Δ² then splits in two, and so the density is a product of two Gaussians.${model.plane.isSingular ? ' For this singular fit, the results below hold as limits.' : ''}`,
      math: [
        beside(z(k), z(u)),
        tex`\Delta^2=\frac{z_${k}^2-2\rho z_${k}z_${u}+z_${u}^2}{1-\rho^2}=\prior{z_${k}^2}+\posterior{\frac{(z_${u}-\rho z_${k})^2}{1-\rho^2}}`,
        tex`p(\mathbf x)=\prior{\mathcal N(x_${k}\mid\mu_${k},\sigma_${k}^2)}\,\allowbreak\posterior{\mathcal N\big(x_${u}\mid\mu_${u}+\rho\sigma_${u}z_${k},\ \sigma_${u}^2(1-\rho^2)\big)}`,
      ],
    },
    {
      title: 'Sum one variable out',
      text: 'The second factor integrates to 1, which leaves the marginal. By symmetry, each variable keeps its own entry of μ and of the diagonal of Σ.',
      math: [
        tex`p(x_${k})=\int p(\mathbf x)\,dx_${u}=\prior{\mathcal N(x_${k}\mid\mu_${k},\Sigma_{${k}${k}})}`,
        beside(marginalSdFormula(model, 0), marginalSdFormula(model, 1)),
      ],
    },
  ];
}

function sliceStep(model: Model): StepData {
  const [k, u] = [subscriptOf(model, model.known), subscriptOf(model, model.unknown)];
  const { mean, variance } = conditionalFormulas(model, model.unknown);
  return {
    title: 'Condition on the probe',
    text: 'As with a test result: keep the slice of the joint, and divide by the marginal. That leaves the second factor. Its mean is linear in the known value, which is the regression line. Its variance is the same in every slice.',
    math: [
      tex`p(x_${u}\mid x_${k})=\frac{p(\mathbf x)}{p(x_${k})}=\posterior{\mathcal N(x_${u}\mid\mu_{${u}\mid${k}},\sigma^2_{${u}\mid${k}})}`,
      mean,
      variance,
    ],
  };
}

function estimationSteps(model: Model): StepData[] {
  const { fit, pair, isFitted, names } = model;
  const cause = singularCause(model);
  const result = (value: Tex | null | undefined): Tex => (value ? tex`=\data{${value}}` : tex``);
  const deviations = tex`\sum_{n=1}^N{(\mathbf x_n-\hat{\boldsymbol\mu})}{(\mathbf x_n-\hat{\boldsymbol\mu})}^{\mathsf T}`;
  const all = names.length > 2 ? tex`_{\text{all}}` : tex``;
  return [
    {
      title: isFitted ? 'Fit it to the data' : 'Estimate it from the sample',
      text: `Maximum likelihood (ML) needs only the sums of x and of xxᵀ over the N points: the sufficient statistics.${names.length > 2 ? ` The last line is over all ${names.length} columns.` : ''}${cause ? ` Here ${cause}, so the determinant is 0 and the likelihood has no upper bound.` : ''}`,
      math: [
        tex`\data{\hat{\boldsymbol\mu}}=\frac1N\sum_{n=1}^N\mathbf x_n${result(fit && center(fit.mean, model))}`,
        tex`\data{\hat\Sigma}=\frac1N${deviations}${result(fit && pairBlock(fit.covariance, pair))}`,
        tex`\log p(\mathcal D\mid\hat{\boldsymbol\mu}${all},\hat\Sigma${all})=-\frac N2{(D${all}\log2\pi+\log|\hat\Sigma${all}|+D${all})}${result(fit && tex`${short(fit.logLikelihood, 6)}`)}`,
      ],
    },
    {
      title: 'Correct the bias',
      text: 'The estimated mean is unbiased. But points lie closer to their own mean than to the true one, so the ML covariance is too small on average. The correction needs two points or more.',
      math: [
        beside(
          tex`\mathbb E[\hat{\boldsymbol\mu}]=\boldsymbol\mu`,
          tex`\mathbb E[\hat\Sigma]=\frac{N-1}N\,\Sigma`,
        ),
        tex`\data{\tilde\Sigma}=\frac N{N-1}\,\hat\Sigma=\frac1{N-1}${deviations}${result(fit?.corrected && pairBlock(fit.corrected, pair))}`,
      ],
    },
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  const { view } = values;
  const ofView =
    view === 'distance'
      ? distanceSteps(model, values)
      : [...marginalSteps(model), ...(view === 'slice' ? [sliceStep(model)] : [])];
  if (model.isFitted) return [densityStep(model), ...estimationSteps(model), ...ofView];
  const check = values['cov-form'] === 'matrix' ? [matrixStep(model)] : [];
  return [densityStep(model), ...check, ...ofView, ...estimationSteps(model)];
}
