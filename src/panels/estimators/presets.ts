import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'The ML variance runs low', note: 'With 5 points, by a fifth on average', link: '' },
  { name: 'Why it runs low', note: 'Points lie closer to their own mean', link: 'n=4&seed=23&view=sample' },
  {
    name: 'A biased estimator wins',
    note: 'A little bias buys much less variance',
    link: 'estimator=proportion-bayes&n=10&p=0.7&alpha=3&beta=3',
  },
  {
    name: 'More data mends a bad prior',
    note: 'Biased at every N, yet consistent',
    link: 'estimator=proportion-map&n=10&p=0.8&alpha=2&beta=20&view=consistency',
  },
  {
    name: 'Means become Gaussian',
    note: 'Raise N, and the peaks melt into one',
    link: 'estimator=mean&population=two-peaks&n=2',
  },
  {
    name: 'One interval in 20 misses',
    note: 'In the long run. Then try Skewed',
    link: 'estimator=mean&view=coverage',
  },
];
