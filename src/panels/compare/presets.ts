import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Two versions of a page', note: 'The curves overlap, yet A is very likely ahead', link: '' },
  {
    name: 'Aspirin and heart attacks',
    note: 'Physicians’ Health Study, 1988: a small gap, but sure',
    link: 'heads=189,104&tails=10845,10933&names=Placebo,Aspirin&outcome-name=heart+attacks&better=smaller&margin=0.005',
  },
  {
    name: 'Twelve newborns',
    note: 'Bartlett, 1985: 11 of 11 lived, and 0 of 1',
    link: 'heads=11,0&tails=0,1&names=ECMO,Control&outcome-name=survivors&margin=0.2',
  },
  {
    name: 'Boys in London and Paris',
    note: 'Laplace: a sure gap, too small to matter',
    link: 'heads=737629,251527&tails=698958,241945&names=London,Paris&outcome-name=boys&margin=0.01&view=difference',
  },
  {
    name: 'Two birth rates',
    note: 'Children of 155 women, from Hoff (2009)',
    link: 'observed=counts&names=No+degree,Degree&outcome-name=children&margin=0.25',
  },
];
