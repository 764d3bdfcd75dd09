import { inFull, short, sig } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { factor, join, tex, type Tex } from '../../ui/formula/tex';
import type { Model } from './model';
import { showLog, showMean, showSum } from './wording';

/** Sums of up to this many terms are written out. */
const MAX_WRITTEN = 8;

function writtenOut({ n }: Model, terms: () => Tex[]): Tex {
  return n > 1 && n <= MAX_WRITTEN ? tex`${join(terms(), '+')}=` : tex``;
}

export function meanFormula(model: Model): Tex {
  return tex`\data{\hat\mu}=\frac1N\sum_nx_n=\frac{${showSum(model)}}{${model.n}}=\data{${showMean(model.fit)}}`;
}

export function distancesFormula(model: Model): Tex {
  const distances = (): Tex[] => model.terms.map(({ deviation }) => tex`${factor(short(deviation))}^2`);
  return tex`\sum_n(x_n-\hat\mu)^2=${writtenOut(model, distances)}\data{${short(model.moments.squares, 6)}}`;
}

export function varianceFormula({ n, moments, fit }: Model): Tex {
  return tex`\data{\hat\sigma^2}={\frac1N\sum_n(x_n-\hat\mu)^2}=\frac{${short(moments.squares, 6)}}{${n}}=\data{${sig(fit && fit.variance)}}`;
}

export function unbiasedFormula({ n, moments, unbiasedVariance }: Model): Tex {
  return tex`\tilde\sigma^2=\frac N{N-1}\,\data{\hat\sigma^2}=\frac{${short(moments.squares, 6)}}{${n}-1}=${sig(unbiasedVariance)}`;
}

export function logLikelihoodFormulas(model: Model): Tex[] {
  return [
    tex`\ell(\mu,\sigma^2)=\log\prod_{n=1}^N\mathcal N(x_n\mid\mu,\sigma^2)=-\frac N2\log(2\pi\sigma^2)-\frac1{2\sigma^2}\sum_n(x_n-\mu)^2`,
    tex`\ell=${writtenOut(model, () => model.terms.map(({ log }) => factor(sig(log))))}\posterior{${showLog(model.guess.logLikelihood)}}`,
  ];
}

function whyThisVariance({ fit, best }: Model): string {
  if (!fit) return 'With no points there is no slope, and so no estimate.';
  return best
    ? 'Set this slope to zero too. The variance is the average squared distance from the mean. The form with x² is equal on paper, but loses digits on a computer.'
    : 'Every distance from the mean is 0, so at that mean the slope is negative for every σ. The likelihood climbs forever as σ shrinks.';
}

