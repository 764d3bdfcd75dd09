import type { Preset } from '../panel';

export const presets: readonly Preset[] = [
  { name: 'A bent coin', note: 'The slope is its chance of heads', link: '' },
  { name: 'Nothing but heads', note: 'No slope is steep enough to fit', link: 'heads=5&tails=0' },
  { name: 'A three-sided die', note: 'Three chances, but only two are free', link: 'family=categorical' },
  { name: 'A Gaussian', note: 'A parabola whose curvature is σ²', link: 'family=gaussian' },
];
