import { scene, type BuiltInLesson } from './lesson';

const { raw } = String;

export const crashCourse: BuiltInLesson = {
  name: 'crash-course',
  title: 'From coins to mixtures',
  about: 'Estimators and their bias, conjugate priors, the shape of a Gaussian, and mixtures.',
  scenes: [
    scene(
      'estimators?estimator=proportion&n=10&p=0.7',
      raw`A coin lands heads with chance $\mu$. From $m$ heads in $N$ flips, maximum likelihood (ML) estimates $\hat\mu = m / N$. Each new sample gives another estimate. They scatter, but their average is the truth: this estimator is unbiased.`,
    ),
    scene(
      'estimators?estimator=proportion&n=10&p=0.7&view=consistency',
      raw`It is also consistent: as $N$ grows, $\hat\mu$ closes in on $\mu$. But slowly, since halving the error takes four times the flips. With little data we need something more.`,
    ),
    scene(
      'beta?alpha=1&beta=1&heads=3&tails=0&ask=next-heads',
      raw`Three flips, three heads. ML says that tails is impossible. Would you bet on that?`,
      raw`A Bayesian prediction averages over every $\mu$, weighted by its posterior. From a flat prior, that gives $4/5 = 0.8$.`,
    ),
    scene(
      'beta?alpha=2&beta=2&heads=7&tails=3',
      raw`A Beta prior, $\mu^{\alpha - 1} (1 - \mu)^{\beta - 1}$, has the same form as the likelihood, so their product is a Beta again: the prior is conjugate. To update it, add the heads to $\alpha$ and the tails to $\beta$. Press Flip 10 a few times.`,
    ),
    scene(
      'beta?alpha=51&beta=51&heads=7&tails=3&pin.alpha=2&pin.beta=2&pin.heads=7&pin.tails=3&ask=map',
      raw`The same ten flips, seen by someone who trusts the coin. The MAP estimate is the posterior’s peak.`,
      raw`This prior is worth $\alpha + \beta = 102$ earlier flips, so ten barely move it. The peak is at $(58 - 1) / (112 - 2) = 0.5182$.`,
    ),
    scene(
      'beta?alpha=51&beta=51&heads=700&tails=300&pin.alpha=2&pin.beta=2&pin.heads=700&pin.tails=300',
      raw`After a thousand flips, the firm prior and the mild one nearly agree. Enough data outweighs any Beta prior, and ML, MAP and the posterior mean come together.`,
    ),
    scene(
      'dirichlet?alpha=2,2,2&counts=6,3,1',
      raw`With $K$ outcomes, one draw is categorical (or multinomial), and the conjugate prior is the Dirichlet. Each point of the triangle is one three-sided die. The update is the same: add each count $N_k$ to its $\alpha_k$.`,
    ),
    scene(
      'dirichlet?alpha=1,1,1,1,1,1&counts=3,0,2,5,1,3&labels=One,Two,Three,Four,Five,Six&row=2&view=curve&ask=next-roll',
      raw`One face has never come up, so its ML estimate $N_k / N$ is zero.`,
      raw`The prior lends each of the six faces one count: $(0 + 1) / (14 + 6)$, or 5%. Unseen is not impossible.`,
    ),
    scene(
      'estimators?estimator=variance&n=5&mu=0&sigma=1&ask=exact-mean',
      raw`On to the Gaussian. Its ML mean is unbiased. Is its ML variance?`,
      raw`No. On average it is $(N - 1) / N$ of the truth, here 0.8. More samples of five would not mend that.`,
    ),
    scene(
      'estimators?estimator=variance&n=5&seed=1&view=sample',
      raw`Here is why. We measure the spread around the sample’s own mean, and that mean was fitted to these very points. In every sample, the squared distances to it add up to no more than those to the true mean.`,
    ),
    scene(
      'estimators?estimator=variance-unbiased&n=5&pin.estimator=variance&pin.n=5',
      raw`Dividing by $N - 1$ instead, $\tilde\sigma^2 = \frac{N}{N - 1} \hat\sigma^2$, puts the average on the truth. The price is a wider scatter. The same factor corrects a covariance matrix. Raise $N$, and the difference fades.`,
    ),
    scene(
      'gaussian-mean?x=6&prior-mean=0&prior-sd=1&sigma=2&ask=posterior-mean',
      raw`With known noise, a Gaussian prior on the mean is conjugate. Here is one noisy reading.`,
      raw`Weigh each side by its precision, one over its variance. The prior has four times the weight, so the mean moves a fifth of the way, to 1.2.`,
    ),
    scene(
      'gaussian-mean?x=6,4.2,7.9,5.1,6.8,3.6,8.3,6.1&prior-mean=0&prior-sd=1&sigma=2&pin.x=6&pin.prior-mean=0&pin.prior-sd=1&pin.sigma=2',
      raw`Precisions add: the posterior’s is $1 / \sigma_0^2 + N / \sigma^2$. Eight readings now weigh twice as much as the prior, so the posterior has moved two thirds of the way, and is narrower than both.`,
    ),
    scene(
      'covariance?mu=0,0&cov=4,2,2,4&probe=3,3',
      raw`In two dimensions, points of equal density share one $\Delta^2 = (x - \mu)^\top \Sigma^{-1} (x - \mu)$ and form an ellipse. Its axes are the eigenvectors of the covariance $\Sigma$, with variances $\lambda_1 = 6$ and $\lambda_2 = 2$.`,
    ),
    scene(
      'covariance?mu=0,0&cov=4,2,2,4&probe=3,-3&ask=mahalanobis-squared',
      raw`The last probe had $\Delta^2 = 3$. This one is just as far from the center, along the short axis.`,
      raw`In the ellipse’s own coordinates $y$, $\Delta^2 = \sum y_i^2 / \lambda_i = 18 / 2 = 9$. Equally near, but far more unusual.`,
    ),
    scene(
      'mixture?dataset=faithful&k=1',
      raw`A Gaussian has one peak. The Old Faithful geyser has short eruptions and long ones, so the best single Gaussian puts its peak in the gap between them, where there is little data.`,
    ),
    scene(
      'mixture?mode=build&weights=0.3,0.7&means=-2,2&sds=1,1&probe=0&ask=responsibility-1',
      raw`A mixture picks component $k$ with chance $\pi_k$, then draws from that Gaussian.`,
      raw`Bayes’ rule runs it backward. Midway, both fit the point equally well, so the weights decide: 30%. Drag the probe.`,
    ),
    scene(
      'mixture?dataset=faithful&k=2',
      raw`With two components, $p(x) = \sum_k \pi_k \mathcal{N}(x \mid \mu_k, \Sigma_k)$ finds both kinds of eruption. No formula gives this fit, so it is climbed to in steps. Try $K = 3$: the log-likelihood rises again, but is there a third kind?`,
    ),
  ],
};
