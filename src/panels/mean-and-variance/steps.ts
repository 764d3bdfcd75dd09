import { exactPercent, resolved, short, sig, whole, withoutNoise } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { factor, tex, type Tex } from '../../ui/formula/tex';
import type { Values } from './inputs';
import type { Model } from './model';

const given = (value: number): string => short(value, 10);

function averageOf({ sample, meanScale }: Model): string {
  return short(withoutNoise(sample.mean, meanScale), Math.max(6, resolved(sample.mean, meanScale).length));
}

export function meanFormula(model: Model): Tex {
  const { prior, posterior, sample, meanScale } = model;
  return tex`\mu_N=\frac{\prior{\kappa_0\mu_0}+\data{N\bar x}}{\prior{\kappa_0}+\data N}=\frac{\prior{${given(prior.strength)}\cdot${factor(given(prior.mean))}}+\data{${whole(sample.n)}\cdot${factor(averageOf(model))}}}{${given(posterior.strength)}}=\posterior{${resolved(posterior.mean, meanScale)}}`;
}

export function shapeFormula({ prior, posterior, sample }: Model): Tex {
  return tex`a_N=\prior{a_0}+\data{\frac N2}=\prior{${given(prior.shape)}}+\data{\frac{${whole(sample.n)}}2}=\posterior{${given(posterior.shape)}}`;
}

export function scaleFormula(model: Model): Tex {
  const { prior, posterior, sample } = model;
  return tex`b_N=\prior{b_0}+\data{\frac S2}+\frac{\kappa_0N(\bar x-\mu_0)^2}{2(\kappa_0+N)}=\prior{${given(prior.scale)}}+\data{\frac{${short(sample.squares, 6)}}2}+\frac{${given(prior.strength)}\cdot${whole(sample.n)}}{2\cdot${given(posterior.strength)}}\,\allowbreak(${averageOf(model)}-${factor(given(prior.mean))})^2=\posterior{${short(posterior.scale, 6)}}`;
}

export function steps(model: Model, { level }: Values): StepData[] {
  const { sample, sampleSd, posterior, meanScale, classical } = model;
  const degrees = given(2 * posterior.shape);
  const classicalRule = tex`\bar x\pm t_{N-1}\,\frac s{\sqrt N},\quad\allowbreak s^2=\frac S{N-1}`;
  return [
    {
      title: 'Write the likelihood',
      text: 'Each point is μ plus Gaussian noise of unknown size σ. The data D enters only through its size N, its average, and S, the sum of squared distances from that average.',
      math: [
        tex`\data{p(\mathcal D\mid\mu,\sigma^2)}\propto\sigma^{-N}\exp\Big\{{-\frac{S+N(\bar x-\mu)^2}{2\sigma^2}}\Big\}`,
        sample.n === 0
          ? tex`N=\data{0},\quad\allowbreak S=\data{0}`
          : tex`N=\data{${whole(sample.n)}},\quad\allowbreak\bar x=\data{${averageOf(model)}},\quad\allowbreak S=\sum_n(x_n-\bar x)^2=\data{${short(sample.squares, 6)}}`,
      ],
    },
    {
      title: 'Choose a prior of the same form',
      text: 'The variance gets an inverse-gamma prior, worth 2a₀ points whose mean square is b₀/a₀. Given the variance, μ is Gaussian around μ₀, and is as sure as the average of κ₀ points would be.',
      math: [
        tex`\prior{p(\sigma^2)}\propto(\sigma^2)^{-a_0-1}e^{-b_0/\sigma^2}`,
        tex`\prior{p(\mu\mid\sigma^2)}=\mathcal N\Big(\mu\mid\mu_0,\frac{\sigma^2}{\kappa_0}\Big)\propto\sigma^{-1}\exp\Big\{{-\frac{\kappa_0(\mu-\mu_0)^2}{2\sigma^2}}\Big\}`,
      ],
    },
    {
      title: 'Multiply, and complete the square',
      text: 'The two squares in μ make one square and a remainder that is free of μ. So the product has the prior’s form again: the prior is conjugate.',
      math: [
        tex`\prior{\kappa_0(\mu-\mu_0)^2}+\data{N(\bar x-\mu)^2}=\posterior{\kappa_N(\mu-\mu_N)^2}+\frac{\kappa_0N(\bar x-\mu_0)^2}{\kappa_0+N}`,
        tex`\kappa_N=\prior{\kappa_0}+\data N=\posterior{${given(posterior.strength)}}`,
        meanFormula(model),
      ],
    },
    {
      title: 'Collect the rest for σ²',
      text: 'Each point adds a half to the shape. The scale gains the scatter of the points, and the remainder: an average far from μ₀ is a sign of noise too.',
      math: [shapeFormula(model), scaleFormula(model)],
    },
    {
      title: 'Integrate σ out',
      text: 'Averaging Gaussians of every possible width gives Student’s t, with ν degrees of freedom. The wide Gaussians give it heavy tails, which thin as N grows. It gives the credible interval.',
      math: [
        tex`\posterior{p(\mu\mid\mathcal D)}=\int\posterior{p(\mu,\sigma^2\mid\mathcal D)}\,d\sigma^2=t_\nu\Big(\mu\mid\mu_N,\sqrt{\tfrac{b_N}{a_N\kappa_N}}\Big)`,
        tex`\nu=2a_N=\posterior{${degrees}},\quad\allowbreak\sqrt{\tfrac{b_N}{a_N\kappa_N}}=\posterior{${sig(meanScale)}}`,
      ],
    },
    {
      title: 'Compare with the classical interval',
      text: `It uses no prior, and holds the true μ in ${exactPercent(level)} of repeated samples; t is the quantile that makes this so. Under a weak prior the credible interval is nearly the same, with N in place of N − 1.`,
      math: classical ? tex`${classicalRule},\quad\allowbreak s=\data{${sig(sampleSd)}}` : classicalRule,
    },
    {
      title: 'Predict',
      text: 'The next point y is μ plus fresh noise. It follows the same t, widened by that noise.',
      math: tex`p(y\mid\mathcal D)=t_\nu\Big(y\mid\mu_N,\sqrt{\tfrac{b_N(\kappa_N+1)}{a_N\kappa_N}}\Big),\quad\allowbreak\sqrt{\tfrac{b_N(\kappa_N+1)}{a_N\kappa_N}}=\posterior{${sig(model.nextScale)}}`,
    },
  ];
}
