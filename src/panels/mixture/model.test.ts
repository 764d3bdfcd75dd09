import { describe, expect, test } from 'vitest';
import { complete } from '../../math/task';
import { fingerprint, storedColumns, withStoredColumns } from '../../scenario/data';
import { readData, writeData } from '../../scenario/dataLink';
import { validate } from '../../scenario/validate';
import { lookUpDataset } from '../../tables/datasets';
import { solve } from '../solve.testing';
import { resized, reweighted, spreadOverData, startEdited, withMode } from './edits';
import { spec } from './inputs';
import { lowestBic, sweep } from './sweep';

const BY_HAND = '#/mixture?start=mine&x1=0,1,4&weights=1,3&means=2,-2&sds=1,1';

describe('my own start', () => {
  // With equal spreads, the odds for component 1 are (1/3)·e^(4x).
  const shares = [0, 1, 4].map((x) => 1 / (1 + 3 * Math.exp(-4 * x)));
  const count = shares[0] + shares[1] + shares[2];
  const mean = (shares[1] + 4 * shares[2]) / count;

  test('keeps its order, and the table’s sums give the next step', async () => {
    const [{ numbers: e }, { numbers: m }] = [
      await solve(`${BY_HAND}&step=1`),
      await solve(`${BY_HAND}&step=2`),
    ];
    expect(e['mean-1-1']).toBeCloseTo(2, 12);
    expect(e['responsibility-1-of-1']).toBeCloseTo(0.25, 12);
    expect(e['count-1']).toBeCloseTo(count, 12);
    expect(e['new-mean-1-1']).toBeCloseTo(mean, 12);
    expect(e['new-weight-1']).toBeCloseTo(count / 3, 12);
    expect(e['new-covariance-1-1-1']).toBeCloseTo((shares[1] + 16 * shares[2]) / count - mean ** 2, 12);
    expect(m['mean-1-1']).toBeCloseTo(mean, 12);
    expect(m['weight-1']).toBeCloseTo(count / 3, 12);
    expect(m['variance-1-1']).toBeCloseTo((shares[1] + 16 * shares[2]) / count - mean ** 2, 12);
    expect(m['scatter-1-1-1'] / count).toBeCloseTo(m['variance-1-1'], 12);
  });

  test('shows a tiny responsibility, and its component moves to the nearest point', async () => {
    const { numbers } = await solve('#/mixture?start=mine&x1=0,1,4&means=0,24&step=2');
    expect(numbers['responsibility-2-of-3'] / Math.exp(8 - 200)).toBeCloseTo(1, 9);
    expect(numbers['mean-2-1']).toBeCloseTo(4, 9);
  });

  test('sets K, and converges in the order given', async () => {
    const { numbers, problems } = await solve('#/mixture?start=mine&k=5&means=4,2&means-2=80,55&sds-2=5,5');
    expect(problems).toEqual([]);
    // From scikit-learn.
    expect(numbers['log-likelihood']).toBeCloseTo(-1130.264, 3);
    expect(numbers['weight-1']).toBeCloseTo(0.64413, 4);
    expect(numbers.parameters).toBe(11);
  });

  test('starts further columns at the data’s mean and spread', async () => {
    const { numbers } = await solve(
      '#/mixture?start=mine&x1=0,1&x2=0,1&x3=10,16&means=0,1&means-2=3,4&step=0',
    );
    expect(numbers['mean-2-2']).toBeCloseTo(4, 12);
    expect(numbers['mean-2-3']).toBeCloseTo(13, 12);
    expect(numbers['variance-2-3']).toBeCloseTo(9, 12);
  });

  test.each(['weights=0,1&means=1,2', 'means=1e100,-1e100&sds=1e-100,1e100', 'means=500,2'])(
    'gives numbers for %s',
    async (lists) => {
      const { numbers } = await solve(`#/mixture?start=mine&x1=0,1,4,5&${lists}`);
      expect(numbers['log-likelihood']).toBeLessThan(Infinity);
      expect(Object.values(numbers).filter(Number.isNaN)).toEqual([]);
    },
  );

  test('can be spread over any data and grown to any K', async () => {
    const { values } = await solve('#/mixture?dataset=penguins&start=mine');
    const spread = { ...values, ...spreadOverData(values) };
    const grown = validate(
      spec,
      spread,
      startEdited(spread, (start) => resized(start, 10)),
    );
    expect(grown.problems).toEqual([]);
    expect(grown.values.means.slice(0, 3)).toEqual(spread.means);
    // Bills are from 32 to 60 mm long.
    expect(grown.values.means.filter((length) => length > 32 && length < 60)).toHaveLength(10);
  });
});

