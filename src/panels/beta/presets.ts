import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'Seven heads in ten', note: 'A mild belief that the coin is fair', link: '' },
  {
    name: 'Three heads in three',
    note: 'Maximum likelihood rules tails out',
    link: 'alpha=1&beta=1&heads=3&tails=0',
  },
  { name: 'A stubborn prior', note: 'Ten flips barely move it', link: 'alpha=50&beta=50&heads=9&tails=1' },
  {
    name: 'Probably a trick coin',
    note: 'A U shape splits the interval in two',
    link: 'alpha=0.5&beta=0.5&heads=0&tails=0&level=0.8&shade=hdi',
  },
  {
    name: 'Laplace’s Paris births',
    note: 'Half a million births: more boys than girls',
    link: 'alpha=1&beta=1&heads=251527&tails=241945&heads-name=Boy&tails-name=Girl',
  },
];
