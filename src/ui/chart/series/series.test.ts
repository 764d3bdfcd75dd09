import { expect, test } from 'vitest';
import { rowsOf } from './series';

test('series with different x share one ordered table, cut to the domain', () => {
  const line = (...points) => ({ tone: 'data', points: points.map((at) => ({ at })) });
  const rows = rowsOf([line([10, 1], [2, 5]), line([2, 7], [3, 8], [11, 9])], [2, 10]);
  expect(rows.map(({ x, points }) => [x, points[0]?.at[1], points[1]?.at[1]])).toEqual([
    [2, 5, 7],
    [3, undefined, 8],
    [10, 1, undefined],
  ]);
});