/** While the best fit is hidden, its formulas stand without their numbers. */
export function steps(model: Model): StepData[] {
  const { n, fit, best, guess, isAtMaximum, isHidden } = model;
  const mu = isAtMaximum ? showMean(fit) : inFull(guess.mean);
  const result = (text: string): Tex => (isHidden ? tex`` : tex`=\data{${text}}`);
  return [
    {
      title: 'One point',
      text: 'A Gaussian has a mean μ, its expected value E, and a variance σ², the square of its standard deviation σ. Its density at a point x is the height of its curve there.',
      math: [
        tex`\mathcal N(x\mid\mu,\sigma^2)=\frac1{\sqrt{2\pi\sigma^2}}\exp\Big\{{-\frac{(x-\mu)^2}{2\sigma^2}}\Big\}`,
        tex`\mathbb E[x]=\mu=\posterior{${mu}},\quad\allowbreak\operatorname{var}[x]=\sigma^2=\posterior{${factor(short(guess.sd))}^2}`,
      ],
    },
    {
      title: 'All the points',
      text: 'The N points are independent draws from one Gaussian, so their densities multiply. The log-likelihood ℓ adds their logs.',
      math: logLikelihoodFormulas(model),
    },
    {
      title: 'Keep two sums',
      text: 'Besides N, the data enters only through these sums, the sufficient statistics. Any data with the same sums has the same likelihood.',
      math: [
        tex`\sum_n(x_n-\mu)^2=\data{\sum_nx_n^2}-2\mu\data{\sum_nx_n}+N\mu^2`,
        tex`N=\data{${n}},\quad\allowbreak\sum_nx_n=\data{${showSum(model)}},\quad\allowbreak\sum_nx_n^2=\data{${inFull(model.sumOfSquares)}}`,
      ],
    },
    {
      title: 'Find the best mean',
      text: fit
        ? 'At the top of the hill the slope, written with ∂, is zero. Whatever σ is, that happens at the average of the points. A hat marks this estimate.'
        : 'With no points ℓ is flat, so it has no top.',
      math: [
        tex`\frac{\partial\ell}{\partial\mu}=\frac1{\sigma^2}\sum_n(x_n-\mu)=\posterior{${sig(guess.slopes.mu)}}\text{ at your guess}`,
        tex`\frac{\partial\ell}{\partial\mu}=0\;\Rightarrow\;${isHidden ? tex`\data{\hat\mu}=\frac1N\sum_nx_n` : meanFormula(model)}`,
      ],
    },
    {
      title: 'Find the best variance',
      text: whyThisVariance(model),
      math: [
        tex`\frac{\partial\ell}{\partial\sigma^2}=-\frac N{2\sigma^2}+\frac1{2\sigma^4}\sum_n(x_n-\mu)^2=\posterior{${sig(guess.slopes.variance)}}\text{ at your guess}`,
        tex`\frac{\partial\ell}{\partial\sigma^2}=0\;\Rightarrow\;\data{\hat\sigma^2}={\frac1N\sum_n(x_n-\hat\mu)^2}={\frac1N\sum_n(x_n^2-\hat\mu^2)}`,
        ...(isHidden ? [] : [distancesFormula(model), varianceFormula(model)]),
      ],
    },
    {
      title: 'Read off the maximum',
      text: best
        ? 'Put both maximum likelihood estimates back into ℓ. No Gaussian scores higher on this data.'
        : 'There is a maximum only once two points differ.',
      math: tex`\ell(\hat\mu,\hat\sigma^2)=-\frac N2\big(\log(2\pi\hat\sigma^2)+1\big)${result(showLog(fit && fit.logLikelihood))}`,
    },
    {
      title: 'Correct the bias',
      text:
        n < 2
          ? 'The correction divides by N − 1, so it takes two points: one alone says nothing about spread.'
          : 'Over many samples the mean is right on average, but the variance is too small: points lie closer to their own average than to the true mean. The estimate with a tilde (~) corrects that.',
      math: [
        tex`\mathbb E[\hat\mu]=\mu_{\text{true}},\quad\allowbreak\hat\mu\to\mu_{\text{true}}\text{ as }N\to\infty,\quad\allowbreak{\mathbb E[\hat\sigma^2]=\frac{N-1}N\,\sigma_{\text{true}}^2}`,
        isHidden || n < 2 ? tex`\tilde\sigma^2=\frac N{N-1}\,\data{\hat\sigma^2}` : unbiasedFormula(model),
      ],
    },
    {
      title: 'Why climbing by hand works',
      text: !best
        ? 'There is no top to climb to until two points differ.'
        : 'What a guess lacks has two parts, and neither is ever negative. The first is 0 at the best μ, whatever σ is, and the second at the best σ. So move μ until ℓ stops rising, and then σ: there is no other peak.',
      math: tex`\ell(\hat\mu,\hat\sigma^2)-\ell(\mu,\sigma^2)={\frac{N(\mu-\hat\mu)^2}{2\sigma^2}}+{\frac N2\Big(\frac{\hat\sigma^2}{\sigma^2}-1-\log\frac{\hat\sigma^2}{\sigma^2}\Big)}${result(sig(model.shortfall))}`,
    },
  ];
}
