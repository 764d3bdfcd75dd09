import { continuous } from './define';
import type { Distribution } from './distribution';
import { gamma } from './gamma';
import { gaussian } from './gaussian';

/**
 * |Y| for a Gaussian Y about 0: twice its density, for x ≥ 0.
 * The square is Gamma(½, 1 / 2σ²), which gives the tails.
 */
export function halfNormal(sigma: number): Distribution {
  const [signed, square] = [gaussian(0, sigma), gamma(0.5, 0.5)];
  const mean = sigma * Math.sqrt(2 / Math.PI);
  return continuous({
    support: [0, Infinity],
    mean,
    variance: sigma ** 2 - mean ** 2,
    mode: 0,
    logDensity: (x) => Math.LN2 + signed.logDensity(x),
    tails: (x) => square.tails((x / sigma) ** 2),
    quantile: (below) => sigma * Math.sqrt(square.quantile(below)),
    upperQuantile: (above) => signed.upperQuantile(above / 2),
  });
}
