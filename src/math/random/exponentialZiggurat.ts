import type { BulkRandom } from './bulkRandom';

// Marsaglia and Tsang's ziggurat for the density e^(−x), built like the Gaussian's.

const LAYERS = 256;
/** Where the tail starts, and the area of a box: the pair for which the stack closes exactly at the peak. */
const TAIL = 7.69711747013105;
const AREA = (TAIL + 1) * Math.exp(-TAIL);

/** Each box's width, from the bottom up. The bottom box is widened to hold the tail's area too. */
const WIDTHS = new Float64Array(LAYERS + 1);
WIDTHS.set([TAIL + 1, TAIL]);
for (let layer = 1; layer < LAYERS - 1; layer++)
  WIDTHS[layer + 1] = -Math.log(Math.exp(-WIDTHS[layer]!) + AREA / WIDTHS[layer]!);
const HEIGHTS = WIDTHS.map((x) => Math.exp(-x));

/**
 * A place that the box above does not cover.
 * The tail is an exponential again, and a rejected place gives way to a draw by inversion.
 */
function settle(random: BulkRandom, layer: number, x: number): number {
  if (layer === 0) return TAIL - Math.log(1 - random());
  const height = HEIGHTS[layer]! + random() * (HEIGHTS[layer + 1]! - HEIGHTS[layer]!);
  return height < Math.exp(-x) ? x : -Math.log(1 - random());
}

/**
 * Fills `draws` with waits of rate 1, plus `start`.
 * A word's first 8 bits pick the box, and the other 24 the place.
 */
export function fillExponential(random: BulkRandom, draws: Float64Array, start: number): void {
  const words = random.words(draws.length);
  for (let i = 0; i < draws.length; i++) {
    const layer = words[i]! >>> 24;
    const x = ((words[i]! & 0xffffff) + 0.5) * 2 ** -24 * WIDTHS[layer]!;
    draws[i] = start + (x < WIDTHS[layer + 1]! ? x : settle(random, layer, x));
  }
}
