import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Four noisy readings', note: 'The posterior lies between prior and data', link: '' },
  {
    name: 'One point, equal trust',
    note: 'The posterior lands exactly halfway',
    link: 'x=4&prior-mean=0&prior-sd=1.5&sigma=1.5',
  },
  {
    name: 'A stubborn prior gives way',
    note: 'Slide Points seen to add the gray ones',
    link: 'x=4.6,2.2,5.8,3.4,6.9,1.3,4.1,5.2,2.8,3.9,0.6,4.9,7.4,3.1,5.5,2.5&prior-sd=0.7&seen=2',
  },
  {
    name: 'Michelson’s speed of light',
    note: 'Precise, yet wrong: all runs share an error',
    link: 'dataset=michelson&prior-mean=299950&prior-sd=50&sigma=80&true-mean=299850',
  },
  {
    name: 'Only N and the average',
    note: 'They are all that the posterior needs',
    link: 'sample-size=25&sample-mean=3&prior-sd=0.5',
  },
];
