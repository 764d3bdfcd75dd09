import type { Random } from './random';

// Marsaglia and Tsang's ziggurat. The half bell is covered by a stack of boxes of equal area. A draw picks a
// box and a place across it, and 98.5% of the time that place lies under the box above, so it is under the
// curve with no exp or log.

const LAYERS = 256;
/** Where the tail starts, and the area of a box: the pair for which the stack closes exactly at the peak. */
const TAIL = 3.654152885361009;
const AREA = 0.004928673233974655;

/** e^(−x²/2), the Gaussian density without its constant. */
const bell = (x: number): number => Math.exp((-x * x) / 2);

/** Each box's width, from the bottom up. The bottom box is widened to hold the tail's area too. */
const WIDTHS = new Float64Array(LAYERS + 1);
WIDTHS.set([AREA / bell(TAIL), TAIL]);
for (let layer = 1; layer < LAYERS - 1; layer++) {
  WIDTHS[layer + 1] = Math.sqrt(-2 * Math.log(bell(WIDTHS[layer]!) + AREA / WIDTHS[layer]!));
}
const HEIGHTS = WIDTHS.map(bell);

/** An exponential draw, thinned until it falls off like the bell. */
function drawTail(random: Random): number {
  for (;;) {
    const beyond = -Math.log(1 - random()) / TAIL;
    if (-2 * Math.log(1 - random()) >= beyond * beyond) return TAIL + beyond;
  }
}

/** Fills `draws` from N(0, 1). Filling two arrays in turn gives the same numbers as filling one long one. */
export function fillNormal(random: Random, draws: Float64Array): void {
  let filled = 0;
  while (filled < draws.length) {
    // One uniform serves twice: its first 8 bits pick the box, and the other 45 the sign and the place.
    const scaled = random() * LAYERS;
    const layer = scaled | 0;
    const x = (2 * (scaled - layer) - 1) * WIDTHS[layer]!;
    if (Math.abs(x) < WIDTHS[layer + 1]!) draws[filled++] = x;
    else if (layer === 0) draws[filled++] = Math.sign(x) * drawTail(random);
    else if (HEIGHTS[layer]! + random() * (HEIGHTS[layer + 1]! - HEIGHTS[layer]!) < bell(x))
      draws[filled++] = x;
  }
}
