import { clamp } from '../../math/arrays';
import type { Point } from './axis';
import type { Box } from './plot';

const CELL = 4;
/** What it costs to cover one cell of each kind. */
const [TINT, SPECK, LINE, LABEL] = [1, 5, 12, 250];

/** A coarse picture of what is already drawn in a chart's box, in pixels, so that labels can keep off it. */
export class Occupancy {
  private readonly columns: number;
  private readonly cells: Uint8Array;

  constructor(readonly box: Box) {
    this.columns = Math.ceil((box.right - box.left) / CELL) + 1;
    this.cells = new Uint8Array(this.columns * (Math.ceil((box.bottom - box.top) / CELL) + 1));
  }

  private index(x: number, y: number): number {
    return Math.floor((y - this.box.top) / CELL) * this.columns + Math.floor((x - this.box.left) / CELL);
  }

  private mark(x: number, y: number, cost: number): void {
    const { left, right, top, bottom } = this.box;
    if (!(x >= left && x <= right && y >= top && y <= bottom)) return;
    const cell = this.index(x, y);
    if (this.cells[cell]! < cost) this.cells[cell] = cost;
  }

  /** One point of a cloud. */
  addSpeck(x: number, y: number): void {
    for (const across of [-2, 2]) for (const down of [-2, 2]) this.mark(x + across, y + down, SPECK);
  }

  addLine(pixels: readonly Point[]): void {
    pixels.forEach(([x1, y1], i) => {
      const [x0, y0] = pixels[i - 1] ?? [x1, y1];
      const steps = clamp(Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) / CELL), 1, 600);
      for (let step = 1; step <= steps; step++)
        this.mark(x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps, LINE);
    });
  }

  /**
   * The inside of a convex shape, filled between the crossings of each row.
   * It overwrites, so areas are added first.
   */
  addArea(outline: readonly Point[]): void {
    const { left, right, top, bottom } = this.box;
    for (let y = top; y <= bottom; y += CELL) {
      let [from, to] = [Infinity, -Infinity];
      for (let i = 1; i < outline.length; i++) {
        const [a, b] = [outline[i - 1]!, outline[i]!];
        if (a[1] < y === b[1] < y) continue;
        const x = a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);
        [from, to] = [Math.min(from, x), Math.max(to, x)];
      }
      [from, to] = [Math.max(from, left), Math.min(to, right)];
      if (from < to) this.cells.fill(TINT, this.index(from, y), this.index(to, y));
    }
  }

  /** A rectangle that must stay uncovered: a label or a handle. */
  reserve([x, y]: Point, [halfWidth, halfHeight]: Point): void {
    for (let down = -halfHeight; down < halfHeight + CELL; down += CELL)
      for (let across = -halfWidth; across < halfWidth + CELL; across += CELL)
        this.mark(x + Math.min(across, halfWidth), y + Math.min(down, halfHeight), LABEL);
  }

  /**
   * The cost of a leader, which may cross lines but no label.
   * Its last `spared` pixels may be on its own handle.
   */
  costAlong([x0, y0]: Point, [x1, y1]: Point, spared: number): number {
    const length = Math.hypot(x1 - x0, y1 - y0);
    for (let far = 0; far < length - spared; far += CELL) {
      if (this.cells[this.index(x0 + ((x1 - x0) * far) / length, y0 + ((y1 - y0) * far) / length)] === LABEL)
        return LABEL;
    }
    return 0;
  }

  /** The cost of covering a rectangle inside the box. The count stops once it reaches `giveUpAt`. */
  cost([x, y]: Point, [halfWidth, halfHeight]: Point, giveUpAt: number): number {
    const first = this.index(x - halfWidth, y - halfHeight);
    const length = this.index(Math.min(x + halfWidth, this.box.right), y - halfHeight) - first + 1;
    const last = this.index(x - halfWidth, y + halfHeight);
    let cost = 0;
    for (let start = first; start <= last && cost < giveUpAt; start += this.columns)
      for (let cell = start; cell < start + length; cell++) cost += this.cells[cell] ?? 0;
    return cost;
  }
}
