import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'A three-sided die', note: 'Ten rolls pull the belief toward A', link: '' },
  {
    name: 'A face never seen',
    note: 'Maximum likelihood rules it out',
    link: 'alpha=1,1,1,1,1,1&counts=3,0,2,5,1,4&labels=One,Two,Three,Four,Five,Six&row=2&versus=4',
  },
  {
    name: 'Probably a trick die',
    note: 'Below α = 1, belief moves to the corners',
    link: 'alpha=0.2,0.2,0.2&counts=0,0,0&die=1,18,1',
  },
  {
    name: 'Hair of 592 students',
    note: 'Real counts, from Snee (1974)',
    link: 'alpha=1,1,1,1&counts=108,286,71,127&labels=Black,Brown,Red,Blond&row=2&versus=4',
  },
];
