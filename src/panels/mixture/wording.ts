import type { Gaussian } from '../../math/mixture/gaussians';
import { percent, resolved } from '../../ui/format';

/** A log-likelihood or a BIC. Differences are what count, so it keeps its decimals however large it is. */
export function score(value: number | null): string {
  return value !== null && Math.abs(value) < 1e11 ? resolved(value, 0.1) : resolved(value, 0);
}

/** What a collapsed component has been flattened onto. */
export function collapsedOnto({ mean, flat }: Gaussian): string {
  const left = mean.length - flat;
  return ['a point', 'a line', 'a plane'][left] ?? `a ${left}-dimensional plane`;
}

export function labelOf(gaussian: Gaussian, index: number): string {
  const about = gaussian.flat > 0 ? `collapsed onto ${collapsedOnto(gaussian)}` : percent(gaussian.weight);
  return `${index + 1}: ${about}`;
}
