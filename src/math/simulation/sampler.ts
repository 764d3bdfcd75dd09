import type { BulkRandom } from '../random/bulkRandom';
import type { Experiment } from './experiments';

const BLOCK = 1024;

/** The next points of a population. Unless they are pairs, `ys` is `xs`. */
export interface Block {
  xs: Float64Array;
  ys: Float64Array;
}

export function emptyBlock({ isPaired }: Experiment): Block {
  const xs = new Float64Array(BLOCK);
  return { xs, ys: isPaired ? new Float64Array(BLOCK) : xs };
}

/** A growing sample that keeps only its sums. Adding points in any portions gives the same sums, bit for bit. */
export class Sampler {
  size = 0;
  sumX = 0;
  sumXX = 0;
  private sumY = 0;
  private sumXY = 0;
  private used = BLOCK;
  private readonly block: Block;
  private readonly isSpread: boolean;
  private readonly refill: () => void;

  constructor(experiment: Experiment, random: BulkRandom) {
    this.block = emptyBlock(experiment);
    this.isSpread = experiment.isSpread;
    this.refill = () => experiment.fill(random, this.block.xs, this.block.ys);
  }

  add(points: number): void {
    for (let left = points; left > 0;) {
      if (this.used === BLOCK) {
        this.refill();
        this.used = 0;
      }
      const portion = Math.min(left, BLOCK - this.used);
      this.addFromBlock(portion);
      left -= portion;
    }
  }

  /** The loop makes no call, so its sums stay in registers. */
  private addFromBlock(points: number): void {
    const { xs, ys } = this.block;
    let { sumX, sumXX, sumY, sumXY } = this;
    const end = this.used + points;
    for (let i = this.used; i < end; i++) {
      const x = xs[i]!;
      const y = ys[i]!;
      sumX += x;
      sumXX += x * x;
      sumY += y;
      sumXY += x * y;
    }
    this.sumX = sumX;
    this.sumXX = sumXX;
    this.sumY = sumY;
    this.sumXY = sumXY;
    this.used = end;
    this.size += points;
  }

  /** T. The one-pass formula is safe here, because the points are centered on 0 with a spread of 1. */
  statistic(): number {
    return this.isSpread ? this.sumXY - (this.sumX * this.sumY) / this.size : this.sumX;
  }

  /** Starts the next sample, further along the same stream. */
  clear(): void {
    this.size = this.sumX = this.sumXX = this.sumY = this.sumXY = 0;
  }
}
