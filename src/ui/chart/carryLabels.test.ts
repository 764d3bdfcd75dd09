import { expect, test } from 'vitest';
import { carryLabels } from './carryLabels';
import { Occupancy } from './occupancy';
import { placeLabels } from './placeLabels';
import { textWidth } from './plot';

const EM = 14;
const BOX = { left: 40, top: 20, right: 640, bottom: 420 };
const tag = (text, at, tone = 'ink') => ({ text, tone, anchors: () => [at], subject: [at] });
const place = (...requests) => placeLabels(requests, new Occupancy(BOX), EM);
const carry = (placed, ...requests) => carryLabels(placed, requests, BOX, EM);

test('a label moves as its point does', () => {
  const placed = place(tag('Probe', [300, 200]));
  const [{ at }] = carry(placed, tag('Probe', [310, 195]));
  expect(at).toEqual([placed[0].at[0] + 10, placed[0].at[1] - 5]);
});

test('a line carries its label across itself, and not along', () => {
  const level = (y, from) => ({
    ...tag('Truth', [300, y]),
    subject: [
      [from, y],
      [600, y],
    ],
  });
  const placed = place(level(200, 40));
  expect(carry(placed, level(212, 90))[0].at).toEqual([placed[0].at[0], placed[0].at[1] + 12]);
});

test('a label shows its new text, which grows away from its point', () => {
  const placed = place(tag('Beta(2, 2)', [300, 200]));
  const [longer] = carry(placed, tag('Beta(2.15, 2)', [300, 200]));
  const rightEdge = ({ at, text }) => at[0] + textWidth(text, EM) / 2;
  expect(longer.text).toBe('Beta(2.15, 2)');
  expect(rightEdge(longer)).toBeCloseTo(rightEdge(placed[0]));
  expect(rightEdge(longer)).toBeLessThan(300);
});

test('a label stays in the box', () => {
  const [{ at }] = carry(place(tag('Probe', [300, 50])), tag('Probe', [300, 21]));
  expect(at[1] - EM / 2).toBeGreaterThanOrEqual(BOX.top);
});

test.each([
  ['one has gone far', [tag('A', [300, 260]), tag('B', [300, 235])]],
  ['two would meet', [tag('A', [300, 215]), tag('B', [300, 220])]],
  ['one is gone', [tag('A', [300, 200])]],
  ['one names something else', [tag('A', [300, 200], 'data'), tag('B', [300, 235])]],
])('labels are to be placed afresh when %s', (_, requests) => {
  const before = [tag('A', [300, 200]), tag('B', [300, 235])];
  expect(carry(place(...before), ...before)).toHaveLength(2);
  expect(carry(place(...before), ...requests)).toBeNull();
});

test('a curve that comes into view gets its label', () => {
  const hidden = { ...tag('Prior', [300, 200]), anchors: () => [] };
  expect(carry(place(hidden), hidden)).toEqual([]);
  expect(carry(place(hidden), tag('Prior', [300, 200]))).toBeNull();
});
