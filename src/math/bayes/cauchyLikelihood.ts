const LOG_BLOCK = 256 * Math.LN2;
const BLOCK = 2 ** 256;

/**
 * Σ log Cauchy(xₙ | location, scale) = −N log(π scale) − log Π (1 + zₙ²). No statistic sums the data up,
 * so every point is visited. The product is kept in range by exact powers of 2, which is far quicker
 * than a log for each point.
 */
export function cauchyLogLikelihood(x: Float64Array, location: number, scale: number): number {
  let [product, blocks, rest] = [1, 0, 0];
  const precision = 1 / scale;
  for (let n = 0; n < x.length; n++) {
    const z = (x[n]! - location) * precision;
    if (z * z > BLOCK) rest += 2 * Math.log(Math.abs(z));
    else product *= 1 + z * z;
    if (product > BLOCK) {
      product /= BLOCK;
      blocks++;
    }
  }
  return -x.length * Math.log(Math.PI * scale) - blocks * LOG_BLOCK - Math.log(product) - rest;
}
