import { chance, inFull, resolved } from '../../ui/format';
import type { Values } from './inputs';
import type { Model } from './model';

/** An estimate, with the digits that tell it from its neighbors and from the truth. */
export function estimateText(value: number, { setup, exact }: Model): string {
  if (setup.experiment.isCount && value > 0.995) return chance(value);
  if (Math.abs(setup.origin) > 1e13 * exact.sd) return inFull(value);
  return resolved(value, exact.bias === 0 ? exact.sd : Math.min(exact.sd, 10 * Math.abs(exact.bias)));
}

/** The exact average of one of the chosen estimator's rivals. */
export function averageOf({ standings }: Model, estimator: Values['estimator']): number {
  return standings.find(({ id }) => id === estimator)!.mean;
}

/** Whether t intervals hold the mean exactly as often as they promise. */
export function keepsItsLevel({ setup }: Model): boolean {
  return setup.target.hasPopulation && setup.population.isGaussian;
}
