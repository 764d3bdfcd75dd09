import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Near, yet unusual', note: 'A short step across the grain', link: '' },
  { name: 'Far, yet ordinary', note: 'A long step along the grain', link: 'probe=3.5,2.2' },
  {
    name: 'A typed matrix',
    note: 'Try a covariance of 5: it is too large',
    link: 'cov-form=matrix&cov=5,2,2,2&probe=2,-1',
  },
  {
    name: 'Two marginals',
    note: 'Move ρ: the edges stay as they are',
    link: 'view=marginals&cov=4,-2.4,-2.4,2.25&probe=2,-1.5',
  },
  { name: 'A slice', note: 'Knowing one value narrows the other', link: 'view=slice&probe=3,-1.5' },
  { name: 'Iris petals', note: 'Two of four columns, fitted', link: 'dataset=iris&pair=3,4&probe=4.6,0.8' },
  {
    name: 'Old Faithful',
    note: 'Each value is common; the pair is not',
    link: 'dataset=faithful&probe=2,80',
  },
  {
    name: 'Points on a line',
    note: 'The fit is singular: it has no width',
    link: 'x1=1,2,4,5,7&x2=1.5,2,3,3.5,4.5&probe=5,1',
  },
];
