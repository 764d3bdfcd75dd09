import { chance, inFull, plural, short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { averageOf } from '../wording';
import type { Target } from './target';

export const proportionTarget: Target = {
  name: 'proportion',
  point: 'flip',
  hasPopulation: false,
  sliders: [{ key: 'p' }, { key: 'alpha', tone: 'prior' }, { key: 'beta', tone: 'prior' }],
  average: 'proportion',
  isAverage: true,
  estimates: ({ p }) => ({ truth: p, origin: 0, unit: 1 }),
  points: () => ({ origin: 0, unit: 1, area: 1 }),
  benchmarks: () => [],
  story: ({ n, p }) => `A coin lands heads with chance ${inFull(p)}. You take ${plural(n, 'flip')}.`,
  code: {
    python: 'x = rng.binomial(1, p, (runs, n))',
    r: 'x <- matrix(rbinom(runs * n, 1, p), runs)',
    truth: 'p',
    center: 'p',
  },
  steps(model, { n, p, alpha, beta }) {
    const [mu, a, b, heads] = [short(p, 10), short(alpha, 10), short(beta, 10), short(n * p, 10)];
    return [
      {
        title: 'The ML proportion',
        text: 'A flip x is 1 for heads, so m counts the heads. Each flip is μ on average, so their share is too.',
        math: [
          tex`\data m=\sum_{n=1}^N x_n,\quad\allowbreak\mathbb E[x]=\mu=${mu},\quad\allowbreak\mathbb E[m]=N\mu=\data{${heads}}`,
          tex`\hat\mu=\frac{\data m}N,\quad\allowbreak\mathbb E[\hat\mu]=\frac1N\sum_{n=1}^N\mathbb E[x_n]=\mu=\posterior{${mu}}`,
        ],
      },
      {
        title: 'One category of many',
        text: 'With K categories (a categorical draw, or multinomial counts), call category k heads and all the rest tails. Its share behaves just like the coin’s.',
        math: tex`\hat\mu_k=\frac{m_k}N,\quad\allowbreak\mathbb E[\hat\mu_k]=\frac1N\sum_{n=1}^N\mathbb E[x_{n,k}]=\mu_k,\quad\allowbreak\hat\mu_k\to\mu_k`,
      },
      {
        title: 'The posterior’s mode (MAP)',
        text: 'A Beta(α, β) prior adds imagined flips. For the average, put Nμ in place of m. With α = β = 1 this is the ML estimate.',
        math: tex`\hat\mu_{\mathrm{MAP}}=\frac{\data m+\prior\alpha-1}{N+\prior\alpha+\prior\beta-2},\quad\allowbreak\mathbb E[\hat\mu_{\mathrm{MAP}}]=\frac{\data{${heads}}+\prior{${a}}-1}{${n}+\prior{${a}}+\prior{${b}}-2}=\posterior{${chance(averageOf(model, 'proportion-map'))}}`,
      },
      {
        title: 'The posterior’s mean',
        text: 'This is the fully Bayesian chance of heads on the next flip. It leans toward the prior, and so it scatters less.',
        math: tex`\hat\mu_{\mathrm{Bayes}}=\frac{\data m+\prior\alpha}{N+\prior\alpha+\prior\beta},\quad\allowbreak\mathbb E[\hat\mu_{\mathrm{Bayes}}]=\frac{\data{${heads}}+\prior{${a}}}{${n}+\prior{${a}}+\prior{${b}}}=\posterior{${chance(averageOf(model, 'proportion-bayes'))}}`,
      },
    ];
  },
};
