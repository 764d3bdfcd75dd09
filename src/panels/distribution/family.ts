import type { Distribution } from '../../math/distributions/distribution';
import type { Observations } from '../../math/distributions/fit/observations';
import { gaussian } from '../../math/distributions/gaussian';
import type { SliderRange } from '../../scenario/inputs';
import { short } from '../../ui/format';
import type { Tex } from '../../ui/formula/tex';
import type { ParameterKey, Values } from './inputs';

export type Parameters<Key extends ParameterKey = ParameterKey> = Readonly<Record<Key, number>>;

export interface Parameter {
  readonly label: string;
  /** Read both as plain text and as TeX: `λ`, `d_1`. */
  readonly symbol: string;
  /** Its value when the family is picked. */
  readonly example: number;
  readonly slider?: SliderRange;
  /** A fit takes it as known. */
  readonly isGiven?: boolean;
}

/** Another way to give one parameter, in a box of its own. */
export interface Twin<Key extends ParameterKey> {
  readonly key: Key;
  readonly label: string;
  readonly symbol: string;
  from(parameter: number): number;
  to(twin: number): number;
}

/** A simpler distribution that the family approaches. */
export interface Limit {
  readonly id: Exclude<Values['limit'], 'none'>;
  readonly distribution: Distribution;
  /** "as n grows" */
  readonly when: string;
}

/** The data that some member of a family can give. A discrete family's must be whole numbers too. */
export interface DataSupport {
  /** "numbers above 0" */
  readonly text: string;
  holds(x: number): boolean;
}

/**
 * R expressions in the parameters' keys: of `x`; of `x` and the flag `lower`; and of the probability `below`.
 */
export interface InR {
  readonly density: string;
  readonly tail: string;
  readonly quantile: string;
}

/** All that the panel knows of one family. */
export interface Family<Key extends ParameterKey = ParameterKey> {
  /** Its shelf in the picker. */
  readonly group: 'Counts' | 'Any number' | 'Between two ends' | 'Positive numbers';
  /** What it describes, in one line. */
  readonly story: string;
  readonly parameters: Readonly<Record<Key, Parameter>>;
  distribution(parameters: Parameters<Key>): Distribution;
  /** Called once with symbols and once with numbers. */
  formulas(pieces: Readonly<Record<Key | 'x', Tex>>): {
    density: Tex;
    mean: Tex;
    variance: Tex;
    cumulative?: Tex;
  };
  /** When its mean and variance are finite, if not always. */
  readonly heavyTail?: string;
  /** How other books and programs write the same distribution. */
  otherForm(parameters: Parameters<Key>): string;
  readonly twin?: Twin<NoInfer<Key>>;
  readonly relatives: string;
  limits(parameters: Parameters<Key>): readonly Limit[];
  dataSupport(parameters: Parameters<Key>): DataSupport;
  /**
   * The maximum likelihood values of the parameters that are not given, or why there are none. Where finding
   * them gives the log-likelihood too, it comes along, which saves a pass over the data.
   */
  fit(
    data: Observations,
    given: Parameters<Key>,
  ): (Partial<Parameters<NoInfer<Key>>> & { logLikelihood?: number }) | string;
  /** How they are found, in a sentence. */
  readonly fitMethod: string;
  /** Its maximum is at an edge or on whole numbers, where the theory behind AIC does not hold. */
  readonly isIrregular?: boolean;
  /** Its parameters describe log X, so they are not in the data's units. */
  readonly isOfLog?: boolean;
  /** A frozen `scipy.stats` distribution, in the parameters' keys. `df-2` is written `df2`. */
  readonly scipy: string;
  readonly r: InR;
}

/**
 * Checks that a family reads only its own parameters,
 * then forgets which they are so that families can share one list.
 */
export function family<Key extends ParameterKey>(parts: Family<Key>): Family {
  return parts as unknown as Family;
}

export function keysOf({ parameters }: Family): ParameterKey[] {
  return Object.keys(parameters) as ParameterKey[];
}

// What several families share.

export const ANY_NUMBER: DataSupport = { text: 'any number', holds: () => true };
export const POSITIVE: DataSupport = { text: 'numbers above 0', holds: (x) => x > 0 };
export const NOT_NEGATIVE: DataSupport = { text: 'numbers from 0 up', holds: (x) => x >= 0 };

export function wholeNumbers(least: number, greatest = 1e9): DataSupport {
  return {
    text: `whole numbers from ${short(least)} to ${short(greatest)}`,
    holds: (x) => Number.isInteger(x) && x >= least && x <= greatest,
  };
}

export const LOCATION: Parameter = { label: 'Location', symbol: 'μ', example: 0 };
export const SCALE: Parameter = { label: 'Scale', symbol: 's', example: 1 };
export const TRIALS: Parameter = {
  label: 'Trials',
  symbol: 'n',
  example: 10,
  isGiven: true,
  slider: { min: 1, max: 500, scale: 'count' },
};
export const WAITING_CHANCE: Parameter = {
  label: 'Chance of success',
  symbol: 'p',
  example: 0.3,
  slider: { min: 0.01, max: 1 },
};
export const DEGREES: Parameter = {
  label: 'Degrees of freedom',
  symbol: 'ν',
  example: 3,
  slider: { min: 1, max: 100, scale: 'log' },
};

export const VARIANCE: Twin<'sigma'> = {
  key: 'sigma',
  label: 'or variance',
  symbol: 'σ²',
  from: (sd) => sd * sd,
  to: Math.sqrt,
};

export function reciprocal<Key extends ParameterKey>(key: Key, label: string, symbol: string): Twin<Key> {
  return { key, label, symbol, from: (value) => 1 / value, to: (value) => 1 / value };
}

/** The Gaussian with this mean and variance, if it has any width. */
export function gaussianLimit(
  { mean, variance }: Pick<Distribution, 'mean' | 'variance'>,
  when: string,
): Limit[] {
  const isBell = mean !== null && variance !== null && variance > 0 && variance < Infinity;
  return isBell ? [{ id: 'gaussian', distribution: gaussian(mean, Math.sqrt(variance)), when }] : [];
}

/** One of R's own families, such as `dgamma`, `pgamma` and `qgamma`. */
export function builtIntoR(name: string, parameters: string): InR {
  return {
    density: `d${name}(x, ${parameters})`,
    tail: `p${name}(x, ${parameters}, lower.tail = lower)`,
    quantile: `q${name}(below, ${parameters})`,
  };
}

export const NO_PEAK = 'The likelihood has no single peak for this data.';
