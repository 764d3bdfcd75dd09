import { sum } from '../arrays';

/**
 * Nodes on [0, 1), mirrored about 0, with their weights in Kronrod's 15-point rule and in the
 * 7-point Gauss rule inside it.
 */
const NODES = [
  0, 0.20778495500789848, 0.4058451513773972, 0.5860872354676911, 0.7415311855993945, 0.8648644233597691,
  0.9491079123427585, 0.9914553711208126,
];
const KRONROD = [
  0.20948214108472782, 0.20443294007529889, 0.19035057806478542, 0.1690047266392679, 0.14065325971552592,
  0.10479001032225019, 0.06309209262997856, 0.022935322010529224,
];
const GAUSS = [0.4179591836734694, 0, 0.3818300505051189, 0, 0.27970539148927664, 0, 0.1294849661688697, 0];

const MAX_PIECES = 200;

interface Piece {
  from: number;
  to: number;
  area: number;
  /**
   * How far the two rules differ. That is the error of the coarser, and far more than the error of `area`.
   */
  doubt: number;
}

/** ∫ f ≈ half-width · Σ wᵢ f(xᵢ) by Kronrod's rule, with Gauss's on the same heights as its check. */
function gaussKronrod(f: (x: number) => number, from: number, to: number): Piece {
  const [middle, half] = [(from + to) / 2, (to - from) / 2];
  let [fine, coarse] = [0, 0];
  for (let i = 0; i < NODES.length; i++) {
    const height = i === 0 ? f(middle) : f(middle - half * NODES[i]!) + f(middle + half * NODES[i]!);
    fine += KRONROD[i]! * height;
    coarse += GAUSS[i]! * height;
  }
  return { from, to, area: half * fine, doubt: half * Math.abs(fine - coarse) };
}

/**
 * log ∫ exp(logF), by adaptive Gauss–Kronrod quadrature: the piece in most doubt is halved until none is in
 * doubt by `tolerance` of the whole. The ascending `cuts` must span the hump, and lie close together
 * wherever it turns sharply.
 */
export function logIntegral(logF: (x: number) => number, cuts: readonly number[], tolerance: number): number {
  const logs = cuts.map(logF);
  const top = Math.max(...logs);
  if (top === -Infinity) return top;
  // Beyond what a double can hold, a peak between two cuts may overflow the scale of the highest cut.
  const f = (x: number): number => Math.exp(Math.min(logF(x) - top, 600));
  const floor = top + 1.5 * Math.log(tolerance);
  const pieces = cuts
    .slice(1)
    .flatMap((to, i) => (Math.max(logs[i]!, logs[i + 1]!) >= floor ? [gaussKronrod(f, cuts[i]!, to)] : []));
  for (;;) {
    const total = sum(pieces.map(({ area }) => area));
    const worst = pieces.reduce((a, b) => (b.doubt > a.doubt ? b : a));
    if (!(worst.doubt > tolerance * total) || pieces.length >= MAX_PIECES) return top + Math.log(total);
    const middle = (worst.from + worst.to) / 2;
    pieces.splice(
      pieces.indexOf(worst),
      1,
      gaussKronrod(f, worst.from, middle),
      gaussKronrod(f, middle, worst.to),
    );
  }
}

const MAX_STEPS = 80;
/** A term this far below the highest, in logs, ends a walk. */
const NEGLIGIBLE = 9;

/**
 * log ∫ exp(logF) of one smooth hump, to about four digits, by the trapezoid rule: it walks both ways
 * from the best of `starts` until the terms are negligible. `step` must be below the hump's width. Null
 * where the walk would be long.
 */
export function logHumpIntegral(
  logF: (x: number) => number,
  starts: readonly number[],
  step: number,
): number | null {
  const atStarts = starts.map(logF);
  let top = Math.max(...atStarts);
  if (!Number.isFinite(top)) return null;
  const start = starts[atStarts.indexOf(top)]!;
  const logs = [top];
  for (const side of [-1, 1])
    for (let i = 1; i === 1 || logs.at(-1)! > top - NEGLIGIBLE; i++) {
      if (logs.length > MAX_STEPS) return null;
      logs.push(logF(start + side * i * step));
      top = Math.max(top, logs.at(-1)!);
    }
  return top + Math.log(step * sum(logs.map((log) => Math.exp(log - top))));
}
