import { expect, test } from 'vitest';
import { nextKind, scoreOf, withOutcome, withPosed } from './schedule';

/** The kinds that are posed, where `isMissed` says how each problem goes. */
function run(kinds, problems, isMissed) {
  let [records, order] = [{}, ''];
  for (let number = 0; number < problems; number++) {
    const kind = nextKind(records, kinds.split(''));
    records = withOutcome(withPosed(records, kind), kind, isMissed(kind, number) ? 'missed' : 'right');
    order += kind;
  }
  return order;
}

test('kinds take turns', () => {
  expect(run('abc', 7, () => false)).toBe('abcabca');
});

test('a missed kind comes back after two others, until it is got right', () => {
  expect(run('abcdefg', 10, (kind, number) => kind === 'a' && number < 4)).toBe('abcadeafgb');
});

test('someone who misses everything still meets every kind', () => {
  expect(new Set(run('abcdefg', 12, () => true)).size).toBe(7);
});

test('progress is counted by panel', () => {
  const records = {
    'beta/map': { posedAt: 1, outcome: 'right' },
    'beta/sd': { posedAt: 2 },
    'gaussian/mean': { posedAt: 3, outcome: 'missed' },
    'gaussian-mean/n': { posedAt: 4, outcome: 'missed' },
  };
  expect(scoreOf(records, ['beta', 'gaussian'])).toEqual({ right: 1, missed: 1 });
});
