import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'One standard deviation', note: 'About two values in three are this close', link: '' },
  {
    name: 'Eight heads or more',
    note: 'In ten fair flips, 8 itself counts',
    link: 'family=binomial&n=10&p=0.5&low=8&high=&at=8&below=0.95',
  },
  {
    name: 'Rare events',
    note: 'Many trials, a small chance: nearly Poisson',
    link: 'family=binomial&n=100&p=0.03&low=&high=1&at=1&below=0.95&limit=poisson',
  },
  {
    name: 'Heavy tails',
    note: 'Beyond ±1.96 lies far more than 5%',
    link: 'family=student-t&df=3&low=-1.96&high=1.96&region=tails&limit=gaussian',
  },
  {
    name: 'Waiting for a bus',
    note: '500 draws fill in the curve',
    link: 'family=exponential&rate=0.1&low=15&high=&at=15&below=0.5&draws=500',
  },
  {
    name: 'Fit penguins’ weights',
    note: 'Skewed, so a Gaussian is not the best',
    link: 'dataset=penguins&columns=body_mass_g&mu=4201.754&sigma=800.781&low=5000&high=&at=5000',
  },
];
