import { isSpread, type Population } from './estimators';
import type { Random } from '../random/random';
import { fillNormal } from '../random/ziggurat';

const BLOCK = 1024;

/** The next points of a population. Only a covariance has a second coordinate; otherwise `ys` is `xs`. */
export interface Block {
  xs: Float64Array;
  ys: Float64Array;
}

export function emptyBlock({ target }: Population): Block {
  const xs = new Float64Array(BLOCK);
  return { xs, ys: target === 'covariance' ? new Float64Array(BLOCK) : xs };
}

export function fillBlock({ target, truth }: Population, random: Random, { xs, ys }: Block): void {
  if (target === 'proportion') for (let i = 0; i < BLOCK; i++) xs[i] = Number(random() < truth);
  else fillNormal(random, xs);
  if (target !== 'covariance') return;
  fillNormal(random, ys);
  const own = Math.sqrt(1 - truth * truth);
  for (let i = 0; i < BLOCK; i++) ys[i] = truth * xs[i]! + own * ys[i]!;
}

/** A growing sample that keeps only its sums. Adding points in any portions gives the same sums, bit for bit. */
export class Sampler {
  size = 0;
  private sumX = 0;
  private sumY = 0;
  private sumXY = 0;
  private used = BLOCK;
  private readonly block: Block;
  private readonly isSpread: boolean;
  private readonly refill: () => void;

  constructor(population: Population, random: Random) {
    this.block = emptyBlock(population);
    this.isSpread = isSpread(population.target);
    this.refill = () => fillBlock(population, random, this.block);
  }

  add(points: number): void {
    const { xs, ys } = this.block;
    let { sumX, sumY, sumXY, used } = this;
    for (let i = 0; i < points; i++, used++) {
      if (used === BLOCK) {
        this.refill();
        used = 0;
      }
      sumX += xs[used]!;
      sumY += ys[used]!;
      sumXY += xs[used]! * ys[used]!;
    }
    this.sumX = sumX;
    this.sumY = sumY;
    this.sumXY = sumXY;
    this.used = used;
    this.size += points;
  }

  /** T. The one-pass formula is safe here, because the points are centered on 0 with a spread of 1. */
  statistic(): number {
    return this.isSpread ? this.sumXY - (this.sumX * this.sumY) / this.size : this.sumX;
  }

  /** Starts the next sample, further along the same stream. */
  clear(): void {
    this.size = this.sumX = this.sumY = this.sumXY = 0;
  }
}
