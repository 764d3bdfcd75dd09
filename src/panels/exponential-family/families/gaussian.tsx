import { times } from '../../../math/arrays';
import { gaussianForm } from '../../../math/exponential-family/gaussianForm';
import { withSameMoments } from '../../../math/exponential-family/sameStatistics';
import { fitGaussian, gaussianLogLikelihood } from '../../../math/gaussian/gaussianFit';
import { pick, wholeBetween } from '../../../math/random/random';
import { roundTo } from '../../../math/simplest';
import { LOG_TWO_PI } from '../../../math/special/stirling';
import { momentsOf } from '../../../math/summaries/moments';
import { columnOf, dataFrom } from '../../../scenario/data';
import { limited, quantity, type SliderRange } from '../../../scenario/inputs';
import { niceRange, type Range } from '../../../ui/chart/axis';
import { Slider } from '../../../ui/controls/Slider';
import { inFull, withoutNoise } from '../../../ui/format';
import { beside, factor, tex } from '../../../ui/formula/tex';
import { python, r } from '../../program';
import { sdForVariance, signForgotten } from '../../slips';
import type { Family } from '../family';
import { spec, type Values } from '../inputs';
import { observePoints, POINTS_INTAKE, type Observed } from '../observed';
import { amount, forBox, tuple } from '../wording';

function observe(values: Values): Observed {
  const fit = fitGaussian(columnOf(values.data));
  const summaries = observePoints(
    values,
    (column) => {
      const moments = momentsOf(column);
      const { n, mean, squares } = moments;
      return {
        totals: [n * withoutNoise(mean, fit?.sd ?? 0), 0 - (squares + n * mean ** 2) / 2],
        logBase: (-n * LOG_TWO_PI) / 2,
        logLikelihood: gaussianLogLikelihood(moments, values.mu, values.sigma),
      };
    },
    fit !== null && fit.n > 2 && fit.squares > 0 && withSameMoments,
  );
  return {
    ...summaries,
    shares: null,
    estimate: fit && { mu: withoutNoise(fit.mean, fit.sd), sigma: fit.sd },
    isAttained: fit !== null && spec.inputs.sigma.fault(fit.sd) === null,
  };
}

/** The sliders reach the data, whatever its units. */
function sliderRanges({ estimate, isAttained }: Observed): Record<'mu' | 'sigma', SliderRange> {
  const [center, spread] = isAttained ? [estimate!.mu!, estimate!.sigma!] : [0, 1.5];
  const within = (limits: SliderRange, [min, max]: Range): SliderRange => ({
    min: limited(min, limits),
    max: limited(max, limits),
  });
  return {
    mu: within(spec.inputs.mu, niceRange(center - 2.5 * spread, center + 2.5 * spread)),
    sigma: { ...within(spec.inputs.sigma, [roundTo(spread / 3, 1), roundTo(3 * spread, 1)]), scale: 'log' },
  };
}

const WEIGHTED_MEAN = quantity({
  label: 'Mean × precision',
  initial: 0,
  min: -1e300,
  max: 1e300,
  slider: { min: -2, max: 2 },
});
const PRECISION = quantity({
  label: 'Precision',
  initial: 1,
  min: 1e-200,
  max: 1e200,
  slider: { min: 0.0625, max: 4 },
});

