import { chance, exactPercent, inFull, resolved, short, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { factor, tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';

export function precisionFormulas({ n, prior, posterior }: Model, { sigma }: Values): Tex[] {
  const total = sig(posterior.precisions.total);
  return [
    tex`\posterior{\frac1{\sigma_N^2}}=\prior{\frac1{\sigma_0^2}}+\data{\frac N{\sigma^2}}=\prior{\frac1{${factor(prior.sd)}^2}}+\data{\frac{${n}}{${factor(sigma)}^2}}=\posterior{${total}}`,
    tex`\posterior{\sigma_N}=1/\sqrt{${total}}=\posterior{${sig(posterior.sd)}}`,
  ];
}

export function meanFormula({ prior, likelihood, posterior: { weights, mean, sd } }: Model): Tex {
  const fromData = likelihood
    ? tex`${chance(weights.data, weights.prior)}\cdot${factor(resolved(likelihood.mean, likelihood.sd))}`
    : tex`0`;
  return tex`\posterior{\mu_N}=\frac{\prior{\mu_0/\sigma_0^2}+\data{N\bar x/\sigma^2}}{\prior{1/\sigma_0^2}+\data{N/\sigma^2}}=\prior{${chance(weights.prior, weights.data)}\cdot${factor(inFull(prior.mean))}}+\data{${fromData}}=\posterior{${resolved(mean, sd)}}`;
}

export function predictiveFormula({ posterior, predictive }: Model, { sigma }: Values): Tex {
  return tex`\sqrt{\posterior{${factor(sig(posterior.sd))}^2}+\data{${factor(sigma)}^2}}=\posterior{${sig(predictive.sd)}}`;
}

function oneAtATime({ lastStep }: Model, { sigma }: Values): StepData {
  const title = 'Or one point at a time';
  const text = 'The posterior after N − 1 points is the prior for point N.';
  const precision = tex`\frac1{\sigma_N^2}=\prior{\frac1{\sigma_{N-1}^2}}+\data{\frac1{\sigma^2}}`;
  const mean = tex`\mu_N=\sigma_N^2\Big(\prior{\frac{\mu_{N-1}}{\sigma_{N-1}^2}}+\data{\frac{x_N}{\sigma^2}}\Big)`;
  if (!lastStep) return { title, text, math: [precision, mean] };
  const { before, point, after } = lastStep;
  const [spread, noise, sd] = [factor(sig(before.sd)), factor(sigma), factor(sig(after.sd))];
  return {
    title,
    text: `${text} Here is the newest point’s step: it ends just where taking all the points at once did, whatever their order.`,
    math: [
      tex`${precision}=\frac1{\prior{${spread}^2}}+\frac1{\data{${noise}^2}}=\frac1{\posterior{${sd}^2}}`,
      tex`${mean}=${sd}^2\Big(\prior{\frac{${resolved(before.mean, before.sd)}}{${spread}^2}}+\data{\frac{${inFull(point)}}{${noise}^2}}\Big)=\posterior{${resolved(after.mean, after.sd)}}`,
    ],
  };
}

export function steps(model: Model, values: Values): StepData[] {
  const { n, z, prior, likelihood, posterior, interval } = model;
  const priorMean = inFull(prior.mean);
  const [low, high] = interval.map((end) => resolved(end, posterior.sd));
  const average = likelihood && resolved(likelihood.mean, likelihood.sd);
  return [
    {
      title: 'Write the likelihood',
      text: 'Each point x is μ plus noise of known size σ, so the factor in front is a constant, which ∝ (“is proportional to”) leaves out. The data D, N independent points, enters only through its average, x with a bar.',
      math: [
        tex`\data{p(x\mid\mu,\sigma^2)}=\frac1{\sqrt{2\pi\sigma^2}}\,\allowbreak\exp\Big\{{-\frac{(x-\mu)^2}{2\sigma^2}}\Big\}`,
        average === null
          ? tex`\data{p(\mathcal D\mid\mu,\sigma^2)}=1,\quad\allowbreak N=\data{0}`
          : tex`\data{p(\mathcal D\mid\mu,\sigma^2)}\propto\exp\Big\{{-\frac{N(\bar x-\mu)^2}{2\sigma^2}}\Big\},\quad\allowbreak N=\data{${n}},\quad\allowbreak\bar x=\data{${average}}`,
      ],
    },
    {
      title: 'Choose a prior',
      text: 'Before any data you expect μ near μ₀, give or take the standard deviation σ₀.',
      math: tex`\prior{p(\mu\mid\mu_0,\sigma_0^2)}\propto\exp\Big\{{-\frac{(\mu-\mu_0)^2}{2\sigma_0^2}}\Big\},\quad\allowbreak\mu_0=\prior{${priorMean}},\quad\allowbreak\sigma_0=\prior{${short(prior.sd)}}`,
    },
    {
      title: 'Multiply',
      text: 'Expand both squares, and collect the terms in μ² and μ. They make a parabola, as the exponent of a Gaussian does. So the posterior is Gaussian again: the prior is conjugate.',
      math: [
        tex`\log\posterior{p(\mu\mid\mathcal D)}=\data{-\frac{N(\bar x-\mu)^2}{2\sigma^2}}\prior{{}-\frac{(\mu-\mu_0)^2}{2\sigma_0^2}}+\text{const}=-\frac{\mu^2}2\Big(\prior{\frac1{\sigma_0^2}}+\data{\frac N{\sigma^2}}\Big)+\mu\Big(\prior{\frac{\mu_0}{\sigma_0^2}}+\data{\frac{N\bar x}{\sigma^2}}\Big)+\text{const}`,
        tex`\log\mathcal N(\mu\mid\mu_N,\sigma_N^2)=-\frac{\mu^2}2\posterior{\frac1{\sigma_N^2}}+\mu\posterior{\frac{\mu_N}{\sigma_N^2}}+\text{const}`,
      ],
    },
    {
      title: 'Add the precisions',
      text: 'Match the terms in μ². A precision is 1 over a variance. Every point adds the same amount, wherever it lies.',
      math: precisionFormulas(model, values),
    },
    {
      title: 'Weight the means',
      text: 'Match the terms in μ. Each side counts by its share of the precision. A Gaussian peaks at its mean, so this is also the most probable value (the MAP estimate).',
      math: meanFormula(model),
    },
    oneAtATime(model, values),
    {
      title: 'Give a credible interval',
      text: `A Gaussian holds ${exactPercent(values.level)} of its probability within ${sig(z)} standard deviations of its mean.`,
      math: tex`\mu_N\pm${sig(z)}\,\sigma_N=\posterior{${low!}}\text{ to }\allowbreak\posterior{${high!}}`,
    },
    {
      title: 'Predict',
      text: 'The next point y is μ plus fresh noise, so here the variances add. No amount of data takes its spread below σ.',
      math: [
        tex`p(y\mid\mathcal D)=\int p(y\mid\mu)\,\posterior{p(\mu\mid\mathcal D)}\,d\mu={\mathcal N(y\mid\mu_N,\ \sigma_N^2+\sigma^2)}`,
        predictiveFormula(model, values),
      ],
    },
  ];
}
