import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../panels/list';
import { dataFrom, fingerprint } from '../../scenario/data';
import { attempt } from '../../scenario/refusal';
import { readContents, writeContents } from './fileFormat';
import { namedData, scenariosOf } from './fileScenarios';

const runs = { seed: 6, numRuns: 300 * Number(process.env.FUZZ ?? 1) };

const written = (contents) => [...writeContents({ missing: [], ...contents })].join('');

function open(source) {
  const problems = [];
  const scenarios = attempt(problems, () => [...scenariosOf(readContents(source), CATALOG)]);
  return { scenarios, problems };
}

/** As the first release writes it. The column is 1, 2 and 4.5, packed by Python's `struct`. */
const VERSION_1 = {
  format: 'likelihood-lab',
  version: 1,
  lesson: {
    title: 'Two scenes',
    scenes: [
      { link: 'beta?heads=3&ask=map', caption: 'Guess.', revealed: 'So $x$.' },
      { link: 'gaussian?stored=38bf2c93dd34ee4e&columns=Height' },
    ],
  },
  data: { '38bf2c93dd34ee4e': ['AAAAAAAA8D8AAAAAAAAAQAAAAAAAABJA'] },
};

test('a file of version 1 opens whole', () => {
  const [coin, fit] = open(JSON.stringify(VERSION_1)).scenarios;
  expect(coin).toMatchObject({ panel: 'beta', values: { heads: 3 }, ask: 'map' });
  expect(fit.values.data).toEqual({ columns: [Float64Array.of(1, 2, 4.5)], names: ['Height'] });
});

test('data and its pin survive a file to the last bit', () => {
  const column = fc.float64Array({ min: -1e100, max: 1e100, noNaN: true, minLength: 1 });
  const holds = (...columns) => {
    const [data, pinned] = columns.map((values) => dataFrom([values]));
    const subject = { scenario: `gaussian?stored=${fingerprint(data)}&pin.stored=${fingerprint(pinned)}` };
    const tables = new Map([data, pinned].map((table) => [fingerprint(table), table]));
    const [{ values, pin }] = open(written({ subject, tables })).scenarios;
    expect(namedData(subject)).toEqual([...tables.keys()]);
    expect([values.data, pin.data]).toEqual([data, pinned]);
  };
  fc.assert(fc.property(column, column, holds), runs);
});

test('a column that is written in several pieces survives', () => {
  const data = dataFrom([Array.from({ length: 120_001 }, (_, row) => row / 7)]);
  const subject = { scenario: `gaussian?stored=${fingerprint(data)}` };
  const [{ values }] = open(written({ subject, tables: new Map([[fingerprint(data), data]]) })).scenarios;
  expect(values.data.columns[0].every((value, row) => value === row / 7)).toBe(true);
  expect(values.data.columns[0]).toHaveLength(120_001);
});

test('a lesson that was saved without some data opens, with its ids, and that data is missing', () => {
  const scenes = [{ id: 'fit', link: 'gaussian?stored=0123456789abcdef', caption: 'Mine', revealed: '' }];
  const subject = { lesson: { title: '', scenes } };
  const source = written({ subject, tables: new Map(), missing: ['0123456789abcdef'] });
  expect(readContents(source).subject).toEqual(subject);
  expect(open(source).scenarios[0].values.data.missing).toBe('0123456789abcdef');
});

const withScenes = (scenes) => ({ lesson: { title: '', scenes } });
const notFinite = dataFrom([[1, Number.NaN]]);

test.each([
  [{ version: 2, extra: true }, /newer format \(version 2\)/],
  [{ format: 'other' }, /not a lesson or a scenario/],
  [{ scenario: 'beta' }, /either a lesson or a scenario/],
  [{ lesson: { scenes: 3 } }, /lesson\.scenes.*a list/],
  [withScenes([1, 2].map(() => ({ id: 'a', link: 'beta' }))), /same id/],
  [withScenes([]), /no scenes/],
  [withScenes(Array.from({ length: 101 }, () => ({ link: 'beta' }))), /limit is 100 scenes/],
  [withScenes([{ link: 'beta', captoin: 'x' }]), /captoin.*misspelled/],
  [withScenes([{ link: 'beta', caption: 'a'.repeat(1001) }]), /at most 1000 characters/],
  [withScenes([{ link: 'beta' }, { link: 'beta?heads=-1' }]), /Scene 2.*heads/i],
  [{ data: {} }, /Scene 2: Its data is missing/],
  [{ data: { '38bf2c93dd34ee4e': ['AAAAAAAA8D8='] } }, /altered or cut short/],
  [
    JSON.parse(
      written({
        subject: withScenes([{ link: `gaussian?stored=${fingerprint(notFinite)}` }]),
        tables: new Map([[fingerprint(notFinite), notFinite]]),
      }),
    ),
    /Every value must be a number/,
  ],
])('a fault is named: %#', (change, message) => {
  expect(open(JSON.stringify({ ...VERSION_1, ...change }))).toEqual({
    problems: [expect.stringMatching(message)],
  });
});

function expectScenariosOrMessage(source) {
  const { scenarios = [], problems } = open(source);
  expect(scenarios.length > 0).toBe(problems.length === 0);
}

test('a file with any stretch of text replaced opens or gets a message', () => {
  const source = JSON.stringify(VERSION_1);
  const holds = (at, length, inserted) =>
    expectScenariosOrMessage(source.slice(0, at) + inserted + source.slice(at + length));
  fc.assert(fc.property(fc.nat(source.length), fc.nat(8), fc.string({ maxLength: 3 }), holds), runs);
});

test('a file with any value replaced opens or gets a message', () => {
  const key = fc.constantFrom(
    'version',
    'lesson',
    'title',
    'scenes',
    '0',
    '1',
    'link',
    'caption',
    'data',
    '38bf2c93dd34ee4e',
  );
  const holds = (replaced, json) =>
    expectScenariosOrMessage(
      JSON.stringify(
        JSON.parse(JSON.stringify(VERSION_1), (name, value) => (name === replaced ? json : value)),
      ),
    );
  fc.assert(fc.property(key, fc.jsonValue(), holds), runs);
});
