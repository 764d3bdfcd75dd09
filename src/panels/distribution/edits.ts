// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import type { Distribution } from '../../math/distributions/distribution';
import { tallyOf } from '../../math/distributions/fit/tally';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { simplestBetween } from '../../math/simplest';
import { columnOf, type Data } from '../../scenario/data';
import { limited } from '../../scenario/inputs';
import { validate } from '../../scenario/validate';
import { numbersFor, type Intake } from '../intake';
import { FAMILIES } from './families/list';
import { keysOf, type Parameters } from './family';
import { spec, type FamilyId, type Values } from './inputs';
import { rememberedFit } from './model';

type Patch = Partial<Values>;

export const SIDES = { left: 'Left', between: 'Between', right: 'Right', tails: 'Both tails' };
export type Side = keyof typeof SIDES;

export function sideOf({ low, high, region }: Values): Side {
  return region === 'tails' ? 'tails' : low === null ? 'left' : high === null ? 'right' : 'between';
}

function distributionOf(values: Values): Distribution {
  return FAMILIES[values.family].distribution(values);
}

/** Round numbers near the quantiles that lie one standard deviation either side of a Gaussian's mean. */
function roundEnds(values: Values): [number, number] {
  const distribution = distributionOf(values);
  const [low, high] = equalTailedInterval(distribution, 0.68).map((end) => limited(end, spec.inputs.at)) as [
    number,
    number,
  ];
  const slack = Math.min((high - low) / 10, low > 0 ? low / 2 : Infinity);
  const round = (end: number): number => limited(simplestBetween(end - slack, end + slack), spec.inputs.at);
  return distribution.isDiscrete ? [low, high] : [round(low), round(high)];
}

function sided(side: Side, low: number, high: number): Patch {
  return {
    region: side === 'tails' ? 'tails' : 'between',
    low: side === 'left' ? null : low,
    high: side === 'right' ? null : high,
  };
}

/** Another kind of range. A single end stays where it is, and a second one is put at a round place. */
export function withSide(values: Values, side: Side): Patch {
  const [roundLow, roundHigh] = roundEnds(values);
  const only = values.high ?? values.low ?? roundHigh;
  if (side === 'left' || side === 'right') return sided(side, only, only);
  if (values.low !== null && values.high !== null) return sided(side, values.low, values.high);
  return only > (roundLow + roundHigh) / 2 ? sided(side, roundLow, only) : sided(side, only, roundHigh);
}

/** One end typed past the other takes that one along, so that a new range can be typed in either order. */
export function withEnd({ low, high }: Values, end: 'low' | 'high', value: number): Patch {
  return end === 'low'
    ? { low: value, high: high === null ? null : Math.max(high, value) }
    : { high: value, low: low === null ? null : Math.min(low, value) };
}

/**
 * The ends that shade probability p, with equal tails where there are two. A discrete distribution has
 * few to choose from: the left side and the middle then hold at least p, and the right side and both
 * tails at most p, as a test's do.
 */
export function withProbability(values: Values, p: number): Patch {
  const distribution = distributionOf(values);
  const side = sideOf(values);
  const step = distribution.isDiscrete ? 1 : 0;
  const ends: Record<Side, () => readonly [number, number]> = {
    left: () => [0, distribution.quantile(p)],
    right: () => [distribution.upperQuantile(p) + step, 0],
    between: () => equalTailedInterval(distribution, p),
    tails() {
      const low = distribution.quantile(p / 2);
      return [
        distribution.tails(low).below > (p / 2) * (1 + 1e-12) ? low - step : low,
        distribution.upperQuantile(p / 2) + step,
      ];
    },
  };
  const [low, high] = ends[side]().map((end) => {
    if (distribution.isDiscrete || !Number.isFinite(end)) return end;
    // The shortest number that moves the probability by no more than a millionth of itself.
    const { below, above } = distribution.tails(end);
    const slack = Math.min(
      1e-6 * Math.abs(end),
      (5e-7 * Math.min(p, below, above)) / Math.exp(distribution.logDensity(end)),
    );
    return slack > 0 ? simplestBetween(end - slack, end + slack) : end;
  });
  return sided(side, low!, high!);
}

/** New parameters, with the range and the value to look up moved to where the distribution then is. */
function reframed(values: Values, patch: Patch): Patch {
  const [low, high] = roundEnds({ ...values, ...patch });
  return { ...patch, ...sided(sideOf(values), low, high), at: high };
}

/**
 * Fitted parameters as inputs, with no more digits than matter. An edge of the data must stay exactly on it.
 */
export function asInputs(id: FamilyId, parameters: Partial<Parameters>): Patch {
  if (FAMILIES[id].isIrregular) return parameters;
  const { sigma, scale, p = 0 } = parameters;
  const sizeOf = (key: string, value: number): number =>
    key === 'mu' || key === 'location' ? (sigma ?? scale)! : key === 'p' ? Math.min(p, 1 - p) : value;
  return Object.fromEntries(
    Object.entries(parameters).map(([key, value]) => {
      const slack = 5e-7 * sizeOf(key, value);
      return [key, simplestBetween(value - slack, value + slack)];
    }),
  );
}

/** The selected family's fit, if it has one within the limits of the inputs. */
function usableFit(values: Values): Patch | null {
  const fit = rememberedFit(values);
  if (fit === null || typeof fit === 'string') return null;
  const patch = asInputs(values.family, fit.parameters);
  return validate(spec, values, patch).problems.length === 0 ? patch : null;
}

export function exampleOf(id: FamilyId): Parameters {
  const family = FAMILIES[id];
  return Object.fromEntries(keysOf(family).map((key) => [key, family.parameters[key].example])) as Parameters;
}

/** Another family: fitted to the data if there is any, and otherwise its example. */
export function withFamily(values: Values, family: FamilyId): Patch {
  if (family === values.family) return {};
  const hasData = values.data.columns.length > 0;
  const keepsTrials = hasData && [family, values.family].every((id) => 'n' in FAMILIES[id].parameters);
  const example = { family, ...exampleOf(family), limit: 'none' as const };
  // The example's population may be too small for the trials on screen.
  const start =
    keepsTrials && !keysOf(FAMILIES[family]).includes('population') ? { ...example, n: values.n } : example;
  const fit = usableFit({ ...values, ...start });
  // Two fits to the same data are best compared on the same range.
  return fit && usableFit(values) ? { ...start, ...fit } : reframed(values, { ...start, ...fit });
}

export function withData(values: Values, data: Data): Patch {
  const fit = usableFit({ ...values, data });
  return fit ? reframed(values, { data, draws: 0, ...fit }) : { data, draws: 0 };
}

/** A dragged end stops at the other one. */
export function withEndDragged(values: Values, end: 'low' | 'high', at: number): Patch {
  return end === 'low'
    ? { low: Math.min(at, values.high ?? Infinity) }
    : { high: Math.max(at, values.low ?? -Infinity) };
}

export function intake(values: Values): Intake<Values> {
  return {
    ...numbersFor<Values>(spec.inputs.data, (data) => withData(values, data)),
    *passes(data) {
      yield tallyOf(columnOf(data));
      yield rememberedFit({ ...values, data });
    },
  };
}
