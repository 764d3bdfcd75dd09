import { ofChapter, scene, text, type BuiltInLesson } from './lesson';

const { raw } = String;

export const dimensions: BuiltInLesson = {
  ...ofChapter('dimensions'),
  about: 'Covariance and distance in two dimensions, then finding clusters with EM.',
  scenes: [
    text(
      'start',
      'More than one number at a time',
      raw`A height of 190 cm is common enough, and so is a weight of 55 kg. Together they are rare. To see that, a model must know how measurements move together.`,
      raw`A Gaussian keeps this in its covariance matrix $\Sigma$. The variances are on the diagonal, and the correlation $\rho$ sets the rest:`,
      raw`$\Sigma = \begin{pmatrix} \sigma_1^2 & \rho\,\sigma_1\sigma_2 \\ \rho\,\sigma_1\sigma_2 & \sigma_2^2 \end{pmatrix}$`,
    ),
    scene(
      'correlation',
      'covariance?mu=0,0&cov=4,0,0,4&probe=2,2&view=marginals',
      raw`Drag the correlation $\rho$ to either side. The cloud tilts and thins, yet the curves along the edges stay as they are. Each value alone tells you nothing of the tilt.`,
    ),
    scene(
      'axes',
      'covariance?mu=0,0&cov=10,6,6,10&probe=4,4&working=2',
      raw`Points of equal density form an ellipse. Its axes are the eigenvectors of $\Sigma$, and the variances along them are the eigenvalues, here 16 and 4.`,
    ),
    scene(
      'distance',
      'covariance?mu=0,0&cov=10,6,6,10&probe=4,-4&ask=mahalanobis-squared',
      raw`Measure distance in standard deviations along each axis. This probe lies on the short axis, whose variance is 4.`,
      raw`$\Delta^2 = (4^2 + 4^2) / 4 = 8$. As long a step along the other axis would give only 2. Drag the probe around the center, and compare.`,
    ),
    scene(
      'measure',
      'covariance?mu=0,0&cov=10,6,6,10&probe=4,-1&working=4',
      raw`Any other point has a part along each axis, and each part is divided by its own variance. So $\Delta^2$ says how unusual a point is, which a ruler cannot.`,
    ),
    scene(
      'slice',
      'covariance?mu=0,0&cov=10,6,6,10&probe=5,0&view=slice&ask=conditional-mean-2',
      raw`Correlation lets one value predict the other. You learn the value across. What do you expect of the value up?`,
      raw`Nearer the center: $(6 / 10) \times 5 = 3$. Its variance falls from 10 to 6.4. Drag the probe, and the slice follows.`,
    ),
    scene(
      'one-gaussian',
      'mixture?dataset=faithful&k=1',
      raw`Real data: how long a geyser erupts, and the wait between eruptions. The best single Gaussian is centered where there are few points. Raise $K$ to 2.`,
    ),
    text(
      'mixtures',
      'Several Gaussians at once',
      raw`A mixture makes each point in two moves. It picks component $k$ with chance $\pi_k$, and then draws from that component’s Gaussian:`,
      raw`$p(x) = \sum_{k=1}^K \pi_k\, \mathcal{N}(x \mid \mu_k, \Sigma_k)$`,
      raw`We see the point, but not the pick. If we knew the picks, we could fit each Gaussian. If we knew the Gaussians, Bayes’ rule would give the chance of each pick. Expectation–maximization (EM) does the two in turn.`,
    ),
    scene(
      'responsibility',
      'mixture?mode=build&weights=0.2,0.8&means=-1.5,1.5&sds=1,1&probe=0&ask=responsibility-1',
      raw`First suppose that the Gaussians are known. The probe is midway between two of equal width.`,
      raw`20%. Both explain it equally well, so the weights decide. Drag the probe left, until the first component is the likelier.`,
    ),
    scene(
      'e-step',
      'mixture?start=mine&x1=1,2,3,4,6,7&k=2&weights=1,1&means=2,5&sds=1,1&step=1&working=3',
      raw`Now six points, and a rough guess at two Gaussians. The E step asks that same question of every point.`,
    ),
    scene(
      'm-step',
      'mixture?start=mine&x1=1,2,3,4,6,7&k=2&weights=1,1&means=2,5&sds=1,1&step=2&working=4',
      raw`The M step refits each Gaussian to its share of the points. The log-likelihood never falls in a round, so repeat until it stops rising.`,
    ),
    scene(
      'irises',
      'mixture?dataset=iris&k=3&across=3&up=4&step=0',
      raw`Here are 150 irises of three species, which EM is not told. Press Play, and watch three ellipses find them, nearly.`,
    ),
    scene(
      'how-many',
      'mixture?dataset=faithful&k=2&working=6',
      raw`More components can always fit at least as well, so fit alone cannot choose $K$. BIC charges for each parameter, and lower is better. Try other values of $K$.`,
    ),
    text(
      'summary',
      'What to keep',
      raw`A covariance matrix is an ellipse. Distance within it says how unusual a point is, and a slice through it predicts one value from another.`,
      raw`A mixture has one ellipse for each group. EM fits it with the two tools of this course, in turn: Bayes’ rule, and maximum likelihood.`,
    ),
  ],
};
