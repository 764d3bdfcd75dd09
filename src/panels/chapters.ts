export interface Chapter {
  /** Also the name of its built-in lesson. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** Panels' ids, in the order that they are taught. */
  readonly panels: readonly string[];
}

/**
 * Each panel stands with its heading as it opens, for the links that lead to it before its code has loaded.
 */
const CONTENTS: readonly (Omit<Chapter, 'panels'> & { questions: Record<string, string> })[] = [
  {
    id: 'probability',
    title: 'Probability',
    about: 'What a result tells you',
    questions: {
      test: 'You tested positive. Are you infected?',
      'bayes-table': 'Which explanation fits what you saw?',
      distribution: 'How likely is a value in this range?',
    },
  },
  {
    id: 'likelihood',
    title: 'Likelihood',
    about: 'Fitting a model to data',
    questions: {
      gaussian: 'Which Gaussian fits these points?',
      'exponential-family': 'Can one formula cover coins and counts?',
      estimators: 'Is the maximum-likelihood variance right on average?',
    },
  },
  {
    id: 'priors',
    title: 'Priors',
    about: 'From belief to better belief',
    questions: {
      beta: 'How often does this coin land heads?',
      dirichlet: 'How often does each outcome come up?',
      gamma: 'How often does it happen?',
      'gaussian-mean': 'What value lies behind the noise?',
      'mean-and-variance': 'What is the mean, if the noise is unknown?',
      grid: 'Draw any prior. What is the coin’s bias?',
      compare: 'Is A really better than B?',
    },
  },
  {
    id: 'dimensions',
    title: 'Many dimensions',
    about: 'Ellipses and clusters',
    questions: {
      covariance: 'How far is this point from the center?',
      mixture: 'Which groups hide in this data?',
    },
  },
];

export const CHAPTERS: readonly Chapter[] = CONTENTS.map(({ questions, ...chapter }) => ({
  ...chapter,
  panels: Object.keys(questions),
}));

export const OPENING_QUESTIONS: Readonly<Record<string, string>> = Object.fromEntries(
  CONTENTS.flatMap(({ questions }) => Object.entries(questions)),
);

export function chapterOf(panel: string): Chapter {
  return CHAPTERS.find(({ panels }) => panels.includes(panel))!;
}
