import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'A bent coin', note: 'Its η is the log-odds of heads', link: '' },
  { name: 'A three-sided die', note: 'Three chances, but only two are free', link: 'family=categorical' },
  { name: 'A Gaussian', note: 'One η shifts it, and one narrows it', link: 'family=gaussian' },
  { name: 'Calls in an hour', note: 'A Poisson: here h depends on x', link: 'family=poisson' },
  {
    name: 'Nothing but heads',
    note: 'No slope of A is steep enough to fit',
    link: 'view=slope&heads=5&tails=0',
  },
  {
    name: 'Waits, and their twin',
    note: 'An exponential: only the sum matters',
    link: 'view=twin&family=exponential&rate=1.5',
  },
];
