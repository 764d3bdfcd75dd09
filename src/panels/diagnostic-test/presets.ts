import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'COVID-19 PCR test', note: 'One person in ten is infected', link: '' },
  {
    name: 'The same test, a rare disease',
    note: 'One in a hundred: watch the answer fall',
    link: 'prevalence=0.01',
  },
  {
    name: 'A second positive',
    note: 'The posterior becomes the next prior',
    link: 'prevalence=0.01&results=1,1',
  },
  {
    name: 'One in a million',
    note: 'A superb test, and still mostly false alarms',
    link: 'prevalence=1e-6&sensitivity=0.999&specificity=0.9999',
  },
  { name: 'A useless test', note: 'The result changes nothing', link: 'sensitivity=0.3&specificity=0.7' },
];
