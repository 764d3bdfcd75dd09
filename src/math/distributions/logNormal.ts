import { continuous } from './define';
import type { Distribution } from './distribution';
import { gaussian } from './gaussian';

/** e^Y for a Gaussian Y with mean mu and standard deviation sigma: p(x) = p_Y(log x) / x. */
export function logNormal(mu: number, sigma: number): Distribution {
  const ofLog = gaussian(mu, sigma);
  return continuous({
    support: [0, Infinity],
    mean: Math.exp(mu + sigma ** 2 / 2),
    variance: -Math.expm1(-(sigma ** 2)) * Math.exp(2 * mu + 2 * sigma ** 2),
    mode: Math.exp(mu - sigma ** 2),
    logDensity(x) {
      const logX = Math.log(x);
      return x === 0 ? -Infinity : ofLog.logDensity(logX) - logX;
    },
    tails: (x) => ofLog.tails(Math.log(x)),
    quantile: (below) => Math.exp(ofLog.quantile(below)),
    upperQuantile: (above) => Math.exp(ofLog.upperQuantile(above)),
  });
}
