export interface Term {
  readonly name: string;
  /** How it is spelled in running text, as a regular expression. Words in capitals match only so. */
  readonly pattern: string;
  /** One sentence. */
  readonly meaning: string;
}

/** Where two could match at one place, the earlier wins. */
export const TERMS: readonly Term[] = [
  [
    'Maximum likelihood',
    'maximum likelihood|ML',
    'The estimate under which the data that you saw would have been most probable.',
  ],
  ['MAP', 'MAP|maximum a posteriori', 'Maximum a posteriori: the value at the peak of the posterior.'],
  [
    'Log-likelihood',
    'log-likelihoods?',
    'The logarithm of the likelihood, which turns its product into a sum and peaks at the same place.',
  ],
  ['Likelihood', 'likelihoods?', 'How probable the data that you saw is, as a function of the unknown.'],
  ['Prior', 'priors?', 'Your belief about the unknown before you see the data, as a distribution.'],
  [
    'Posterior',
    'posteriors?',
    'Your belief about the unknown after you see the data: prior times likelihood, rescaled to a total of 1.',
  ],
  [
    'Conjugate',
    'conjugate|conjugacy',
    'A prior is conjugate when the posterior is in the same family, so that data only changes its parameters.',
  ],
  [
    'Credible interval',
    'credible intervals?',
    'A range that holds the unknown with a stated posterior probability.',
  ],
  [
    'Confidence interval',
    'confidence intervals?',
    'A range from a method that catches the true value in a stated share of repeated samples.',
  ],
  [
    'Bayes factor',
    'Bayes factors?',
    'How many times more probable the data is under one model than under another.',
  ],
  [
    'Naive Bayes',
    'naive Bayes',
    'Bayes’ rule for several clues that are taken to be independent once the hypothesis is known.',
  ],
  [
    'Evidence',
    'evidence',
    'The probability of the data, averaged over the prior: the number that Bayes’ rule divides by.',
  ],
  [
    'Marginal',
    'marginals?',
    'The distribution of one variable alone, with the others summed or integrated out.',
  ],
  ['Conditional', 'conditional', 'A probability or distribution once something else is known.'],
  ['Joint', 'joint', 'The probability of several things together.'],
  [
    'Independent',
    'independent',
    'Knowing one changes nothing about the other, so their probabilities multiply.',
  ],
  ['Prevalence', 'prevalence', 'The share of people who have the condition, before any test.'],
  ['Sensitivity', 'sensitivity', 'The chance that the test is positive for someone who has the condition.'],
  [
    'Specificity',
    'specificity',
    'The chance that the test is negative for someone who does not have the condition.',
  ],
  [
    'Log-odds',
    'log-odds',
    'The logarithm of p / (1 − p), which stretches a probability over the whole number line.',
  ],
  [
    'Density',
    'density',
    'Probability for each unit of a continuous variable, so that an area under it is a probability.',
  ],
  ['Mode', 'mode', 'The most probable value: the peak of a distribution.'],
  ['Quantile', 'quantiles?', 'The least value that has a stated share of the probability at or below it.'],
  [
    'Standard deviation',
    'standard deviations?',
    'The square root of the variance: a typical distance from the mean.',
  ],
  [
    'Covariance',
    'covariances?',
    'The average product of two variables’ distances from their means, positive when they rise together.',
  ],
  ['Variance', 'variances?', 'The average squared distance from the mean.'],
  ['Precision', 'precisions?', 'One over a variance, so that a narrower distribution has more.'],
  [
    'Sufficient statistic',
    'sufficient statistics?',
    'A summary of the data that holds all that the data says about the parameters.',
  ],
  [
    'Exponential family',
    'exponential famil(?:y|ies)',
    'Distributions of the form h(x) exp{ηT(x) − A(η)}, in which the data meets the parameters only through T.',
  ],
  [
    'Natural parameter',
    'natural parameters?',
    'The number η that multiplies the statistic T(x) in an exponential family’s exponent.',
  ],
  [
    'Log partition function',
    'log[- ]partition(?: function)?',
    'The term A(η) that makes an exponential family’s probabilities total 1.',
  ],
  [
    'Lagrange multiplier',
    'Lagrange multipliers?',
    'An extra unknown that lets a maximum under a constraint be found by setting slopes to zero.',
  ],
  ['Estimator', 'estimators?', 'A rule that turns a sample into an estimate.'],
  ['Unbiased', 'unbiased', 'Right on average over all possible samples.'],
  ['Consistent', 'consistent', 'Closing in on the truth as the sample grows.'],
  [
    'Central limit theorem',
    'central limit theorem',
    'The average of many independent draws with a finite variance is nearly Gaussian, whatever their own shape.',
  ],
  [
    'Degrees of freedom',
    'degrees of freedom',
    'The parameter that sets how heavy the tails of Student’s t are, roughly the number of points behind the estimate of spread.',
  ],
  [
    'Eigenvector',
    'eigenvectors?',
    'A direction that a matrix only stretches; for a covariance, an axis of the ellipse.',
  ],
  [
    'Eigenvalue',
    'eigenvalues?',
    'How much a matrix stretches an eigenvector; for a covariance, the variance along that axis.',
  ],
  [
    'Mahalanobis distance',
    'Mahalanobis(?: distance)?',
    'Distance from the center, counted in the standard deviations of each of the ellipse’s axes.',
  ],
  [
    'Responsibility',
    'responsibilit(?:y|ies)',
    'The posterior probability that a point came from one component of a mixture.',
  ],
  [
    'EM',
    'EM',
    'Expectation–maximization: share the points among the components, refit each to its share, and repeat.',
  ],
  [
    'BIC',
    'BIC',
    'A score for a fit, lower being better: −2 × log-likelihood, plus log N for each parameter.',
  ],
  ['AIC', 'AIC', 'A score for a fit, lower being better: −2 × log-likelihood, plus 2 for each parameter.'],
].map(([name, pattern, meaning]) => ({ name: name!, pattern: pattern!, meaning: meaning! }));

/** A term may open a sentence, and so begin with a capital. */
const anyCase = (pattern: string): string =>
  pattern.replace(/(?<=^|\|)[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
const ANY_TERM = new RegExp(
  `(?<![\\w-])(?:${TERMS.map(({ pattern }) => `(${anyCase(pattern)})`).join('|')})(?![\\w-])`,
  'g',
);

/**
 * The text in pieces, where the first use of each term is a piece of its own. `seen` has those already met.
 */
export function splitAtTerms(text: string, seen = new Set<Term>()): { text: string; term?: Term }[] {
  const pieces: { text: string; term?: Term }[] = [];
  let from = 0;
  for (const match of text.matchAll(ANY_TERM)) {
    const term = TERMS[match.findLastIndex(Boolean) - 1]!;
    if (seen.has(term)) continue;
    seen.add(term);
    pieces.push({ text: text.slice(from, match.index) }, { text: match[0], term });
    from = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(from) }];
}