test('the other weights keep their ratio, to either end of the slider and back', () => {
  const [, second, third] = [0.99, 0, 0.3].reduce(
    (weights, share) => reweighted(weights, 0, share),
    [3, 5, 2],
  );
  expect(second).toBeCloseTo(0.5, 10);
  expect(third).toBeCloseTo(0.2, 10);
});

test('a built mixture has the mean and variance of its parts', async () => {
  const { numbers } = await solve('#/mixture?weights=1,3&means=-4,8&sds=1,2&probe=0');
  expect(numbers['responsibility-1']).toBeCloseTo(0.4, 12);
  expect(numbers['overall-mean']).toBeCloseTo(5, 12);
  expect(numbers['overall-variance']).toBeCloseTo(3.25 + 27, 12);
});

describe('known classes', () => {
  // The accuracies are from SciPy. Five versicolors among the virginicas is the well-known result of EM.
  test('of the irises are told apart, and nearly found by EM', async () => {
    const { numbers, model } = await solve('#/mixture?dataset=iris&k=3&view=classes');
    expect(numbers.accuracy).toBe(120 / 150);
    expect(numbers['accuracy-all-columns']).toBe(147 / 150);
    expect(numbers.agreement).toBe(145 / 150);
    expect(model.comparison.table).toEqual([
      [50, 0, 0],
      [0, 45, 5],
      [0, 0, 50],
    ]);
  });

  // A is 0 ± 1 and B is 6 ± 2, with twice the rows. At 2, both are 2σ away: (1/3)/1 against (2/3)/2.
  test.each([1, 400])('weigh each class by its share, in %d copies of the rows', async (copies) => {
    const repeated = (list) => Array(copies).fill(list).join();
    const { numbers, problems } = await solve(
      `#/mixture?view=classes&probe=2&classes=A,B&x=${repeated('-1,1,4,8,4,8')}&class=${repeated('1,1,2,2,2,2')}`,
    );
    expect(problems).toEqual([]);
    expect(numbers['class-chance-1']).toBeCloseTo(0.5, 12);
    expect(numbers.accuracy).toBe(1);
  });

  test.each([
    ['x=1,2&class=1,2', 'Name the classes'],
    ['x=1,2&classes=A,B&class=1,3', 'from 1 to 2'],
    ['x=1,2,3&classes=A,B&class=1,2', 'one class for each row'],
    ['x=1,2&classes=A,B&class=2,2', 'every class must have a row'],
  ])('in %s are refused', async (link, cause) => {
    expect(String((await solve(`#/mixture?${link}`)).problems)).toContain(cause);
  });

  test('travel in a link, and beside stored data', async () => {
    const { data } = (await solve('#/mixture?x=5,6,7&classes=A,B&class=2,1,2')).values;
    const reread = (byName) => readData(new Map(writeData(data, spec.inputs.data, byName)), spec.inputs.data);
    expect(reread(false)).toEqual(data);
    const stored = { columns: storedColumns(data), names: [] };
    expect(fingerprint(stored)).toBe(reread(true).missing);
    expect(withStoredColumns(reread(true), stored)).toEqual(data);
  });
});

// From scikit-learn.
test.each([
  ['faithful', 2, 2322.19],
  ['iris', 2, 574.02],
  ['michelson', 1, 1165.91],
])('BIC on %s is lowest at K = %d', (name, k, bic) => {
  const { columns } = lookUpDataset(name, [], 8);
  const lowest = lowestBic(complete(sweep({ columns, seed: 1, upTo: 6 })));
  expect(lowest.k).toBe(k);
  expect(lowest.bic).toBeCloseTo(bic, 1);
});

test('going from Build to Fit starts EM from the components, if they are the user’s own', async () => {
  const switched = async (link) => {
    const { values } = await solve(`#/mixture?mode=build&${link}`);
    return { ...values, ...withMode(values, 'fit') };
  };
  expect(await switched('x1=1,2,6&means=5,2')).toMatchObject({
    mode: 'fit',
    start: 'mine',
    step: 0,
    means: [5, 2],
  });
  expect(await switched('x1=1,2,6')).toMatchObject({ mode: 'fit', start: null, step: null });
});
