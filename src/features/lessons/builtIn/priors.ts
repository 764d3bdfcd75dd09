import { ofChapter, scene, text, type BuiltInLesson } from './lesson';

const { raw } = String;

export const priors: BuiltInLesson = {
  ...ofChapter('priors'),
  about:
    'Update a belief about a coin, a die, a rate and a mean. Then draw any prior, and compare two groups.',
  scenes: [
    text(
      'start',
      'From belief to better belief',
      raw`A coin lands heads four times in a row. You would not swear that it has no tails, because you have met coins before.`,
      raw`A prior writes that knowledge down, as a distribution over the unknown $\theta$. Bayes’ rule then turns it into the posterior:`,
      raw`$p(\theta \mid \mathcal{D}) \propto p(\mathcal{D} \mid \theta)\, p(\theta)$`,
      raw`The sign $\propto$ means “proportional to”. In the figures the prior is gray and dashed, the likelihood orange and dotted, and the posterior blue and solid.`,
    ),
    scene(
      'beta-prior',
      'beta?alpha=3&beta=3&heads=0&tails=0',
      raw`No flips yet. This curve is a belief about the coin’s chance of heads, $\mu$. It is worth $\alpha$ heads and $\beta$ tails. Drag both up to trust the coin more, or one to suspect it.`,
    ),
    scene(
      'four-heads',
      'beta?alpha=3&beta=3&heads=4&tails=0&ask=next-heads',
      raw`Now come four heads in four flips. The prior is worth three heads and three tails.`,
      raw`Pool them: 7 heads in 10, or 0.7. The data pulls the belief toward heads, and tails stays possible.`,
    ),
    scene(
      'conjugate',
      'beta?alpha=3&beta=3&heads=4&tails=0&working=5',
      raw`Pooling works because the powers add. Press Flip 10 a few times: the posterior narrows, and the prior matters less and less.`,
    ),
    scene(
      'die',
      'dirichlet?alpha=1,1,1&counts=5,2,0&row=3&ask=next-roll',
      raw`With more than two outcomes the prior is a Dirichlet, worth some rolls of each face. C has never come up.`,
      raw`Pool again: $(1 + 0) / (3 + 7) = 0.1$.`,
    ),
    scene(
      'triangle',
      'dirichlet?alpha=1,1,1&counts=5,2,0&row=3',
      raw`Each point of the triangle is one possible die, and a corner always shows the same face. Drag the count of C up, and the belief moves toward its corner.`,
    ),
    scene(
      'rate',
      'gamma?shape=2&rate=1&events=10&exposure=3&event-name=calls&unit-name=hour&ask=mean',
      raw`How busy is a help line? A Gamma prior is worth some events in some length of time: here, two calls in one hour.`,
      raw`Pool the calls, and pool the hours: $(2 + 10) / (1 + 3) = 3$ calls an hour.`,
    ),
    scene(
      'rate-update',
      'gamma?shape=2&rate=1&events=10&exposure=3&event-name=calls&unit-name=hour&working=4',
      raw`The same algebra as for the coin. Drag the exposure up with no new calls: a quiet hour tells you something too.`,
    ),
    scene(
      'noisy-mean',
      'gaussian-mean?x=5,7&prior-mean=0&prior-sd=1&sigma=1&ask=posterior-mean',
      raw`Now measure something, with noise of a known size. This prior is exactly as sure as one reading.`,
      raw`So it counts as one more reading, at 0: $(0 + 5 + 7) / 3 = 4$.`,
    ),
    scene(
      'precision',
      'gaussian-mean?x=5,7&prior-mean=0&prior-sd=1&sigma=1&working=5',
      raw`In general each side counts by its precision, one over its variance. Drag $\sigma_0$ up, and the posterior goes over to the data.`,
    ),
    scene(
      'unknown-noise',
      'mean-and-variance?x=3.1,4.4,5.2,5.9,7.4',
      raw`Usually the noise $\sigma$ is unknown too, so the belief covers pairs of $\mu$ and $\sigma$. It widens toward the top: the noisier the readings, the less they say about $\mu$.`,
    ),
    scene(
      'student',
      'mean-and-variance?x=3.1,4.4,5.2,5.9,7.4&working=5',
      raw`Average over every $\sigma$, and the belief about $\mu$ is Student’s $t$. Its heavy tails are the price of not knowing the noise.`,
    ),
    text(
      'any-prior',
      'When no formula fits',
      raw`Each prior so far was conjugate: it had the likelihood’s form, so the update was addition. Your own belief may have no such form.`,
      raw`Then list many values of $\theta$, and treat each as one hypothesis. Multiply, add and divide, just as in a Bayes table:`,
      raw`$p(\theta_i \mid \mathcal{D}) = \frac{p(\mathcal{D} \mid \theta_i)\, p(\theta_i)}{\sum_j p(\mathcal{D} \mid \theta_j)\, p(\theta_j)}$`,
    ),
    scene(
      'five-coins',
      'grid?likelihood=coin&from=0&to=1&shape=flat&prior=1,1,1,1,1&heads=2&tails=0&ask=below-threshold',
      raw`Five possible coins, equally likely at first. Square each one’s chance of heads to get its likelihood.`,
      raw`In sixteenths the likelihoods are 0, 1, 4, 9 and 16. The first three make up $5 / 30$ of their sum, or 16.7%.`,
    ),
    scene(
      'grid-steps',
      'grid?likelihood=coin&from=0&to=1&shape=flat&prior=1,1,1,1,1&heads=2&tails=0&working=3',
      raw`Nothing here needed a formula for the prior. Raise the number of grid points, and the bars become a curve.`,
    ),
    scene(
      'draw',
      'grid',
      raw`This prior has two peaks: the coin is biased, but which way? Draw your own on the upper chart. Wherever you draw zero, no number of flips can raise it.`,
    ),
    scene(
      'two-groups',
      'compare?observed=flips&alpha=1&beta=1&heads=11,5&tails=7,13&ask=difference-mean',
      raw`Two groups, such as a treatment and a control, each get a posterior of their own. Pool each with its prior, then subtract.`,
      raw`$12 / 20 - 6 / 20 = 0.3$. That is the best guess of the gap, and the curves show how unsure it is.`,
    ),
    scene(
      'ahead',
      'compare?observed=flips&alpha=1&beta=1&heads=11,5&tails=7,13&working=3',
      raw`The curves overlap, and yet A is very likely ahead. Drag the successes of B up, until it is a toss-up.`,
    ),
    text(
      'summary',
      'What to keep',
      raw`The posterior is the prior times the likelihood, rescaled. A conjugate prior acts like data that you saw earlier, so you pool it with the new.`,
      raw`More data outweighs a prior, except where the prior is zero. And a posterior answers questions directly: how likely is the next head, or that one group is ahead?`,
    ),
  ],
};
