import { seededGenerator, type Random } from './random';

const BATCH = 1024;

/** Steps xoroshiro128+, whose two 64-bit words are kept as 32-bit halves. Two steps make the 53 bits of one uniform. */
function refill(state: Int32Array, uniforms: Float64Array): void {
  let [aHigh, aLow, bHigh, bLow] = [state[0]!, state[1]!, state[2]!, state[3]!];
  let leading = 0;
  for (let step = 0; step < 2 * BATCH; step++) {
    const bits = (aLow + bLow) | 0;
    if (step & 1)
      uniforms[step >> 1] = (leading & (2 ** 26 - 1)) * 2 ** -26 + (bits & (2 ** 27 - 1)) * 2 ** -53;
    leading = bits;
    const high = aHigh ^ bHigh;
    const low = aLow ^ bLow;
    const rotatedHigh = (aHigh << 24) | (aLow >>> 8);
    aLow = ((aLow << 24) | (aHigh >>> 8)) ^ low ^ (low << 16);
    aHigh = rotatedHigh ^ high ^ ((high << 16) | (low >>> 16));
    bLow = (high << 5) | (low >>> 27);
    bHigh = (low << 5) | (high >>> 27);
  }
  state.set([aHigh, aLow, bHigh, bLow]);
}

/**
 * The same stream as `seededRandom`, for millions of draws. The library keeps its state in an object's fields,
 * which Chromium stores as doubles; here it stays in integer registers for a whole batch.
 */
export function bulkRandom(seed: number, stream: number): Random {
  const state = Int32Array.from(seededGenerator(seed, stream).getState());
  const uniforms = new Float64Array(BATCH);
  let used = BATCH;
  return () => {
    if (used === BATCH) {
      refill(state, uniforms);
      used = 0;
    }
    return uniforms[used++]!;
  };
}
