import type { LinearEstimator } from '../../../math/simulation/estimators';
import type { Experiment } from '../../../math/simulation/experiments';
import type { Tex } from '../../../ui/formula/tex';
import type { Values } from '../inputs';
import type { Target } from '../targets/target';

/** The inputs of a formula. It is written once, and shown first with symbols and then with numbers. */
export type Terms = Record<
  'n' | 'mu' | 'sigma' | 'sigmaX' | 'sigmaY' | 'rho' | 'p' | 'alpha' | 'beta' | 'kappa',
  Tex
>;

/** The slips that amount to the right sum for other inputs. */
export type SlipName =
  | 'sigmaForVariance'
  | 'correctedForPlain'
  | 'oneTooFew'
  | 'nForgotten'
  | 'nForRootN'
  | 'priorForgotten'
  | 'modeForMean';

export interface Estimator {
  readonly target: Target;
  /** In a sentence: "the corrected variance". */
  readonly name: string;
  /** Beside its rivals. */
  readonly label: string;
  /** It needs a prior, which a question must then state. */
  readonly hasPrior: boolean;
  rule(experiment: Experiment, values: Values): LinearEstimator;
  /** Its average and its variance over all samples. */
  readonly average: (terms: Terms) => Tex;
  readonly variance: (terms: Terms) => Tex;
  /** What a population that is not Gaussian adds to that variance, if anything. */
  readonly kurtosisTerm: ((terms: Terms) => Tex) | null;
  /** For each slip that can be made with it, the inputs for which that answer would be right. */
  readonly slips: Partial<Record<SlipName, (values: Values) => Partial<Values> | false>>;
  /**
   * The estimates from the rows of `x`, and the exact formulas in the arithmetic that both languages share.
   */
  readonly code: { python: string; r: string; average: string; variance: string };
}