export const gaussian: Family = {
  naturalForm: ({ mu, sigma }) => gaussianForm(mu, sigma),
  fromNatural: ([first, second]) => ({
    mu: roundTo(first! / second!, 15),
    sigma: roundTo(1 / Math.sqrt(second!), 15),
  }),
  observe,
  intake: POINTS_INTAKE,

  // Each natural slider covers what its usual one does.
  parameter: (index, values, observed) => {
    const { mu, sigma } = sliderRanges(observed);
    const precision = values.sigma ** -2;
    return index === 0
      ? {
          symbol: 'η₁',
          statistic: 'x',
          mean: 'the mean of x',
          input: WEIGHTED_MEAN,
          range: { min: mu.min * precision, max: mu.max * precision },
        }
      : {
          symbol: 'η₂',
          statistic: '−x²/2',
          mean: 'the mean of −x²/2',
          input: PRECISION,
          range: { min: roundTo(sigma.max ** -2, 2), max: roundTo(sigma.min ** -2, 2), scale: 'log' },
        };
  },
  hasChances: false,
  UsualControls: ({ values: { mu, sigma }, model, field }) => {
    const ranges = sliderRanges(model);
    return (
      <>
        <Slider {...field('mu')} value={forBox(mu, sigma)} range={ranges.mu} tone="posterior" />
        <Slider {...field('sigma')} value={forBox(sigma)} range={ranges.sigma} tone="posterior" />
      </>
    );
  },
  DataControls: () => null,
  outcomes: { label: 'Value x', range: [-10, 10], height: 0.4 },

  formulas: {
    base: tex`1/\sqrt{2\pi}`,
    statistic: tex`(x,\,{-x^2/2})`,
    eta: tex`(\mu/\sigma^2,\,1/\sigma^2)`,
    logPartition: tex`(\eta_1^2/\eta_2-\log\eta_2)/2`,
    mean: tex`\Big(\mu,\,{-\frac{\mu^2+\sigma^2}2}\Big)`,
    variance: tex`\Big(\sigma^2,\,{\mu^2\sigma^2+\frac{\sigma^4}2}\Big)`,
  },
  formSteps: ({ parameters, logPartition, data }, { mu, sigma }) => [
    {
      title: 'Expand the square',
      text: 'Whatever multiplies a function of x is a natural parameter. Many books move the −½ across, and use x² with −1/(2σ²).',
      math: [
        tex`\mathcal N(x\mid\mu,\sigma^2)=\frac1{\sqrt{2\pi}\,\sigma}\exp\Big\{\frac\mu{\sigma^2}x-\frac1{\sigma^2}\frac{x^2}2-\frac{\mu^2}{2\sigma^2}\Big\}`,
        beside(
          tex`T(x)=\Big(x,\,{-\frac{x^2}2}\Big)`,
          tex`\eta=\Big(\frac\mu{\sigma^2},\,\frac1{\sigma^2}\Big)=\posterior{${tuple(parameters.map(({ eta }) => eta))}}`,
        ),
      ],
    },
    {
      title: 'Read off the rest',
      text: 'Write μ and σ in terms of η. What has η but no x is the normalizer. The precision η₂ must be positive.',
      math: [
        beside(
          tex`\mu=\frac{\eta_1}{\eta_2}=${amount(mu)}`,
          tex`\sigma^2=\frac1{\eta_2}=${amount(sigma ** 2)}`,
        ),
        tex`p(x\mid\eta)=\sqrt{\frac{\eta_2}{2\pi}}\cdot\exp\Big\{{-\frac{\eta_1^2}{2\eta_2}}\Big\}\cdot\exp\{\eta^\top T(x)\}`,
        beside(
          tex`h(x)=(2\pi)^{-1/2}`,
          tex`A(\eta)=\frac{\eta_1^2}{2\eta_2}-\frac12\log\eta_2=${amount(logPartition)}`,
        ),
      ],
    },
    {
      title: 'N observations',
      text: 'The densities multiply, so the statistics add up. A is multiplied by N, and η stays the same.',
      math: [
        tex`\sum_nT(x^{(n)})=\Big(\sum_n x^{(n)},\,{-\frac12}\sum_n(x^{(n)})^2\Big)=\data{${tuple(data.totals)}}`,
        beside(
          tex`\prod_nh(x^{(n)})=(2\pi)^{-\data{${data.n}}/2}`,
          tex`NA(\eta)=${amount(data.n && data.n * logPartition)}`,
        ),
      ],
    },
  ],
  closingSteps: ({ estimate }) => [
    {
      title: 'The same estimate, directly',
      text: `In the usual parameters, the estimates are the data’s own mean and variance. The last form needs only T, though a computer loses digits on it.${estimate?.sigma === 0 ? ' Here the points have no spread: the slope along σ² is never 0, and the likelihood keeps growing as σ shrinks.' : ''}`,
      math: [
        tex`\ell(\mu,\sigma^2)=-\frac N2\log(2\pi\sigma^2)-\frac1{2\sigma^2}\sum_n(x^{(n)}-\mu)^2`,
        tex`\frac{\partial\ell}{\partial\mu}=\frac1{\sigma^2}\sum_n(x^{(n)}-\mu)=0\;\Rightarrow\;\hat\mu=\frac1N\sum_n x^{(n)}=\data{${amount(estimate?.mu ?? null)}}`,
        tex`\frac{\partial\ell}{\partial\sigma^2}=-\frac N{2\sigma^2}+\frac1{2\sigma^4}\sum_n(x^{(n)}-\hat\mu)^2=0\;\Rightarrow\;\hat\sigma^2=\frac1N\sum_n(x^{(n)}-\hat\mu)^2=\frac1N\sum_n(x^{(n)})^2-\hat\mu^2=\data{${amount(estimate && estimate.sigma! ** 2)}}`,
      ],
    },
  ],

  setting: ({ mu, sigma }) => `A Gaussian has μ = ${inFull(mu)} and σ = ${inFull(sigma)}.`,
  form: () => 'For a Gaussian value, take T(x) = (x, −x²/2) and h(x) = 1/√(2π).',
  worked: ({ mu, sigma }) => ({
    eta: tex`\frac\mu{\sigma^2}=\frac{${mu}}{${sigma ** 2}}`,
    logPartition: tex`\frac{\mu^2}{2\sigma^2}+\log\sigma=\frac{${factor(mu)}^2}{2\cdot${sigma ** 2}}+\log${sigma}`,
    means: [tex`\mu`, tex`-\frac{\mu^2+\sigma^2}2=-\frac{${factor(mu)}^2+${sigma ** 2}}2`],
  }),
  problem: (random) => ({
    mu: pick(random, [-3, -2, -1, 1, 2, 3]),
    sigma: wholeBetween(random, 2, 4),
    data: dataFrom([times(4, () => wholeBetween(random, 0, 6))]),
  }),
  slips: {
    'eta-1': [
      sdForVariance(
        'That divides by σ. Expand the square: what multiplies x has the variance under it.',
        (_, { mu, sigma }) => mu / sigma,
      ),
      {
        id: 'mean',
        label: 'The mean',
        explanation:
          'That is the usual parameter μ. The natural one is all that multiplies x in the exponent.',
        value: (_, { mu }) => mu,
      },
    ],
    'log-partition': [
      signForgotten(
        'The sign is wrong. A is subtracted in the exponent.',
        ({ logPartition }) => -logPartition,
      ),
      {
        id: 'sd-forgotten',
        label: 'Factor 1/σ forgotten',
        explanation: 'The factor 1/σ in front depends on η, so its log belongs in A too.',
        value: (_, { mu, sigma }) => (mu / sigma) ** 2 / 2,
      },
    ],
    'mean-statistic-2': [
      sdForVariance(
        'That uses σ where σ² belongs. The slope is the mean of −x²/2, and the mean of x² is μ² + σ².',
        (_, { mu, sigma }) => -(mu ** 2 + sigma) / 2,
      ),
      {
        id: 'variance-forgotten',
        label: 'Variance forgotten',
        explanation: 'That is T at the mean, not the mean of T. The mean of x² is μ² + σ².',
        value: (_, { mu }) => -(mu ** 2) / 2,
      },
    ],
  },

  code: ({ mu, sigma, data }) => ({
    python: python`
mu, sigma = ${mu}, ${sigma}
x = ${data}
eta = np.array([mu / sigma**2, 1 / sigma**2])
n, totals = x.size, np.array([x.sum(), -(x**2).sum() / 2])
log_h = -n * np.log(2 * np.pi) / 2

def A(eta):
    return eta[0] ** 2 / (2 * eta[1]) - np.log(eta[1]) / 2

def best_eta():
    return [x.mean() / x.var(), 1 / x.var()]`,
    r: r`
mu <- ${mu}; sigma <- ${sigma}
x <- ${data}
eta <- c(mu, 1) / sigma^2
n <- length(x); totals <- c(sum(x), -sum(x^2) / 2); log_h <- -n * log(2 * pi) / 2
A <- function(eta) eta[1]^2 / (2 * eta[2]) - log(eta[2]) / 2
best_eta <- function() c(mean(x), 1) / mean((x - mean(x))^2)`,
  }),
};
