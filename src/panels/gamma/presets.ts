import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Eleven in four', note: 'Watch longer, and the belief narrows', link: '' },
  {
    name: 'Nothing yet',
    note: 'Maximum likelihood says never',
    link: 'shape=1&rate=1&events=0&exposure=5&true-rate=0.2&threshold=0.5&future=5&next=0',
  },
  {
    name: 'Waiting for the bus',
    note: 'Waits teach as counts do',
    link: 'observed=waits&shape=1&rate=10&events=5&exposure=41&true-rate=0.12&threshold=0.1&future=20&event-name=buses&unit-name=minute',
  },
  {
    name: 'Prussian horse kicks',
    note: 'Real counts, from Bortkiewicz (1898)',
    link: 'shape=1&rate=1&events=122&exposure=200&true-rate=0.6&threshold=0.5&next=0&event-name=deaths&unit-name=corps+and+year',
  },
];
