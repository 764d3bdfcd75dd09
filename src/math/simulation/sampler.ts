import type { Random } from '../random/random';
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
  private sumXX = 0;
  private sumY = 0;
  private sumXY = 0;
  private used = BLOCK;
  private readonly block: Block;
  private readonly isSpread: boolean;
  private readonly refill: () => void;

  constructor(experiment: Experiment, random: Random) {
    this.block = emptyBlock(experiment);
    this.isSpread = experiment.isSpread;
    this.refill = () => experiment.fill(random, this.block.xs, this.block.ys);
  }

  add(points: number): void {
    const { xs, ys } = this.block;
    let { sumX, sumXX, sumY, sumXY, used } = this;
    for (let i = 0; i < points; i++, used++) {
      if (used === BLOCK) {
        this.refill();
        used = 0;
      }
      sumX += xs[used]!;
      sumXX += xs[used]! * xs[used]!;
      sumY += ys[used]!;
      sumXY += xs[used]! * ys[used]!;
    }
    this.sumX = sumX;
    this.sumXX = sumXX;
    this.sumY = sumY;
    this.sumXY = sumXY;
    this.used = used;
    this.size += points;
  }

  /** T. The one-pass formula is safe here, because the points are centered on 0 with a spread of 1. */
  statistic(): number {
    return this.isSpread ? this.sumXY - (this.sumX * this.sumY) / this.size : this.sumX;
  }

  /** Σ(x − x̄)². */
  squares(): number {
    return this.sumXX - (this.sumX * this.sumX) / this.size;
  }

  /** Starts the next sample, further along the same stream. */
  clear(): void {
    this.size = this.sumX = this.sumXX = this.sumY = this.sumXY = 0;
  }
}
