import type { Distribution } from './distribution';
import { gamma } from './gamma';

/** The sum of df squared standard Gaussians, which is Gamma(df / 2, ½). */
export function chiSquared(df: number): Distribution {
  return gamma(df / 2, 0.5);
}
