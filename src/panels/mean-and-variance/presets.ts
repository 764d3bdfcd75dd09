import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Five readings', note: 'The larger σ, the less is known of μ', link: '' },
  {
    name: 'Only two points',
    note: 'The forecast has very wide tails',
    link: 'x=4.4,5.9&shape=0.5&scale=0.5',
  },
  {
    name: 'Student’s sleep drug',
    note: 'Hours gained by ten patients (1908)',
    link: 'x=1.2,2.4,1.3,1.3,0,1,1.8,0.8,4.6,1.4&columns=extra+sleep&prior-mean=0&prior-strength=0.001&shape=0.001&scale=0.001',
  },
  {
    name: 'Only a summary',
    note: 'Raise N, and the two intervals meet',
    link: 'sample-size=4&sample-mean=5&sample-sd=2&prior-mean=5&prior-strength=0.001&shape=0.001&scale=0.001',
  },
];
