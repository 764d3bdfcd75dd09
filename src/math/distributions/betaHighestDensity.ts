import {
  betaLowerQuantile,
  betaUpperQuantile,
  fromLogOdds,
  LOG_ODDS_LIMIT,
  logKernel,
  logLowerTail,
  type Interval,
} from '../special/incompleteBeta';
import { logistic } from '../special/logistic';
import { solveIncreasing } from '../special/solve';
import { deviance } from '../special/stirling';

/**
 * The smallest region that holds probability `level` of Beta(a, b): one interval, two for a U shape,
 * and none for the flat density, where every region of that length is as good as any other.
 */
export function betaHighestDensity(level: number, a: number, b: number): Interval[] {
  if (a === 1 && b === 1) return [];
  if (a <= 1 && b >= 1) return [[0, betaUpperQuantile(1 - level, a, b)]];
  if (a >= 1 && b <= 1) return [[betaLowerQuantile(1 - level, a, b), 1]];
  if (a > 1) return [equalDensityCuts(1 - level, a, b)];
  const [left, right] = equalDensityCuts(level, a, b);
  return [
    [0, left],
    [right, 1],
  ];
}

/**
 * Two points of equal density with probability `tails` outside them.
 * Think of a water line: the search moves it away from the peak (or the bottom of the U) until the tails are right.
 */
function equalDensityCuts(tails: number, a: number, b: number): Interval {
  const cutsAt = (logDepth: number): [Cut, Cut] => [
    leftCut(Math.exp(logDepth), a, b),
    leftCut(Math.exp(logDepth), b, a),
  ];
  const logDepth = solveIncreasing(
    (trial) => {
      const [left, right] = cutsAt(trial);
      const outside = left.tail + right.tail;
      return {
        value: Math.log(tails / outside),
        slope: (Math.exp(trial) * (left.tailPerDepth + right.tailPerDepth)) / outside,
      };
    },
    0.5,
    -60,
    7,
  );
  const [left, mirroredRight] = cutsAt(logDepth);
  return [fromLogOdds(left.logOdds), fromLogOdds(-mirroredRight.logOdds)];
}

interface Cut {
  logOdds: number;
  tail: number;
  /** How fast the tail shrinks as the depth grows. */
  tailPerDepth: number;
}

/** The point left of the turning point where the log density differs from its value there by `depth`. */
function leftCut(depth: number, a: number, b: number): Cut {
  const [p, q] = [Math.abs(a - 1), Math.abs(b - 1)];
  const turn = Math.log(p / q);
  const steepness = (t: number): number => p * logistic(-t) - q * logistic(t);
  const logOdds = solveIncreasing(
    (t) => ({
      value: depth - deviance(p, p + q, logistic(t)) - deviance(q, p + q, logistic(-t)),
      slope: steepness(t),
    }),
    turn - Math.sqrt(2 * depth * (1 / p + 1 / q)),
    -LOG_ODDS_LIMIT,
    turn,
  );
  const [x, y] = [logistic(logOdds), logistic(-logOdds)];
  return {
    logOdds,
    tail: Math.exp(logLowerTail(x, y, a, b)),
    tailPerDepth: Math.exp(logKernel(x, y, a, b)) / steepness(logOdds),
  };
}
