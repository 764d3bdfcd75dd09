import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Six points', note: 'Move your guess uphill', link: '' },
  {
    name: 'Fit it by hand',
    note: 'The best fit is hidden until you find it',
    link: 'x=1.2,2.9,3.3,3.8,4.1,5,7.9&mu=6.5&sigma=3.5&best=hidden',
  },
  {
    name: 'One outlier',
    note: 'It drags the mean and swells the variance',
    link: 'x=3.8,4.4,5,5.6,6.2,14&mu=5&sigma=1.5&view=log',
  },
  { name: 'Two points', note: 'Dividing by N − 1 doubles the variance', link: 'x=4,6&mu=4.5&sigma=1.6' },
  { name: 'A single point', note: 'Shrink σ: there is no maximum', link: 'x=4&mu=4&sigma=1' },
  {
    name: 'Michelson’s speed of light',
    note: '100 measurements from 1879, in km/s',
    link: 'dataset=michelson&mu=299800&sigma=120',
  },
];
