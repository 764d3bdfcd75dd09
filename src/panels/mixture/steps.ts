import { ratio, sum, times } from '../../math/arrays';
import type { Gaussian } from '../../math/mixture/gaussians';
import { chance, percent, resolved, short, sig, whole, withoutNoise } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, factor, join, tex, toned, vector, type Tex } from '../../ui/formula/tex';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import type { Values } from './inputs';
import { showsClasses } from './known';
import { isByHand, type Model } from './model';
import { score } from './wording';

/** Stands for a number while the fit is on its way, so that the formulas keep their shape. */
const PENDING = '…';

/** One term for each of the components, in its color. */
function terms(count: number, term: (k: number) => Tex): Tex[] {
  return times(count, (k) => toned(categoryTone(k), term(k)));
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

/** Bayes' rule for component k, from each component's weight times density. */
export function bayesFormula(
  joints: readonly number[] | null,
  k: number,
  share: number | null,
  count = joints!.length,
): Tex {
  const all = terms(count, (j) => tex`${joints ? sig(joints[j]!) : PENDING}`);
  return tex`\gamma_{${k + 1}}=\frac{${all[k]!}}{${join(all, '+')}}=\posterior{${joints ? chance(share) : PENDING}}`;
}

export function meanFormula({ gaussians, overall }: Built): Tex {
  const products = terms(
    gaussians.length,
    (k) => tex`${short(gaussians[k]!.weight, 3)}\cdot${factor(gaussians[k]!.mean[0]!)}`,
  );
  return tex`\mathbb E[x]=\sum_k\pi_k\mu_k=${join(products, '+')}=\posterior{${meanText(overall, 0)}}`;
}

export function varianceFormula({ gaussians, overall, overallVariance }: Built): Tex {
  const products = terms(gaussians.length, (k) => {
    const { weight, mean, sd } = gaussians[k]!;
    const off = withoutNoise(mean[0]! - overall.mean[0]!, overall.sd[0]!);
    return tex`${short(weight, 3)}\,(${factor(sd[0]!)}^2+${factor(off)}^2)`;
  });
  return tex`\mathrm{var}[x]=\sum_k\pi_k\bigl(\sigma_k^2+(\mu_k-\mathbb E[x])^2\bigr)=${join(products, '+')}=\posterior{${sig(overallVariance)}}`;
}

export function parametersFormula({ k, dimensions: d, parameters }: Model): Tex {
  return tex`P=(K-1)+Kd+K\,\frac{d(d+1)}2=${k - 1}+${k}\cdot${d}+${k}\cdot\frac{${d}\cdot${d + 1}}2=\posterior{${parameters}}`;
}

/** The M step for component 1 in the first column, from the sums of the table. */
export function updateFormulas({ n, byHand }: Model): { weight: Tex; mean: Tex; variance: Tex } {
  const worked = byHand?.components[0];
  const sd = byHand?.before[0]!.sd[0] ?? 0;
  const count = worked ? sig(worked.count, 4) : PENDING;
  const over = (top: number | undefined, scale: number): Tex =>
    top === undefined
      ? tex`\frac{${PENDING}}{${count}}=\posterior{${PENDING}}`
      : tex`\frac{${resolved(top, scale * worked!.count, 4)}}{${count}}=\posterior{${resolved(ratio(top, worked!.count), scale, 4)}}`;
  return {
    weight: tex`\pi_1=\frac{${count}}{${n}}=\posterior{${worked ? chance(worked.weight) : PENDING}}`,
    mean: tex`\mu_1=${over(worked?.sums[0], sd)}`,
    variance: tex`\sigma_1^2=${over(worked?.scatter[0]![0], sd * sd)}`,
  };
}

function builtSteps(built: Built): StepData[] {
  const { probe, selected } = built;
  return [
    {
      title: 'Ask which component made a point',
      text: 'This is Bayes’ rule at the probe, with the weight as the prior. The posterior γ is called the component’s responsibility for the point.',
      math: [
        RESPONSIBILITY,
        tex`p(\mathbf x)=${join(
          terms(probe.joints.length, (k) => tex`${sig(probe.joints[k]!)}`),
          '+',
        )}=${sig(probe.density)}`,
        tex`\gamma_{${selected + 1}}=\frac{${toned(categoryTone(selected), sig(probe.joints[selected]!))}}{${sig(probe.density)}}=\posterior{${chance(probe.responsibilities?.[selected] ?? null)}}`,
      ],
    },
    {
      title: 'Find the mean and variance',
      text: 'Along the horizontal axis. The variance adds the spread within the components to the spread between their means.',
      math: [meanFormula(built), varianceFormula(built)],
    },
  ];
}

function fitSteps(model: Model, values: Values): StepData[] {
  const { n, k, dimensions, gaussians, logLikelihood, byHand } = model;
  const mean = (index: number): Tex => {
    const entries = times(dimensions, (i) => meanText(gaussians?.[index], i));
    return tex`\boldsymbol\mu_{${index + 1}}=${dimensions > 1 ? vector(entries) : entries[0]!}`;
  };
  const hasNumbers = isByHand(values) && values.step !== 0;
  const hasMoved = values.step === null || (values.step > 0 && values.step % 2 === 0);
  const estimates = [
    beside(...terms(k, (index) => tex`\pi_{${index + 1}}=${weightText(gaussians?.[index])}`)),
    beside(...terms(k, mean)),
  ];
  return [
    {
      title: 'Write the log-likelihood',
      text: `θ stands for all the weights, means and covariances. With two components or more, the sum inside the log leaves no formula for the peak. Expectation–maximization (EM) climbs to one from ${values.start === 'mine' ? 'your' : 'a'} starting guess.`,
      math: tex`\log\data{p(\mathcal D\mid\theta)}=\sum_{n=1}^{${whole(n)}}\log\sum_k\pi_k\,\mathcal N(\mathbf x_n\mid\boldsymbol\mu_k,\Sigma_k)=\posterior{${scoreText(logLikelihood, n)}}`,
    },
    {
      title: 'E step: share out the points',
      text: `Bayes’ rule, with the weight as the prior. The posterior γ is component k’s responsibility for a point, and sets the point’s color.${hasNumbers ? ' The numbers are for the first point.' : ''}`,
      math: hasNumbers
        ? [
            RESPONSIBILITY,
            bayesFormula(
              byHand?.components.map(({ firstJoint }) => firstJoint) ?? null,
              0,
              byHand?.components[0]!.responsibilities[0] ?? null,
              k,
            ),
          ]
        : RESPONSIBILITY,
    },
    {
      title: 'M step: refit each component',
      text: `The usual Gaussian estimates, with each point counted by its responsibility. Then repeat. Different starts can end on different peaks.${hasNumbers ? ` The numbers are for component 1${dimensions > 1 ? ', in the first column' : ''}.` : ''}`,
      math: [
        tex`N_k=\sum_n\gamma_k(\mathbf x_n),\quad\allowbreak\pi_k=\frac{N_k}N,\quad\allowbreak{\boldsymbol\mu_k=\frac1{N_k}\sum_n\gamma_k(\mathbf x_n)\,\mathbf x_n}`,
        tex`\Sigma_k=\frac1{N_k}\sum_n\gamma_k(\mathbf x_n)(\mathbf x_n-\boldsymbol\mu_k)(\mathbf x_n-\boldsymbol\mu_k)^{\mathsf T}`,
        ...(hasNumbers ? [beside(...Object.values(updateFormulas(model)))] : hasMoved ? estimates : []),
      ],
    },
    {
      title: 'Beware of collapse',
      text: 'A component that shrinks onto one point makes the likelihood as large as you like, and describes nothing. A floor on the variance stops it, and among the starts a sound fit is always preferred.',
      math: tex`\mathcal N(x_n\mid x_n,\sigma_k^2)=\frac1{\sqrt{2\pi}\,\sigma_k}\to\infty\quad\allowbreak\text{as }\sigma_k\to0`,
    },
  ];
}

function classSteps({ n, known, comparison }: Model, values: Values): StepData[] {
  const { labels } = values.data.classes!;
  const count = labels.length;
  const rowsOf = (code: number): string => (known ? whole(sum(known.plotted.table[code]!)) : PENDING);
  const outOfAll = (share: number | undefined): Tex =>
    tex`\frac{${share === undefined ? PENDING : whole(share * n)}}{${whole(n)}}=\posterior{${share === undefined ? PENDING : percent(share)}}`;
  return [
    {
      title: 'Fit a Gaussian to each class',
      text: 'With the classes known there is nothing to climb. Each point has responsibility 1 for its own class k, so one M step gives the maximum. Here x is the plotted columns.',
      math: [
        tex`\boldsymbol\mu_k=\frac1{N_k}\sum_{n\text{ in }k}\mathbf x_n,\quad\allowbreak\Sigma_k=\frac1{N_k}\sum_{n\text{ in }k}(\mathbf x_n-\boldsymbol\mu_k)(\mathbf x_n-\boldsymbol\mu_k)^{\mathsf T}`,
        beside(
          tex`\pi_k=\frac{N_k}N`,
          ...terms(count, (k) => tex`\pi_{${k + 1}}=\frac{${rowsOf(k)}}{${whole(n)}}`),
        ),
      ],
    },
    {
      title: 'Classify by Bayes’ rule',
      text: `The weight is the prior of a class, and its Gaussian gives the likelihood. The numbers are for ${labels[0]}, at the probe.`,
      math: [
        RESPONSIBILITY,
        bayesFormula(known?.probe.joints ?? null, 0, known?.probe.responsibilities?.[0] ?? null, count),
      ],
    },
    {
      title: 'Find the boundary',
      text: 'A point goes to the class with the highest score s. Scores are quadratic in x, so the boundary between two classes bends unless their covariances are equal. This is quadratic discriminant analysis.',
      math: [
        tex`s_k(\mathbf x)=\log\pi_k-\tfrac12\log|\Sigma_k|-\tfrac12(\mathbf x-\boldsymbol\mu_k)^{\mathsf T}\Sigma_k^{-1}(\mathbf x-\boldsymbol\mu_k)`,
        tex`\text{boundary: }s_j(\mathbf x)=s_k(\mathbf x)\text{ for the two highest}`,
      ],
    },
    {
      title: 'Count the right ones',
      text: 'These are the points that it was fitted to, so expect it to do a little worse on new ones.',
      math: tex`\text{accuracy}=${outOfAll(known?.plotted.accuracy)}`,
    },
    {
      title: 'Compare with EM',
      text: 'EM sees every column but no class, and a point’s group is its most responsible component. The groups’ numbers mean nothing, so groups and classes are paired one to one in the way that makes the most points agree.',
      math: tex`\text{agreement}=${outOfAll(comparison?.agreement)}`,
    },
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  if (showsClasses(values)) return classSteps(model, values);
  const { n, k, parameters, logLikelihood, bic, built } = model;
  return [
    {
      title: 'Add up Gaussians',
      text: 'One Gaussian has one peak; K of them can have several. The weight π is the chance of picking a component, and its Gaussian is the distribution of x given that pick.',
      math: [
        tex`p(\mathbf x)=\sum_{k=1}^K\pi_k\,\mathcal N(\mathbf x\mid\boldsymbol\mu_k,\Sigma_k),\quad\allowbreak\pi_k\ge0,\quad\allowbreak{\sum_k\pi_k=1}`,
        tex`p(\mathbf x)=${join(
          terms(k, (index) => density(model, index)),
          '+',
        )}`,
      ],
    },
    ...(built ? builtSteps(built) : fitSteps(model, values)),
    {
      title: 'Charge for each parameter',
      text: 'More components can always fit at least as well. The Bayesian information criterion (BIC) charges for the P free weights, means and covariances θ in d dimensions. It compares values of K only where θ is at the peak for each.',
      math: [
        parametersFormula(model),
        tex`\mathrm{BIC}=-2\log p(\mathcal D\mid\theta)+P\log N=-2\cdot${factor(scoreText(logLikelihood, n))}+${parameters}\log${whole(n)}=\posterior{${scoreText(bic, n)}}`,
      ],
    },
  ];
}
