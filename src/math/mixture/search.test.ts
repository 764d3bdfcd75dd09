import { randomNormal } from 'd3-random';
import fc from 'fast-check';
import { determinant, inverse, Matrix } from 'ml-matrix';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { seededRandom } from '../random/random';
import { approach } from './approach';
import { componentOf, flatness, VARIANCE_FLOOR } from './component';
import { converge } from './converge';
import { climb, climbFrom, emRound, shadesOf } from './em';
import { complete } from '../task';
import { posteriorAt, gaussianOf } from './gaussians';
import { pointsOf } from './points';
import { bestFit } from './search';
import cases from './search.cases.json';
import { readShade, reordered } from './shades';
import { startOf } from './starts';

const FUZZ = Number(process.env.FUZZ ?? 1);

function columnsOf(rows) {
  return rows[0].map((_, i) => Float64Array.from(rows, (row) => row[i]));
}

function dataset(name) {
  const lines = readFileSync(new URL(`../../tables/datasets/${name}.csv`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.slice(1).map((line) => line.split(',').map(parseFloat).filter(Number.isFinite));
}

/** Round clusters of spread 1, `gap` apart along every axis. */
function clusters(sizes, dimensions, gap, seed = 1) {
  const normal = randomNormal.source(seededRandom(seed))();
  return sizes.flatMap((size, k) => times(size, () => times(dimensions, () => k * gap + normal())));
}

/** Six round clusters of spread 1, whose centers are scattered with spread `apart`. */
function sixClusters(size, dimensions, apart, seed) {
  const normal = randomNormal.source(seededRandom(seed))();
  const centers = times(6, () => times(dimensions, () => apart * normal()));
  return centers.flatMap((center) => times(size, () => center.map((x) => x + normal())));
}

function fit(rows, k, seed = 1) {
  const points = pointsOf(columnsOf(rows));
  const { end, ranking } = complete(bestFit(points, k, seed));
  const gaussians = end.mixture
    .map((one) => gaussianOf(one, points.rulers))
    .sort((a, b) => a.mean[0] - b.mean[0]);
  return { ...end, ranking, gaussians, flats: gaussians.map(({ flat }) => flat) };
}

describe('the best fit', () => {
  // From scikit-learn's GaussianMixture, as the best of 30 starts.
  test('of iris in three components is the sound one, whatever the seed', () => {
    const rows = dataset('iris');
    for (let seed = 0; seed < 25 * FUZZ; seed++)
      expect(fit(rows, 3, seed).logLikelihood).toBeCloseTo(-180.1855, 3);
  });

  // From scikit-learn's GaussianMixture, started on the groups that made the data.
  test.each([
    ['few rows in many columns', sixClusters(20, 8, 1.8, 63), -1378.201],
    ['overlapping groups that a subsample misjudges', sixClusters(800, 7, 1, 14), -54151.464],
  ])('of %s is as likely as the true groups’ peak', { timeout: 60_000 }, (_, rows, peak) => {
    const { logLikelihood, flats } = fit(rows, 6);
    expect(logLikelihood).toBeGreaterThan(peak);
    expect(Math.max(...flats)).toBe(0);
  });

  test.each(cases)(
    'of set $seed, with very unequal scales, is as likely as scikit-learn’s',
    ({ rows, k, peak }) => {
      const { logLikelihood, flats } = fit(rows, k);
      expect(logLikelihood).toBeGreaterThan(peak - 0.01);
      expect(Math.max(...flats)).toBe(0);
    },
  );

  test('passes over a collapsed fit with a higher likelihood', () => {
    const { ranking, logLikelihood, flats } = fit(
      [0.4, 0.9, 1.3, 2, 2.2, 4.8, 5.2, 5.9, 6.3, 9, 9].map((x) => [x]),
      2,
    );
    const ends = ranking.map(({ run }) => run.path.at(-1));
    expect(ends.some((end) => flatness(end.mixture) > 0 && end.logLikelihood > logLikelihood)).toBe(true);
    expect(flats).toEqual([0, 0]);
  });

  test.each([
    [1e-100, 0, 1e90, 0],
    [60, 1e9, 1e-3, -5],
    [1e-250, 0, 1, 1e12],
  ])('does not depend on units or offset: %d x + %d, %d y + %d', (a, b, c, d) => {
    const rows = dataset('faithful').map(([x, y]) => [a * x + b, c * y + d]);
    const { logLikelihood, gaussians } = fit(rows, 2);
    expect(logLikelihood + 272 * (Math.log(a) + Math.log(c))).toBeCloseTo(-1130.26396, 3);
    expect(gaussians[0].weight).toBeCloseTo(0.355873, 4);
    expect((gaussians[0].mean[0] - b) / a).toBeCloseTo(2.036389, 4);
  });

  test('uses every row, and finds a small far cluster among many', () => {
    const rows = clusters([30_000, 20_000, 12], 2, 30);
    const { logLikelihood, gaussians } = fit(rows, 3);
    expect(gaussians.map(({ weight }) => Math.round(weight * rows.length))).toEqual([30_000, 20_000, 12]);
    const mean = rows.slice(0, 30_000).reduce((total, [x]) => total + x, 0) / 30_000;
    expect(gaussians[0].mean[0]).toBeCloseTo(mean, 9);
    expect(logLikelihood).toBeCloseTo(
      rows.reduce((total, row) => total + posteriorAt(gaussians, row).logDensity, 0),
      5,
    );
  });

  // From this seed, the first starts all put two components on one group and one on the last two.
  test('of very many rows leaves no component idle while another covers two groups', () => {
    const normal = randomNormal.source(seededRandom(1))();
    const groups = [
      [16_000, -8, 8],
      [12_000, 5, -5],
      [8000, -2, 2],
      [4000, -2, 6],
    ];
    const rows = groups.flatMap(([size, ...center]) => times(size, () => center.map((x) => x + normal())));
    const density = ([x, y]) =>
      sum(groups.map(([size, a, b]) => (size / rows.length) * Math.exp(-((x - a) ** 2 + (y - b) ** 2) / 2)));
    const ofTheTruth = sum(rows.map((row) => Math.log(density(row) / (2 * Math.PI))));
    expect(fit(rows, 4, 38).logLikelihood).toBeGreaterThan(ofTheTruth);
  });

  test('keeps tight clusters sound however far apart they lie', () => {
    const { flats, gaussians } = fit(clusters([200, 200], 2, 1e7), 2);
    expect(flats).toEqual([0, 0]);
    for (const { sd } of gaussians) expect(sd[0]).toBeCloseTo(1, 0);
  });
});

describe('awkward data', () => {
  const base = clusters([40, 40], 2, 8);

  test.each([1e12, 1e100])('an outlier at %d takes one component and leaves the others alone', (far) => {
    const { flats, gaussians } = fit([...base, [far, far]], 3);
    expect(flats).toEqual([0, 0, 2]);
    expect(gaussians[1].mean[0]).toBeCloseTo(fit(base, 2).gaussians[1].mean[0], 5);
  });

  test.each([
    ['collinear points', base.map(([x]) => [x, 3 * x + 1]), 2, [1, 1]],
    ['a constant column', base.map(([x, y]) => [x, y, 7]), 2, [1, 1]],
    ['duplicates', times(30, (i) => [i % 2, 5 * (i % 2)]), 2, [2, 2]],
    ['more components than points', [[1], [2]], 4, [1, 1, 1, 1]],
    ['one point', [[3, 4]], 1, [2]],
  ])('%s collapse, and are named so', (_, rows, k, expected) => {
    const { flats, logLikelihood } = fit(rows, k);
    expect(flats).toEqual(expected);
    expect(Number.isFinite(logLikelihood)).toBe(true);
  });

  const tables = (value) =>
    fc.integer({ min: 1, max: 8 }).chain((width) =>
      fc.array(fc.array(value, { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 30,
        size: 'max',
      }),
    );
  const small = fc.integer({ min: -3, max: 3 });

  test('no table gives NaN', () => {
    const holds = (rows, k) => {
      const { logLikelihood, gaussians } = fit(rows, k);
      const numbers = gaussians.flatMap(({ weight, mean, sd, correlation }) =>
        [weight, mean, sd, correlation].flat(2),
      );
      expect([logLikelihood, ...numbers].every(Number.isFinite)).toBe(true);
      expect(gaussians.reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(1, 10);
    };
    const any = fc.oneof(small, small, fc.double({ min: -1e100, max: 1e100, noNaN: true }));
    fc.assert(fc.property(tables(any), fc.integer({ min: 1, max: 10 }), holds), {
      seed: 1,
      numRuns: 60 * FUZZ,
    });
  });

  test('EM never lowers the likelihood, even at the floor', () => {
    const holds = (rows, k, index) => {
      const points = pointsOf(columnsOf(rows));
      let round = complete(emRound(points, startOf(points, k, 1, index)));
      for (let step = 0; step < 25; step++) {
        const next = complete(emRound(points, round.next));
        expect(next.logLikelihood).toBeGreaterThan(round.logLikelihood - 1e-5);
        round = next;
      }
    };
    const everyday = fc.oneof(
      small,
      fc.integer({ min: -5000, max: 5000 }).map((x) => x / 1000),
    );
    fc.assert(fc.property(tables(everyday), fc.integer({ min: 1, max: 5 }), fc.nat(5), holds), {
      seed: 2,
      numRuns: 150 * FUZZ,
    });
  });
});

test('the floor raises only the eigenvalues that are below it', () => {
  // Eigenvalues 2 along (1, 1), and 0 along (1, −1).
  const { covariance: floored, flat } = componentOf(
    1,
    [0, 0],
    [
      [1, 1],
      [1, 1],
    ],
  );
  expect(flat).toBe(1);
  expect(floored[0][0] + floored[0][1]).toBeCloseTo(2, 12);
  expect(floored[0][0] - floored[0][1]).toBeCloseTo(VARIANCE_FLOOR, 14);
});

test('the floor copes with entries that are 300 orders of magnitude apart', () => {
  const { flat } = componentOf(
    1,
    [0, 0, 0],
    [
      [0, 0, 7.2e-189],
      [0, 0, 0],
      [7.2e-189, 0, 5.3e123],
    ],
  );
  expect(flat).toBe(2);
});

test('a scatter that is singular to within rounding still gets a root', () => {
  const { root, flat } = componentOf(
    1,
    [0, 0, 0, 0],
    [
      [0.02363718482113028, 1.2555419485105435e21, -72929952.95692645, -4.6049815618636476e82],
      [1.2555419485105435e21, 2.6401290433660894e44, -1.533581626988644e31, -8.131313026204156e105],
      [-72929952.95692645, -1.533581626988644e31, 890818195945825200, 4.666842560348728e92],
      [-4.6049815618636476e82, -8.131313026204156e105, 4.666842560348728e92, 3.5494688547225615e169],
    ],
  );
  expect(root.flat().every(Number.isFinite)).toBe(true);
  expect(flat).toBeGreaterThan(0);
});

test('a thin cloud and a tight cluster are sound, not collapsed', () => {
  // Heights in centimeters and in rounded inches. The Gaussian's closed form, in mpmath, gives 3.380.
  const heights = fit(
    [
      [150, 59.06],
      [160, 62.99],
      [165, 64.96],
      [172, 67.72],
      [180, 70.87],
      [191, 75.2],
    ],
    1,
  );
  expect(heights.logLikelihood).toBeCloseTo(3.38, 2);
  // Each group's own ML Gaussian, weighted by its share, gives −17.91.
  const tight = fit(
    [-10, -5, -2, 3, 6, 12, 20, 30, 50.001, 50.002, 50.004, 50.005, 50.009].map((x) => [x]),
    2,
  );
  expect(tight.logLikelihood).toBeCloseTo(-17.91, 1);
  expect([...heights.flats, ...tight.flats]).toEqual([0, 0, 0]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('a round in %d columns agrees with the sums written out', (size) => {
  const rows = clusters([150, 151], size, 1).map((row) => row.map((x, i) => x + 0.5 * row[0] + i));
  const points = pointsOf(columnsOf(rows));
  const { mixture, logLikelihood, next } = complete(emRound(points, startOf(points, 2, 1, 31)));
  const [before, after] = [mixture, next].map((all) => all.map((one) => gaussianOf(one, points.rulers)));
  const covarianceOf = ({ sd, correlation }) =>
    new Matrix(correlation.map((line, i) => line.map((rho, j) => rho * sd[i] * sd[j])));
  const [first, second] = before.map((one) => {
    const [precision, volume] = [inverse(covarianceOf(one)), determinant(covarianceOf(one).mul(2 * Math.PI))];
    return rows.map((row) => {
      const off = Matrix.columnVector(row.map((x, i) => x - one.mean[i]));
      return (one.weight * Math.exp(-off.dot(precision.mmul(off)) / 2)) / Math.sqrt(volume);
    });
  });
  expect(logLikelihood).toBeCloseTo(sum(first.map((joint, n) => Math.log(joint + second[n]))), 9);
  const shares = first.map((joint, n) => joint / (joint + second[n]));
  const average = (read) => sum(rows.map((row, n) => shares[n] * read(row))) / sum(shares);
  const mean = times(size, (i) => average((row) => row[i]));
  for (let i = 0; i < size; i++) {
    expect(after[0].mean[i]).toBeCloseTo(mean[i], 11);
    for (let j = 0; j < size; j++)
      expect(covarianceOf(after[0]).get(i, j)).toBeCloseTo(
        average((row) => (row[i] - mean[i]) * (row[j] - mean[j])),
        11,
      );
  }
});

test('groups that differ in one column of seven are found among few rows', () => {
  const normal = randomNormal.source(seededRandom(3))();
  const rows = times(120, (row) =>
    times(7, (i) => 10 ** (3 - i) * (normal() + (i === 0 ? 8 * (row % 6) : 0))),
  );
  const { gaussians } = fit(rows, 6);
  expect(gaussians.map(({ mean }) => Math.abs(Math.round(mean[0] / 8000)))).toEqual([0, 1, 2, 3, 4, 5]);
  for (const { weight } of gaussians) expect(weight).toBeCloseTo(1 / 6, 3);
});

test('a crawl ends EM once its patience is out, and is reported', () => {
  const points = pointsOf(columnsOf(clusters([1500], 2, 0)));
  const run = (patience) =>
    complete(
      converge(points, complete(emRound(points, startOf(points, 3, 1, 0))), {
        tolerance: 1e-6,
        patience,
        crawl: 0.05,
      }),
    );
  const [early, late] = [run(10), run(Infinity)];
  expect(early.lastGain).toBeGreaterThan(0);
  expect(early.lastGain).toBeLessThan(0.05);
  expect(late.lastGain).toBeNull();
  expect(late.logLikelihood).toBeGreaterThan(early.logLikelihood);
});

describe('with very many rows', () => {
  const points = pointsOf(columnsOf(clusters([30_000, 15_000, 20], 2, 2.5)));

  test('the guided leaps end where plain EM does, with that mixture’s shades', () => {
    const start = climbFrom(startOf(points, 2, 1, 31));
    complete(climb(points, start, 6, 0));
    const { here, shades } = complete(approach(points, start.next, 1e-4));
    complete(climb(points, start, 500, 1e-12));
    expect(here.logLikelihood).toBeCloseTo(start.path.at(-1).logLikelihood, 3);
    expect(shades.join()).toBe(complete(shadesOf(points, here.mixture)).join());
  });

  test('a shade names the two most responsible components, in any order of them', () => {
    const mixture = startOf(points, 3, 1, 31);
    const order = [2, 0, 1];
    const gaussians = order.map((k) => gaussianOf(mixture[k], points.rulers));
    const shades = reordered(complete(shadesOf(points, mixture)), order);
    for (let row = 0; row < points.rows; row += 97) {
      const { responsibilities } = posteriorAt(gaussians, [points.columns[0][row], points.columns[1][row]]);
      const [most, next] = responsibilities.toSorted((a, b) => b - a);
      const { first, second, share } = readShade(shades[row]);
      expect(responsibilities[first]).toBe(most);
      expect(responsibilities[second]).toBeCloseTo(next, 12);
      expect(Math.abs(share - next / (most + next))).toBeLessThanOrEqual(1 / 60);
    }
  });
});
