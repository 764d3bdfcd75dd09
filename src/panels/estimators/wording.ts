import { chance, resolved, short } from '../../ui/format';
import type { Model } from './model';

/** An estimate, with the digits that tell it from its neighbors and from the truth. */
export function estimateText(value: number, { setup, exact }: Model): string {
  if (setup.population.target === 'proportion' && value > 0.995) return chance(value);
  if (Math.abs(setup.origin) > 1e13 * exact.sd) return short(value, 12);
  return resolved(value, exact.bias === 0 ? exact.sd : Math.min(exact.sd, 10 * Math.abs(exact.bias)));
}
