import { ofChapter, scene, text, type BuiltInLesson } from './lesson';

const { raw } = String;

export const likelihood: BuiltInLesson = {
  ...ofChapter('likelihood'),
  about: 'Fit a Gaussian by hand and by calculus, then ask how good an estimate is.',
  scenes: [
    text(
      'start',
      'Which model fits best?',
      raw`You have some data $\mathcal{D}$, and a model with a parameter $\theta$ to set. Score each setting by how probable it makes the data that you really saw. That score is the likelihood.`,
      raw`Independent points multiply their probabilities. The product soon gets tiny, so we take its log:`,
      raw`$\ell(\theta) = \sum_n \log p(x_n \mid \theta)$`,
      raw`The best score gives the maximum likelihood (ML) estimate. First find one by hand.`,
    ),
    scene(
      'by-hand',
      'gaussian?x=1,3,4,5,7&mu=6.5&sigma=3.5&best=hidden',
      raw`Each stem is the curve’s height at one point, and the likelihood is their product. Drag $\mu$ until the large number stops rising. Then do the same with $\sigma$.`,
    ),
    scene(
      'score',
      'gaussian?x=1,3,4,5,7&mu=6.5&sigma=1&view=log&working=2',
      raw`In logs, each point costs its squared distance from $\mu$. With so narrow a curve, the farthest point costs the most by far. Widen $\sigma$ to forgive it.`,
    ),
    scene(
      'best-mean',
      'gaussian?x=1,3,4,5,7&mu=6.5&sigma=2&working=4',
      raw`At the top of a hill the slope is zero. Solve for that, and the best $\mu$ is the average, 4.`,
    ),
    scene(
      'best-variance',
      'gaussian?x=2,3,5,6,9&mu=4&sigma=3&ask=variance',
      raw`The same step for the spread gives the average squared distance from the mean. Try it on new points.`,
      raw`The mean is 5, so it is $(9 + 4 + 0 + 1 + 16) / 5 = 6$.`,
    ),
    scene(
      'outlier',
      'gaussian?x=3.8,4.4,5,5.6,6.2,14&mu=5&sigma=1.5',
      raw`Squares make a far point very costly. Press Remove last to drop the point at 14, and see how much of the best fit was its doing.`,
    ),
    scene(
      'two-sums',
      'gaussian?x=1,3,4,5,7&mu=4&sigma=2&working=3',
      raw`The fit never needed the points themselves, only how many there are and two sums. Such summaries are called sufficient statistics.`,
    ),
    text(
      'families',
      'Many models work this way',
      raw`A coin needs only its number of heads, and a rate only its total count. All of these are exponential families:`,
      raw`$p(x \mid \eta) = h(x) \exp\{\eta^\top T(x) - A(\eta)\}$`,
      raw`$T(x)$ is the statistic to add up. The natural parameter $\eta$ says how much a large $T$ is favored. $A(\eta)$ keeps the total probability at 1, and $h(x)$ is the part with no $\eta$ in it.`,
    ),
    scene(
      'tilt',
      'exponential-family?family=poisson&rate=2&x=1,4,2,5,3',
      raw`For a Poisson count, $T(x)$ is the count itself, and $\eta$ is the log of the rate. Drag $\eta$ up, and probability flows to the larger counts.`,
    ),
    scene(
      'log-odds',
      'exponential-family?family=bernoulli&p=0.75&ask=eta-1',
      raw`For a coin, $T(x)$ is 1 for heads, and $\eta$ is the log of the odds. You may type arithmetic, with log().`,
      raw`$\log(0.75 / 0.25) = 1.099$. A fair coin has $\eta = 0$.`,
    ),
    scene(
      'match',
      'exponential-family?family=poisson&rate=2&x=1,4,2,5,3&view=slope&working=6',
      raw`One rule fits every family. The slope of $A$ is the model’s mean of $T$, and ML makes it equal the data’s. Drag $\eta$ until the slope is 3.`,
    ),
    text(
      'estimators',
      'How good is an estimate?',
      raw`Other data would have given another estimate. To judge the rule that makes it, the estimator, choose a truth, draw many samples, and see where the estimates land.`,
      raw`They can be off center, which is bias, and they can scatter, which is variance. The mean squared error counts both:`,
      raw`$\text{MSE} = \text{bias}^2 + \text{variance}$`,
    ),
    scene(
      'bias',
      'estimators?estimator=variance&n=4&mu=0&sigma=2&ask=exact-mean',
      raw`ML gave us a rule for the variance. Is it right on average?`,
      raw`No: it averages 3, where the truth is 4. A sample’s points lie closer to their own mean than to the true one.`,
    ),
    scene(
      'correct',
      'estimators?estimator=variance&n=4&mu=0&sigma=2&working=5',
      raw`The shortfall is always one part in $N$, so dividing by $N - 1$ mends it. Drag $N$ up, and there is less to mend.`,
    ),
    scene(
      'scatter',
      'estimators?estimator=mean&population=two-peaks&n=2',
      raw`The average is unbiased, even for a population with two peaks. Drag $N$ up: the estimates crowd around the truth, and their pile turns Gaussian.`,
    ),
    scene(
      'coverage',
      'estimators?estimator=mean&n=5&view=coverage',
      raw`An honest estimate comes with an interval. Each line is one sample’s 95% interval, and about one in twenty misses the truth. Raise $N$: they get shorter, and miss just as often.`,
    ),
    text(
      'summary',
      'What to keep',
      raw`The likelihood scores a parameter by how probable it makes the data, and ML takes the top score.`,
      raw`With plenty of data that works well. With little, the estimate scatters and may be biased: three heads in three flips says that tails is impossible. The next chapter adds what you knew before.`,
    ),
  ],
};
