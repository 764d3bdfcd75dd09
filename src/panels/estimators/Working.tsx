import type { ReactNode } from 'react';
import type { Target } from '../../math/simulation/estimators';
import { sig } from '../../ui/format';
import { Step } from '../../ui/formula/Step';
import { factor, raw, tex, type Tex } from '../../ui/formula/tex';
import { CovarianceSteps, MeanSteps, VarianceSteps } from './GaussianSteps';
import type { Values } from './inputs';
import type { Props } from './model';
import { ProportionSteps } from './ProportionSteps';
import { estimateText } from './wording';

const STEPS: Record<Target, (props: Props) => ReactNode> = {
  mean: MeanSteps,
  variance: VarianceSteps,
  covariance: CovarianceSteps,
  proportion: ProportionSteps,
};

const VARIANCES: Record<Values['estimator'], Tex> = {
  mean: raw(String.raw`\frac{\sigma^2}N`),
  variance: raw(String.raw`\frac{2(N-1)\sigma^4}{N^2}`),
  'variance-unbiased': raw(String.raw`\frac{2\sigma^4}{N-1}`),
  covariance: raw(String.raw`\frac{(N-1)(1+\rho^2)\,\sigma_x^2\sigma_y^2}{N^2}`),
  'covariance-unbiased': raw(String.raw`\frac{(1+\rho^2)\,\sigma_x^2\sigma_y^2}{N-1}`),
  proportion: raw(String.raw`\frac{\mu(1-\mu)}N`),
  'proportion-map': raw(String.raw`\frac{N\mu(1-\mu)}{(N+\alpha+\beta-2)^2}`),
  'proportion-bayes': raw(String.raw`\frac{N\mu(1-\mu)}{(N+\alpha+\beta)^2}`),
};

export function Working(props: Props): ReactNode {
  const { values, model } = props;
  const { exact, simulated, truth, whyNotSimulated } = model;
  const OwnSteps = STEPS[model.setup.population.target];
  const drawn = (text: string | null): string => text ?? whyNotSimulated;
  return (
    <>
      <Step
        title="An estimator is a statistic"
        math={[
          tex`\data{\mathcal D}=\{x_1,\dots,x_N\}\ \text{i.i.d.},\quad\allowbreak\hat\theta=f(\data{\mathcal D})`,
          tex`\hat\theta_{\mathrm{ML}}=\operatorname*{arg\,max}_\theta\ \data{p(\mathcal D\mid\theta)},\quad\allowbreak{\hat\theta_{\mathrm{MAP}}=\operatorname*{arg\,max}_\theta\ \data{p(\mathcal D\mid\theta)}\,\prior{p(\theta)}}`,
        ]}
      >
        The points are independent and identically distributed (i.i.d.). A statistic is any function of them;
        an estimator is one that aims at a parameter θ (a hat marks the estimate), as maximum likelihood (ML)
        and maximum a posteriori (MAP) do.
      </Step>
      <OwnSteps {...props} />
      <Step
        title="Bias"
        math={tex`\mathrm{bias}=\mathbb E[\hat\theta]-\theta=\posterior{${estimateText(exact.mean, model)}}-${factor(estimateText(truth, model))}=\posterior{${sig(exact.bias)}}`}
      >
        The expectation E averages over all the samples that could have been drawn. An estimator is unbiased
        if that average is θ, whatever θ is.
      </Step>
      <Step
        title="Add the variance"
        math={[
          tex`\mathrm{var}[\hat\theta]=${VARIANCES[values.estimator]}=\posterior{${sig(exact.variance)}}`,
          tex`\mathbb E[(\hat\theta-\theta)^2]=\mathrm{bias}^2+\mathrm{var}[\hat\theta]=(${sig(exact.bias)})^2+${sig(exact.variance)}=\posterior{${sig(exact.mse)}}`,
        ]}
      >
        The mean squared error counts both ways to miss. A biased estimator wins if it saves more variance
        than it adds in bias².
      </Step>
      <Step
        title="Consistency"
        math={tex`\mathrm{bias}\to0\ \text{ and }\ \mathrm{var}[\hat\theta]\to0\;\Rightarrow\;\hat\theta\to\theta\quad\allowbreak{\text{for }N\to\infty}`}
      >
        A consistent estimator closes in on the truth as the sample grows. Each one in the menu does, biased
        or not. Taking just the first point as the mean is unbiased, yet never closes in.
      </Step>
      <Step
        title="Check by drawing"
        math={tex`\mathbb E[\hat\theta]\approx\frac1R\sum_{r=1}^R\hat\theta_r=\data{${drawn(simulated && estimateText(simulated.mean, model))}},\quad\allowbreak\frac1R\sum_{r=1}^R(\hat\theta_r-\theta)^2=\data{${drawn(simulated && sig(simulated.mse))}}`}
      >
        Each of the R samples gives one estimate. A larger R makes this check sharper, but only a larger N
        makes the estimator better.
      </Step>
    </>
  );
}
