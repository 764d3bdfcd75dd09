import type { ReactNode } from 'react';
import { short, sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { factor, join, tex, type Tex } from '../../ui/formula/tex';
import type { Model, Props } from './model';
import { showLog, showMean } from './wording';

/** Sums of up to this many terms are written out. */
const MAX_WRITTEN = 8;

function writtenOut({ n }: Model, terms: () => Tex[]): Tex {
  return n > 1 && n <= MAX_WRITTEN ? tex`${join(terms(), '+')}=` : tex``;
}

function whyThisVariance({ fit, best }: Model): string {
  if (!fit) return 'With no points there is no slope, and so no estimate.';
  return best
    ? 'Set this slope to zero too. The variance is the average squared distance from the mean. The form with x² is equal on paper, but loses digits on a computer.'
    : 'Every distance from the mean is 0, so at that mean the slope is negative for every σ. The likelihood climbs forever as σ shrinks.';
}

export function Working({ values, model }: Props): ReactNode {
  const { n, fit, guess, terms, moments, unbiasedVariance, isAtMaximum } = model;
  const mu = isAtMaximum ? showMean(fit) : short(values.mu, 12);
  const sigma = factor(short(values.sigma));
  const mean = showMean(fit);
  const [sum, squares] = [short(model.sum, 12), short(moments.squares, 6)];
  const slope = (value: number): string => (isAtMaximum ? '0' : sig(value));
  const distances = (): Tex[] => terms.map(({ deviation }) => tex`${factor(short(deviation))}^2`);
  return (
    <>
      <Step
        title="One point"
        math={[
          tex`\mathcal N(x\mid\mu,\sigma^2)=\frac1{\sqrt{2\pi\sigma^2}}\exp\Big\{{-\frac{(x-\mu)^2}{2\sigma^2}}\Big\}`,
          tex`\mathbb E[x]=\mu=\posterior{${mu}},\quad\allowbreak\operatorname{var}[x]=\sigma^2=\posterior{${sigma}^2}`,
        ]}
      >
        A Gaussian has a mean μ, its expected value E, and a variance σ², the square of its standard deviation
        σ. Its density at a point x is the height of that point’s stem.
      </Step>
      <Step
        title="All the points"
        math={[
          tex`\ell(\mu,\sigma^2)=\log\prod_{n=1}^N\mathcal N(x_n\mid\mu,\sigma^2)=-\frac N2\log(2\pi\sigma^2)-\frac1{2\sigma^2}\sum_n(x_n-\mu)^2`,
          tex`\ell=${writtenOut(model, () => terms.map(({ log }) => factor(sig(log))))}\posterior{${showLog(guess.logLikelihood)}}`,
        ]}
      >
        The N points are independent draws from one Gaussian, so their densities multiply. The log-likelihood
        ℓ adds their logs.
      </Step>
      <Step
        title="Keep two sums"
        math={[
          tex`\sum_n(x_n-\mu)^2=\data{\sum_nx_n^2}-2\mu\data{\sum_nx_n}+N\mu^2`,
          tex`N=\data{${n}},\quad\allowbreak\sum_nx_n=\data{${sum}},\quad\allowbreak\sum_nx_n^2=\data{${short(model.sumOfSquares, 12)}}`,
        ]}
      >
        Besides N, the data enters only through these sums, the sufficient statistics. Any data with the same
        sums has the same likelihood.
      </Step>
      <Step
        title="Find the best mean"
        math={[
          tex`\frac{\partial\ell}{\partial\mu}=\frac1{\sigma^2}\sum_n(x_n-\mu)=\posterior{${slope(guess.slopes.mu)}}\text{ at your guess}`,
          tex`\frac{\partial\ell}{\partial\mu}=0\;\Rightarrow\;\data{\hat\mu}=\frac1N\sum_nx_n=\frac{${sum}}{${n}}=\data{${mean}}`,
        ]}
      >
        {fit
          ? 'At the top of the hill the slope, written with ∂, is zero. Whatever σ is, that happens at the average of the points. A hat marks this estimate.'
          : 'With no points ℓ is flat, so it has no top.'}
      </Step>
      <Step
        title="Find the best variance"
        math={[
          tex`\frac{\partial\ell}{\partial\sigma^2}=-\frac N{2\sigma^2}+\frac1{2\sigma^4}\sum_n(x_n-\mu)^2=\posterior{${slope(guess.slopes.variance)}}\text{ at your guess}`,
          tex`\sum_n(x_n-\hat\mu)^2=${writtenOut(model, distances)}\data{${squares}}`,
          tex`\frac{\partial\ell}{\partial\sigma^2}=0\;\Rightarrow\;\data{\hat\sigma^2}={\frac1N\sum_n(x_n^2-\hat\mu^2)}={\frac1N\sum_n(x_n-\hat\mu)^2}=\frac{${squares}}{${n}}=\data{${sig(fit && fit.variance)}}`,
        ]}
      >
        {whyThisVariance(model)}
      </Step>
      <Step
        title="Read off the maximum"
        math={tex`\ell(\hat\mu,\hat\sigma^2)=-\frac N2\big(\log(2\pi\hat\sigma^2)+1\big)=\data{${showLog(fit && fit.logLikelihood)}}`}
      >
        {model.best
          ? 'Put both maximum likelihood estimates back into ℓ. No Gaussian scores higher on this data.'
          : 'There is a maximum only once two points differ.'}
      </Step>
      <Step
        title="Correct the bias"
        math={[
          tex`\hat\mu\to\mu\text{ as }N\to\infty,\quad\allowbreak\mathbb E[\hat\mu]=\mu,\quad\allowbreak{\mathbb E[\hat\sigma^2]=\frac{N-1}N\,\sigma^2}`,
          tex`\tilde\sigma^2=\frac N{N-1}\,\data{\hat\sigma^2}=\frac{${squares}}{${n}-1}=${sig(unbiasedVariance)}`,
        ]}
      >
        {n < 2
          ? 'The correction divides by N − 1, so it takes two points: one alone says nothing about spread.'
          : 'Over many samples the mean is right on average, but the variance is too small: points lie closer to their own average than to the true μ. The estimate with a tilde (~) corrects that.'}
      </Step>
    </>
  );
}
