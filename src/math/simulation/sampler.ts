import type { BulkRandom } from '../random/bulkRandom';
import type { Experiment } from './experiments';

const BLOCK = 1024;

/** The next points of a population. Unless they are pairs, `ys` is `xs`. */
export interface Block {
  xs: Float64Array;
  ys: Float64Array;
}

/** Room for one block, with a second column only for pairs. */
export function emptyBlock({ isPaired }: Experiment): Block {
  const xs = new Float64Array(BLOCK);
  return { xs, ys: isPaired ? new Float64Array(BLOCK) : xs };
}

/** The samples that one block finished: each one's T, Σx and Σx². */
export interface Batch {
  length: number;
  statistics: Float64Array;
  sumsX: Float64Array;
  sumsXX: Float64Array;
}

/** T. The one-pass formula is safe here, because the points are centered on 0 with a spread of 1. */
function statisticOf(isSpread: boolean, n: number, sumX: number, sumY: number, sumXY: number): number {
  return isSpread ? sumXY - (sumX * sumY) / n : sumX;
}

/**
 * A growing sample that keeps only its sums. Adding points in any portions gives the same sums, bit for bit.
 */
export class Sampler {
  size = 0;
  private sumX = 0;
  private sumXX = 0;
  private sumY = 0;
  private sumXY = 0;
  private used = BLOCK;
  private readonly block: Block;
  private readonly batch: Batch;
  private readonly isSpread: boolean;
  private readonly refill: () => void;

  constructor(experiment: Experiment, random: BulkRandom) {
    const column = (): Float64Array => new Float64Array(BLOCK);
    this.block = emptyBlock(experiment);
    this.batch = { length: 0, statistics: column(), sumsX: column(), sumsXX: column() };
    this.isSpread = experiment.isSpread;
    this.refill = () => experiment.fill(random, this.block.xs, this.block.ys);
  }

  /** Grows the one sample. */
  add(points: number): void {
    const size = this.size + points;
    while (this.size < size) this.draw(size - this.size, size + 1);
  }

  /**
   * Adds up to `points` points from one block, and starts a new sample each time that one has n.
   * The next call overwrites the batch. The sums are copied out so that they stay in registers.
   */
  draw(points: number, n: number): Batch {
    if (this.used === BLOCK) {
      this.refill();
      this.used = 0;
    }
    const { block, batch, isSpread } = this;
    const [{ xs, ys }, { statistics, sumsX, sumsXX }] = [block, batch];
    let { size, sumX, sumXX, sumY, sumXY } = this;
    let finished = 0;
    const end = Math.min(BLOCK, this.used + points);
    for (let i = this.used; i < end; i++) {
      const x = xs[i]!;
      const y = ys[i]!;
      sumX += x;
      sumXX += x * x;
      sumY += y;
      sumXY += x * y;
      if (++size < n) continue;
      statistics[finished] = statisticOf(isSpread, n, sumX, sumY, sumXY);
      sumsX[finished] = sumX;
      sumsXX[finished++] = sumXX;
      size = 0;
      sumX = sumXX = sumY = sumXY = 0;
    }
    this.size = size;
    this.sumX = sumX;
    this.sumXX = sumXX;
    this.sumY = sumY;
    this.sumXY = sumXY;
    this.used = end;
    batch.length = finished;
    return batch;
  }

  statistic(): number {
    return statisticOf(this.isSpread, this.size, this.sumX, this.sumY, this.sumXY);
  }
}
