import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Occupancy } from './occupancy';
import { placeLabels } from './placeLabels';
import { textWidth } from './plot';

const EM = 14;
const BOX = { left: 40, top: 20, right: 640, bottom: 420 };
const tag = (text, at) => ({ text, tone: 'ink', anchors: () => [at], subject: [at] });
const rule = (x) => [
  [x, BOX.top],
  [x, BOX.bottom],
];

test('a few labels stay in the box and off each other, wherever their points are', () => {
  const point = fc.tuple(fc.integer({ min: 40, max: 640 }), fc.integer({ min: 20, max: 420 }));
  fc.assert(
    fc.property(fc.array(point, { minLength: 1, maxLength: 4 }), (points) => {
      const placed = placeLabels(
        points.map((at) => tag('Posterior', at)),
        new Occupancy(BOX),
        EM,
      );
      const width = textWidth('Posterior', EM);
      expect(placed).toHaveLength(points.length);
      placed.forEach(({ at: [x, y] }, index) => {
        expect(Math.min(x - BOX.left, BOX.right - x)).toBeGreaterThanOrEqual(width / 2);
        expect(Math.min(y - BOX.top, BOX.bottom - y)).toBeGreaterThanOrEqual(EM / 2);
        for (const { at } of placed.slice(index + 1))
          expect(Math.abs(at[0] - x) >= width || Math.abs(at[1] - y) >= EM).toBe(true);
      });
    }),
    { seed: 1, numRuns: 200 * Number(process.env.FUZZ ?? 1) },
  );
});

test('a label with room beside its point has no leader', () => {
  const [{ leader }] = placeLabels([tag('Probe', [300, 200])], new Occupancy(BOX), EM);
  expect(leader).toBeNull();
});

test('a label that must stand beyond another line is led back to its own', () => {
  const [own, other] = [rule(60), rule(85)];
  const occupancy = new Occupancy(BOX);
  occupancy.addLine(own);
  occupancy.addLine(other);
  const [{ at, leader }] = placeLabels([{ ...tag('Average', [60, 100]), subject: own }], occupancy, EM);
  expect(at[0] - textWidth('Average', EM) / 2).toBeGreaterThan(85);
  expect(leader[0][0]).toBeGreaterThan(85);
  expect(leader[1][0]).toBe(60);
});

test('a label leaves a cloud of points', () => {
  const occupancy = new Occupancy(BOX);
  for (let x = 200; x <= 400; x += 5) for (let y = 170; y <= 230; y += 5) occupancy.addSpeck(x, y);
  const [{ at, leader }] = placeLabels([tag('Probe', [300, 200])], occupancy, EM);
  expect(Math.abs(at[1] - 200)).toBeGreaterThan(30 + EM / 2);
  expect(leader[1]).toEqual([300, 200]);
});
