import { clamp } from '../../math/arrays';
import type { Tone } from '../tone';
import type { Point } from './axis';
import { textWidth, type Box } from './plot';

export interface LabelRequest {
  text: string;
  tone: Tone;
  /** Pixels that the label may stand beside, the best first. */
  anchors: readonly Point[];
  /** Pixels between the anchor and the label, in units of the text size. */
  gap?: number;
  /** Tries on the anchor itself first, and not beside it. */
  isCentered?: boolean;
}

export interface PlacedLabel {
  text: string;
  tone: Tone;
  /** The center of the text. */
  at: Point;
}

const CELL = 4;
const [LINE, LABEL] = [1, 50];
/** Where a label may stand relative to its anchor, the best first. */
const SIDES: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [0, 1],
];

/** A coarse picture of what is already drawn in the box. */
class Occupancy {
  private readonly columns: number;
  private readonly cells: Uint8Array;

  constructor(private readonly box: Box) {
    this.columns = Math.ceil((box.right - box.left) / CELL) + 1;
    this.cells = new Uint8Array(this.columns * (Math.ceil((box.bottom - box.top) / CELL) + 1));
  }

  private index(x: number, y: number): number {
    return Math.floor((y - this.box.top) / CELL) * this.columns + Math.floor((x - this.box.left) / CELL);
  }

  addLine(pixels: readonly Point[]): void {
    const { left, right, top, bottom } = this.box;
    pixels.forEach(([x1, y1], i) => {
      const [x0, y0] = pixels[i - 1] ?? [x1, y1];
      const steps = clamp(Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) / CELL), 1, 600);
      for (let step = 1; step <= steps; step++) {
        const x = x0 + ((x1 - x0) * step) / steps;
        const y = y0 + ((y1 - y0) * step) / steps;
        if (x >= left && x <= right && y >= top && y <= bottom) this.cells[this.index(x, y)] = LINE;
      }
    });
  }

  /** The cells under a rectangle, as one view for each row. */
  *rows([x, y]: Point, [halfWidth, halfHeight]: Point): Generator<Uint8Array> {
    const length = Math.ceil((2 * halfWidth) / CELL) + 1;
    const last = this.index(x - halfWidth, y + halfHeight);
    for (let start = this.index(x - halfWidth, y - halfHeight); start <= last; start += this.columns) {
      yield this.cells.subarray(start, start + length);
    }
  }

  cost(center: Point, half: Point, giveUpAt: number): number {
    let cost = 0;
    for (const row of this.rows(center, half)) {
      for (let i = 0; i < row.length; i++) cost += row[i]!;
      if (cost >= giveUpAt) break;
    }
    return cost;
  }
}

/** Greedy placement: each label in turn takes its first spot that touches no line and no earlier label, or else its least bad. */
export function placeLabels(
  requests: readonly LabelRequest[],
  lines: readonly (readonly Point[])[],
  box: Box,
  em: number,
): PlacedLabel[] {
  if (requests.length === 0) return [];
  const occupancy = new Occupancy(box);
  for (const line of lines) occupancy.addLine(line);

  return requests.flatMap(({ text, tone, anchors, gap = 0.55, isCentered }) => {
    const half: Point = [textWidth(text, em) / 2, 0.5 * em];
    const sides = isCentered ? [[0, 0] as Point, ...SIDES] : SIDES;
    let best: { at: Point; cost: number } | undefined;
    search: for (const reach of [gap * em, (gap + 1.2) * em, (gap + 2.6) * em]) {
      for (const [x, y] of anchors) {
        for (const [across, down] of sides) {
          const at: Point = [
            clamp(
              x + across * (half[0] + reach),
              box.left + half[0],
              Math.max(box.left + half[0], box.right - half[0]),
            ),
            clamp(y + down * (half[1] + reach * (across ? 0.5 : 1)), box.top + half[1], box.bottom - half[1]),
          ];
          const cost = occupancy.cost(at, half, best?.cost ?? Infinity);
          if (!best || cost < best.cost) best = { at, cost };
          if (cost === 0) break search;
        }
      }
    }
    if (!best) return [];
    for (const row of occupancy.rows(best.at, half)) row.fill(LABEL);
    return [{ text, tone, at: best.at }];
  });
}
