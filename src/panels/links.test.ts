import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLink, writeLink } from '../scenario/link';
import { pack } from '../scenario/pack';
import { validate } from '../scenario/validate';
import { NO_JOB } from '../ui/job/useJob';
import { CATALOG } from './list';
import { loadParts } from './loadParts';
import { validValues } from './validValues.testing';

const numRuns = 150 * Number(process.env.FUZZ ?? 1);

function pathsToNaN(value, path = 'model') {
  if (Number.isNaN(value)) return [path];
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => pathsToNaN(inner, `${path}.${key}`))
    : [];
}

describe.each(CATALOG.specs)('#/$id', (spec) => {
  test('any valid state survives a link', () => {
    const holds = (values, pin, present) => {
      const link = { scenario: { panel: spec.id, values, pin, ask: null }, present, embed: false };
      const read = readLink(writeLink(link, CATALOG).fragment, CATALOG);
      expect(read.problems).toEqual([]);
      expect(read.link).toMatchObject(link);
    };
    fc.assert(fc.property(validValues(spec), fc.option(validValues(spec)), fc.boolean(), holds), {
      seed: 1,
      numRuns,
    });
  });

  test('no valid state gives NaN', async () => {
    const { model } = await loadParts(spec.id);
    fc.assert(
      fc.property(validValues(spec), (values) => {
        expect(pathsToNaN(model(values, NO_JOB))).toEqual([]);
      }),
      { seed: 2, numRuns },
    );
  });

  test('every preset is a sound link, and the first is the opening state', async () => {
    const { presets } = await loadParts(spec.id);
    for (const { link } of presets) expect(readLink(`#/${spec.id}?${link}`, CATALOG).problems).toEqual([]);
    expect(presets[0].link).toBe('');
  });

  test('any garbled link gives a valid state or a message', () => {
    const key = fc.constantFrom(
      ...Object.keys(spec.inputs),
      'x',
      'x1',
      'x2',
      'dataset',
      'columns',
      'stored',
      'z',
      'v',
      '__proto__',
      'pin.x',
    );
    const text = fc.oneof(
      fc.string(),
      fc.string({ unit: fc.constantFrom(...'0129.,-e%/'.split('')) }),
      fc.constantFrom('iris', 'constructor'),
    );
    const holds = (entries) => {
      const { link, problems } = readLink(
        `#/${spec.id}?${entries.map((entry) => entry.join('=')).join('&')}`,
        CATALOG,
      );
      if (link) expect(validate(spec, link.scenario.values, link.scenario.values).problems).toEqual([]);
      else expect(problems).not.toEqual([]);
    };
    fc.assert(fc.property(fc.array(fc.tuple(key, text), { maxLength: 5 }), holds), {
      seed: 3,
      numRuns: 4 * numRuns,
    });
  });
});

test.each([
  ['#/beta?v=2', /newer format/],
  ['#/nowhere', /no panel “nowhere”/],
  ['#/beta?alpha=0.0009', /alpha.*from 0.001 to 1000000/],
  ['#/beta?heads=1000000001', /heads.*1,000,000,000/],
  ['#/beta?heads=1.5', /whole number/],
  ['#/beta?earlier-heads=1,2&earlier-tails=1', /differ in length/],
  ['#/beta?z=AAAA!', /damaged/],
  [`#/beta?alpha=${'1'.repeat(60_000)}`, /60,000 characters/],
  [`#/beta?z=${pack('a'.repeat(30e6))}`, /2 MB/],
])('damaged link %# names its cause', (fragment, cause) => {
  expect(readLink(fragment, CATALOG).problems.join()).toMatch(cause);
});

test('a link written by hand is read', () => {
  const { link, problems } = readLink('#/beta?threshold=1%25&heads=1e+3&level=9/10&utm_source=mail', CATALOG);
  expect(problems).toEqual([]);
  expect(link.scenario.values).toMatchObject({ threshold: 0.01, heads: 1000, level: 0.9, tails: 3 });
});
