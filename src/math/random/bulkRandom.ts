import { seededGenerator, type Random } from './random';

const BATCH = 1024;

/** A stream of uniforms that can also give raw bits, for draws that need only 32 of them. */
export interface BulkRandom extends Random {
  /** The next `count` words, up to 2,048, which the next call overwrites. */
  words(count: number): Int32Array;
}

/**
 * Steps xoroshiro128+, whose two 64-bit words are kept as 32-bit halves.
 * Each step gives the low half of their sum.
 */
function step(state: Int32Array, words: Int32Array, count: number): void {
  let [aHigh, aLow, bHigh, bLow] = [state[0]!, state[1]!, state[2]!, state[3]!];
  for (let i = 0; i < count; i++) {
    words[i] = aLow + bLow;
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

/** Two steps make the 53 bits of one uniform. */
function refill(state: Int32Array, words: Int32Array, uniforms: Float64Array): void {
  step(state, words, 2 * BATCH);
  for (let i = 0; i < BATCH; i++)
    uniforms[i] = (words[2 * i]! & (2 ** 26 - 1)) * 2 ** -26 + (words[2 * i + 1]! & (2 ** 27 - 1)) * 2 ** -53;
}

/**
 * The same stream as `seededRandom`, for millions of draws. The library keeps its state in an object's
 * fields, which Chromium stores as doubles; here it stays in integer registers for a whole batch.
 */
export function bulkRandom(seed: number, stream: number): BulkRandom {
  const state = Int32Array.from(seededGenerator(seed, stream).getState());
  const [halves, words] = [new Int32Array(2 * BATCH), new Int32Array(2 * BATCH)];
  const uniforms = new Float64Array(BATCH);
  let used = BATCH;
  const random = (): number => {
    if (used === BATCH) {
      refill(state, halves, uniforms);
      used = 0;
    }
    return uniforms[used++]!;
  };
  return Object.assign(random, {
    words(count: number) {
      step(state, words, count);
      return words;
    },
  });
}
