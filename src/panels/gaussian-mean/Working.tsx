import type { ReactNode } from 'react';
import { chance, exactPercent, resolved, short, sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { factor, tex } from '../../ui/formula/tex';
import type { Props } from './model';

function OneAtATime({ values, model: { lastStep } }: Props): ReactNode {
  const rule = tex`\sigma_x^2=\Big(\frac1{\sigma_0^2}+\frac1{\sigma^2}\Big)^{-1},\quad\allowbreak{\mu_x=\Big(\frac{\mu_0}{\sigma_0^2}+\frac x{\sigma^2}\Big)\Big/\Big(\frac1{\sigma_0^2}+\frac1{\sigma^2}\Big)}`;
  if (!lastStep) {
    return (
      <Step title="Or one point at a time" math={rule}>
        This is the rule for a single point x. Each posterior is the prior for the next point.
      </Step>
    );
  }
  const { before, point, after } = lastStep;
  const [spread, noise] = [factor(sig(before.sd)), factor(values.sigma)];
  return (
    <Step
      title="Or one point at a time"
      math={[
        rule,
        tex`\sigma_x=\Big(\frac1{\prior{${spread}^2}}+\frac1{\data{${noise}^2}}\Big)^{-1/2}=\posterior{${sig(after.sd)}}`,
        tex`\mu_x=${factor(sig(after.sd))}^2\Big(\prior{\frac{${resolved(before.mean, before.sd)}}{${spread}^2}}+\data{\frac{${short(point, 12)}}{${noise}^2}}\Big)=\posterior{${resolved(after.mean, after.sd)}}`,
      ]}
    >
      Each posterior is the prior for the next point x. Here is the newest point’s step: it ends just where
      taking all the points at once did, whatever their order.
    </Step>
  );
}

export function Working(props: Props): ReactNode {
  const { values, model } = props;
  const { n, prior, likelihood, posterior, predictive, interval } = model;
  const { precisions, weights } = posterior;
  const [priorMean, spread, noise] = [short(prior.mean, 12), factor(prior.sd), factor(values.sigma)];
  const [mean, low, high] = [posterior.mean, ...interval].map((value) => resolved(value, posterior.sd));
  const average = likelihood && resolved(likelihood.mean, likelihood.sd);
  const sd = factor(sig(posterior.sd));
  const dataTerm =
    average === null ? tex`0` : tex`${chance(weights.data, weights.prior)}\cdot${factor(average)}`;
  return (
    <>
      <Step
        title="Write the likelihood"
        math={[
          tex`\data{p(x\mid\mu,\sigma^2)}=\frac1{\sqrt{2\pi\sigma^2}}\,\allowbreak\exp\Big\{{-\frac{(x-\mu)^2}{2\sigma^2}}\Big\}`,
          tex`\data{p(\mathcal D\mid\mu,\sigma^2)}\propto\exp\Big\{{-\frac{N(\bar x-\mu)^2}{2\sigma^2}}\Big\},\quad\allowbreak N=\data{${n}},\quad\allowbreak\bar x=\data{${average}}`,
        ]}
      >
        Each point x is μ plus noise of known size σ, so the factor in front is a constant, which ∝ (“is
        proportional to”) leaves out. The data D, N independent points, enters only through its average, x
        with a bar.
      </Step>
      <Step
        title="Choose a prior"
        math={tex`\prior{p(\mu\mid\mu_0,\sigma_0^2)}\propto\exp\Big\{{-\frac{(\mu-\mu_0)^2}{2\sigma_0^2}}\Big\},\quad\allowbreak\mu_0=\prior{${priorMean}},\quad\allowbreak\sigma_0=\prior{${short(prior.sd)}}`}
      >
        Before any data you expect μ near μ₀, give or take the standard deviation σ₀.
      </Step>
      <Step
        title="Multiply"
        math={tex`\posterior{p(\mu\mid\mathcal D)}\propto\data{\exp\Big\{{-\frac{N(\bar x-\mu)^2}{2\sigma^2}}\Big\}}\,\allowbreak\prior{\exp\Big\{{-\frac{(\mu-\mu_0)^2}{2\sigma_0^2}}\Big\}}\propto\posterior{\exp\Big\{{-\frac{(\mu-\mu_N)^2}{2\sigma_N^2}}\Big\}}`}
      >
        The exponents are parabolas in μ, and so is their sum. The posterior is Gaussian again, with mean μ
        <sub>N</sub> and standard deviation σ<sub>N</sub>: the prior is conjugate.
      </Step>
      <Step
        title="Add the precisions"
        math={[
          tex`\posterior{\frac1{\sigma_N^2}}=\prior{\frac1{\sigma_0^2}}+\data{\frac N{\sigma^2}}=\prior{\frac1{${spread}^2}}+\data{\frac{${n}}{${noise}^2}}=\posterior{${sig(precisions.total)}}`,
          tex`\posterior{\sigma_N}=1/\sqrt{${sig(precisions.total)}}=\posterior{${sig(posterior.sd)}}`,
        ]}
      >
        Match the terms in μ². A precision is 1 over a variance. Every point adds the same amount, wherever it
        lies.
      </Step>
      <Step
        title="Weight the means"
        math={tex`\posterior{\mu_N}=\frac{\prior{\mu_0/\sigma_0^2}+\data{N\bar x/\sigma^2}}{\prior{1/\sigma_0^2}+\data{N/\sigma^2}}=\prior{${chance(weights.prior, weights.data)}\cdot${factor(priorMean)}}+\data{${dataTerm}}=\posterior{${mean!}}`}
      >
        Match the terms in μ. Each side counts by its share of the precision. A Gaussian peaks at its mean, so
        this is also the most probable value (the MAP estimate).
      </Step>
      <OneAtATime {...props} />
      <Step
        title="Give a credible interval"
        math={tex`\mu_N\pm${sig(model.reach)}\,\sigma_N=\posterior{${low!}}\text{ to }\allowbreak\posterior{${high!}}`}
      >
        A Gaussian holds {exactPercent(values.level)} of its probability within {sig(model.reach)} standard
        deviations of its mean.
      </Step>
      <Step
        title="Predict"
        math={[
          tex`p(y\mid\mathcal D)=\int p(y\mid\mu)\,\posterior{p(\mu\mid\mathcal D)}\,d\mu={\mathcal N(y\mid\mu_N,\ \sigma_N^2+\sigma^2)}`,
          tex`\sqrt{\posterior{${sd}^2}+\data{${noise}^2}}=\posterior{${sig(predictive.sd)}}`,
        ]}
      >
        The next point y is μ plus fresh noise, so here the variances add. No amount of data takes its spread
        below σ.
      </Step>
    </>
  );
}
