import type { Gaussian } from '../../math/mixture/gaussians';
import type { Data } from '../../scenario/data';
import { resolved } from '../../ui/format';

/** A log-likelihood or a BIC. Differences are what count, so it keeps its decimals however large it is. */
export function score(value: number | null): string {
  return value !== null && Math.abs(value) < 1e11 ? resolved(value, 0.1) : resolved(value, 0);
}

/** What a collapsed component has been flattened onto. */
export function collapsedOnto({ mean, flat }: Gaussian): string {
  const left = mean.length - flat;
  return ['a point', 'a line', 'a plane'][left] ?? `a ${left}-dimensional plane`;
}

export function columnName({ names }: Data, index: number): string {
  return names[index] || `x${'₁₂₃₄₅₆₇₈'[index]}`;
}
