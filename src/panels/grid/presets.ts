import { times } from '../../math/arrays';
import type { Preset } from '../panel';

const flat = (size: number): string => `shape=flat&prior=${times(size, () => 1).join()}`;

export const presets: readonly Preset[] = [
  { name: 'A coin spun on its edge', note: 'It is biased, but which way?', link: '' },
  {
    name: 'Five points',
    note: 'McElreath’s globe, 6 in 9: add points to meet the Beta',
    link: `${flat(5)}&heads=6&tails=3`,
  },
  {
    name: 'A zero is forever',
    note: '80 tails in 100 cannot cross a prior of 0',
    link: 'shape=step&heads=20&tails=80',
  },
  {
    name: 'Is the euro fair?',
    note: 'MacKay’s 140 heads in 250 leave the spike standing',
    link: `shape=spike&prior=${times(41, (i) => (i === 20 ? 40 : 1)).join()}&heads=140&tails=110`,
  },
  {
    name: 'A lighthouse',
    note: 'Gull’s puzzle: four flashes, and two places it could be',
    link: `likelihood=cauchy&${flat(201)}&x=-4.1,-3.2,3.9,4.4`,
  },
];
