import type { ReactNode } from 'react';
import type { NaturalForm } from '../../math/exponential-family/naturalForm';
import type { Random } from '../../math/random/random';
import type { Quantity, SliderRange } from '../../scenario/inputs';
import type { Range } from '../../ui/chart/axis';
import type { StepData } from '../../ui/formula/Step';
import type { Tex } from '../../ui/formula/tex';
import type { Intake } from '../intake';
import type { Program } from '../program';
import type { Slip } from '../question';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import type { Observed } from './observed';

export type Asked = 'eta-1' | 'log-partition' | 'mean-statistic-1' | 'mean-statistic-2' | 'mle-eta-1';

/** All that the panel knows about one exponential family. Each is a file in `families/`. */
export interface Family {
  naturalForm(values: Values): NaturalForm;
  /** The usual parameters. Only they are stored, so the two kinds can never disagree. */
  fromNatural(eta: readonly number[]): Partial<Values>;
  observe(values: Values): Observed;
  readonly intake: Intake<Values>;

  /** How the natural parameter `index` is named and set. */
  parameter(
    index: number,
    values: Values,
    observed: Observed,
  ): {
    /** "η", or "η₂". */
    symbol: string;
    /** Its statistic in plain text: "x". */
    statistic: string;
    /** What that statistic's mean is called: "the chance of heads". */
    mean: string;
    input: Quantity;
    label?: string;
    range?: SliderRange;
  };
  /** Whether the means of T are chances, which keep the digits that tell them from 1. */
  readonly hasChances: boolean;
  readonly UsualControls: (props: Props) => ReactNode;
  readonly DataControls: (props: Props) => ReactNode;

  readonly outcomes: {
    readonly label: string;
    /** A frame that holds the distribution over the range of the sliders, so that it seldom changes. */
    readonly range: Range;
    readonly height: number;
    readonly name?: (x: number, values: Values) => string;
  };

  /** For one observation. `eta`, `mean` and `variance` are in the usual parameters. */
  readonly formulas: Readonly<
    Record<'base' | 'statistic' | 'eta' | 'logPartition' | 'mean' | 'variance', Tex>
  >;
  /** From the usual form to the natural one, for one observation and for N. */
  formSteps(model: Model, values: Values): StepData[];
  /** Maximum likelihood in the usual parameters, and any aside. */
  closingSteps(model: Model, values: Values): StepData[];

  /** The sentences that open a question: the distribution, and then its h and T. */
  setting(values: Values): string;
  form(values: Values): string;
  /** η₁, A and each mean of T, with the usual parameters' numbers put in. */
  worked(values: Values): { eta: Tex; logPartition: Tex; means: readonly Tex[] };
  /** Parameters and data that can be done by hand. */
  problem(random: Random): Partial<Values>;
  /** Practice poses a question for the families that have slips for it. */
  readonly slips: Partial<Record<Asked, readonly Slip<Values, Model>[]>>;

  /** Lines that define `eta`, `A`, and of the data `n`, `totals`, `log_h` and the function `best_eta`. */
  code(values: Values): Program;
}
