import type { Gaussian } from '../../math/mixture/gaussians';
import { shortened } from '../../ui/chart/names';
import { percent, resolved } from '../../ui/format';

/** A log-likelihood or a BIC. Differences are what count, so it keeps its decimals however large it is. */
export function score(value: number | null): string {
  return value !== null && Math.abs(value) < 1e11 ? resolved(value, 0.1) : resolved(value, 0);
}

/** What has become of a component whose variance is at the floor. */
export function collapseOf({ weight, mean, flat }: Gaussian): string {
  if (weight === 0) return 'lost every point';
  const left = mean.length - flat;
  return `collapsed onto ${['a point', 'a line', 'a plane'][left] ?? `a ${left}-dimensional plane`}`;
}

export function labelOf(gaussian: Gaussian, index: number, names?: readonly string[]): string {
  return `${names ? shortened(names[index]!) : index + 1}: ${gaussian.flat > 0 ? collapseOf(gaussian) : percent(gaussian.weight)}`;
}
