import { scene, type BuiltInLesson } from './lesson';

const { raw } = String;

export const tutorial: BuiltInLesson = {
  name: 'tutorial',
  title: 'Bayes’ rule and likelihood',
  about: 'What a positive test means, exponential families, and fitting by maximum likelihood.',
  scenes: [
    scene(
      'test?prevalence=0.1&results=1&ask=infected-after-results',
      raw`You feel unwell, and take a test. Guess before you calculate.`,
      raw`79.5%. Three numbers decide it: the prevalence, the sensitivity (how often the infected test positive) and the specificity (how often the healthy test negative).`,
    ),
    scene(
      'test?prevalence=0.1&results=',
      raw`Step back to before the test. $H=1$ means infected, and $Y=1$ positive. Multiply for a joint probability: $p(Y=1, H=1) = 0.875 \times 0.1 = 0.0875$. Add the false alarms for the marginal: $p(Y=1) = 0.0875 + 0.0225 = 0.11$.`,
    ),
    scene(
      'test?prevalence=0.1&results=1',
      raw`To condition on your result, keep only the people who share it, and ask how many of them are infected: $p(H=1 \mid Y=1) = 0.0875 / 0.11 = 0.795$. That is Bayes’ rule. It turns the prior, 10%, into the posterior.`,
    ),
    scene(
      'test?prevalence=0.1&results=0',
      raw`Had it been negative, you would keep the other group. The test misses one infection in eight, but those few are lost among the healthy: $p(H=1 \mid Y=0) = 0.0125 / 0.89 = 0.014$.`,
    ),
    scene(
      'test?prevalence=0.01&results=1&pin.prevalence=0.1&pin.results=1&ask=infected-after-results',
      raw`A year later the disease is ten times rarer. The test is just as good. Commit to a number.`,
      raw`Only 26%. The healthy are so many that their few false alarms outnumber the true cases almost three to one.`,
    ),
    scene(
      'test?prevalence=0.01&results=0',
      raw`For a rare disease, a negative result nearly settles the matter: the chance falls from 1% to 0.13%. Drag the prevalence up. How common must the disease be before a negative leaves you worried?`,
    ),
    scene(
      'test?prevalence=0.01&sensitivity=1&results=1&pin.prevalence=0.01&pin.results=1&ask=infected-after-results',
      raw`Back to a positive result. Would a test that never misses an infection help?`,
      raw`Hardly: 28.8%. The trouble is the false alarms, and they are all still there. Raise the specificity instead, and watch.`,
    ),
    scene(
      'test?prevalence=0.01&results=1,1&pin.prevalence=0.01&pin.results=1&ask=infected-after-results',
      raw`Back to the original test. You take it a second time, and its errors are independent.`,
      raw`92.5%. The first result’s posterior is the second one’s prior, so each positive multiplies the odds by 35.`,
    ),
    scene(
      'exponential-family?family=bernoulli&p=0.8&view=slope',
      raw`Many distributions share one form, $p(x \mid \eta) = h(x) \exp\{\eta^\top T(x) - A(\eta)\}$. The data enters through the statistic $T$, the natural parameter $\eta$ weighs it, and $A$ keeps the total at 1. For a coin, $\eta$ is the log-odds. The slope of $A$ is the mean of $T$.`,
    ),
    scene(
      'exponential-family?family=categorical&q=0.5,0.3,0.2&ask=eta-1',
      raw`A die’s chances $q_i$ must sum to one, so they cannot all be set freely.`,
      raw`So each face is measured against the last: $\eta_1 = \log(q_1 / q_3) = 0.916$. With $K$ faces there are $K - 1$ free parameters.`,
    ),
    scene(
      'exponential-family?family=categorical&q=0.2,0.5,0.3&counts=4,10,6&view=slope',
      raw`Roll it $N = 20$ times. The likelihood depends only on the counts $N_i$ of each face: they are sufficient statistics. It peaks where the slope of $A$ matches the data’s average, at $q_i = N_i / N$, as here.`,
    ),
    scene(
      'exponential-family?family=gaussian&mu=3&sigma=2&ask=eta-1',
      raw`The Gaussian is in the family too. Expand the square in its exponent, and see what multiplies $x$.`,
      raw`The natural parameters are $\eta = (\mu / \sigma^2,\ 1 / \sigma^2)$, here $(0.75,\ 0.25)$.`,
    ),
    scene(
      'gaussian?x=2.5,4,4.9,5.6,6.4,7.8&mu=3.6&sigma=2.2&best=hidden',
      raw`Now fit a Gaussian by hand. The likelihood is the product of the curve’s heights at the data, so one low point spoils it. Move $\mu$, then $\sigma$, until you can do no better. Compare your $\mu$ with the data’s average.`,
    ),
    scene(
      'gaussian?x=2,4,4,6,9&mu=4&sigma=3&ask=variance',
      raw`Calculus finds the same peak: the best $\mu$ is the data’s average. Now for the spread.`,
      raw`It is the average squared distance from that mean: $(9 + 1 + 1 + 1 + 16) / 5 = 5.6$. Maximum likelihood divides by all five.`,
    ),
    scene(
      'gaussian?x=1,4,6,6,8&mu=4&sigma=3&pin.x=2,4,4,6,9&pin.mu=4&pin.sigma=3',
      raw`Other points than 2, 4, 4, 6, 9, yet exactly the same fit. Both sets have $\sum x = 25$ and $\sum x^2 = 153$, and a Gaussian’s likelihood sees nothing else of five points. That is what it means for statistics to be sufficient.`,
    ),
  ],
};
