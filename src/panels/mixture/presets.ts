import type { Preset } from '../panel';
import { LISTS } from './inputs';

const keeps = [...LISTS, 'dimensions'];

export const presets: readonly Preset[] = [
  { name: 'Old Faithful', note: 'One Gaussian peaks between the groups', link: '', keeps },
  {
    name: 'Irises, step by step',
    note: 'Press Play: EM nearly finds the species',
    link: 'dataset=iris&k=3&across=3&up=4&step=0',
    keeps,
  },
  {
    name: 'A component collapses',
    note: 'A higher likelihood, and a worse fit',
    link: 'x1=0.6,1.1,1.4,1.7,2,2.3,2.9,4.3,4.8,5.2,5.5,5.9,6.4,7,9.5,9.5&k=2&start=1',
    keeps,
  },
  {
    name: 'One round by hand',
    note: 'Check the table, then take the M step',
    link: 'start=mine&x1=1,2,3,4,6,7&k=2&weights=1,1&means=2,5&sds=1,1&step=1',
  },
  {
    name: 'Penguins, by species',
    note: 'Known classes give a boundary',
    link: 'dataset=penguins&k=3&view=classes&across=1&up=3&probe=43&probe-2=200',
    keeps,
  },
  { name: 'Build your own', note: 'First the component, then the point', link: 'mode=build', keeps },
];
