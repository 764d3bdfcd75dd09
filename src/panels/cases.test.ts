import { describe, expect, test } from 'vitest';
import core from './cases/core.json';
import exercises from './cases/exercises.json';
import more from './cases/more.json';
import { CATALOG } from './list';
import { loadParts } from './loadParts';
import { solve } from './solve.testing';

// Links with their right answers, computed with mpmath at 60 digits and with scikit-learn.
// A pair of numbers is a range, and null is undefined.

const cases = [...core, ...more, ...exercises];

describe.each(CATALOG.specs)('#/$id', ({ id }) => {
  test.each(cases.filter(({ link }) => link.split('?')[0] === `#/${id}`))('$name', async (known) => {
    const { problems, numbers } = await solve(known.link);
    expect(problems).toEqual([]);
    for (const [name, expected] of Object.entries(known.expect)) {
      if (expected === null || expected === 'Infinity')
        expect(numbers[name], name).toBe(expected && Infinity);
      else {
        const slack = 1e-8 * Math.abs(expected);
        const [low, high] = Array.isArray(expected) ? expected : [expected - slack, expected + slack];
        expect(numbers[name], name).toBeGreaterThanOrEqual(low);
        expect(numbers[name], name).toBeLessThanOrEqual(high);
      }
    }
  });

  test('in every preset, readouts have names of their own, and the headline and each question name one', async () => {
    for (const { link } of (await loadParts(id)).presets) {
      const { parts, headline, readouts, numbers } = await solve(`#/${id}?${link}`);
      expect(Object.keys(numbers)).toHaveLength(readouts.length);
      for (const { readout } of parts.questions) expect(numbers).toHaveProperty([readout]);
      if (headline.readout) expect(headline.value).toBe(numbers[headline.readout]);
    }
  });
});

test('every case belongs to a panel', () => {
  expect(
    cases.flatMap(({ link }) =>
      CATALOG.specs.some(({ id }) => link.split('?')[0] === `#/${id}`) ? [] : link,
    ),
  ).toEqual([]);
});
