import { bisectLeft, cumsum } from 'd3-array';
import { memoByObject } from '../../memo';
import { tallyOf, type Tally } from './tally';

// A search for the maximum likelihood passes over the data dozens of times. But the log density hardly bends
// between close neighbors, so a few weighted points can stand for a thousand of them.

/** Up to this many distinct values, a pass is quick as it is. */
const FEW = 20_000;
/**
 * How far a run may reach, as a share of the distance within which a tenth of the data lies on one side.
 * No bell that fits bends much more sharply than that.
 */
const SHARE = 1 / 25;

/**
 * Two weighted points with the count, mean, variance and skewness of a run of values: its two-point Gauss
 * quadrature. They give the run's sum of any cubic exactly,
 * so the error goes as the fourth power of its span.
 */
function gaussPair({ values, counts }: Tally, start: number, end: number): [number, number][] {
  const [origin, span] = [values[start]!, values[end - 1]! - values[start]!];
  let [count, first, second, third] = [0, 0, 0, 0];
  for (let i = start; i < end; i++) {
    const place = (values[i]! - origin) / span;
    count += counts[i]!;
    first += counts[i]! * place;
    second += counts[i]! * place * place;
    third += counts[i]! * place * place * place;
  }
  const mean = first / count;
  const variance = second / count - mean ** 2;
  const lean = (third / count - 3 * mean * variance - mean ** 3) / (2 * variance);
  const half = Math.sqrt(lean ** 2 + variance);
  return [-half, half].map((side) => [origin + span * (mean + lean + side), (count * (1 - lean / side)) / 2]);
}

/** The tally of a column, with each run of close values as two. Its counts need not be whole. */
export const condensed = memoByObject((column: Float64Array): Tally => {
  const data = tallyOf(column);
  const { values, counts } = data;
  if (values.length <= FEW) return data;
  const running = cumsum(counts);
  const valueAt = (rank: number): number => values[Math.min(bisectLeft(running, rank), values.length - 1)]!;
  const points: [value: number, count: number][] = [];
  for (let start = 0, end = 1; start < values.length; start = end++) {
    const here = values[start]!;
    const [below, above] = [running[start]! - data.size / 10, running[start]! + data.size / 10];
    // Near an edge of its support a log density bends as log x does,
    // so runs shorten toward 0 and the greatest.
    const toEdge = Math.min(Math.abs(here), data.greatest - here);
    const reach = here + SHARE * Math.min(here - valueAt(below), valueAt(above) - here, toEdge / 4);
    while (end < values.length && values[end]! <= reach) end++;
    if (end - start > 2) points.push(...gaussPair(data, start, end));
    else for (let i = start; i < end; i++) points.push([values[i]!, counts[i]!]);
  }
  const part = (index: 0 | 1): Float64Array => new Float64Array(points.map((point) => point[index]));
  return { ...data, values: part(0), counts: part(1) };
});
