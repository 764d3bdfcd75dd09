export interface Chapter {
  /** Also the name of its built-in lesson. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** Panels' ids, in the order that they are taught. */
  readonly panels: readonly string[];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'probability',
    title: 'Probability',
    about: 'What a result tells you',
    panels: ['test', 'bayes-table', 'distribution'],
  },
  {
    id: 'likelihood',
    title: 'Likelihood',
    about: 'Fitting a model to data',
    panels: ['gaussian', 'exponential-family', 'estimators'],
  },
  {
    id: 'priors',
    title: 'Priors',
    about: 'From belief to better belief',
    panels: ['beta', 'dirichlet', 'gamma', 'gaussian-mean', 'mean-and-variance', 'grid', 'compare'],
  },
  {
    id: 'dimensions',
    title: 'Many dimensions',
    about: 'Ellipses and clusters',
    panels: ['covariance', 'mixture'],
  },
];

export function chapterOf(panel: string): Chapter {
  return CHAPTERS.find(({ panels }) => panels.includes(panel))!;
}
