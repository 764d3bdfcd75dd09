import type { ReactNode } from 'react';
import type { ChangeResult, Edit, OnChange } from '../scenario/change';
import type { DatasetLookup } from '../scenario/dataLink';
import type { Inputs, Spec, ValuesOf } from '../scenario/spec';
import type { StepData } from '../ui/formula/Step';
import type { JobState } from '../ui/job/useJob';
import type { ReadoutProps } from '../ui/Readout';
import type { Intake } from './intake';
import type { Program } from './program';
import type { Mistake, Question } from './question';
import type { Headline, ReadoutData } from './readout';

export interface Preset {
  readonly name: string;
  /** One short line on what to notice. */
  readonly note: string;
  /** The part of a link after the `?`. Keys that are left out take their defaults. */
  readonly link: string;
  /** Inputs that hold the user's own work, which this preset leaves as it is. */
  readonly keeps?: readonly string[];
}

/** The props that tie a control to an input: `<Slider {...field('alpha')} />`. */
export interface Field<I extends Inputs, Key extends keyof I> {
  name: Key;
  input: I[Key];
  value: ValuesOf<I>[Key];
  onChange: OnChange<ValuesOf<I>[Key]>;
}

export interface Pinned<I extends Inputs, Model> {
  values: ValuesOf<I>;
  model: Model;
  /** What sets it apart from the current scenario: "Pinned: prevalence 10%". */
  label: string;
}

/** What every part of a panel is given. */
export interface PanelProps<I extends Inputs, Model> {
  values: ValuesOf<I>;
  model: Model;
  /**
   * Changes several inputs as one step, through the validator.
   * If any is refused, nothing changes. It is always the same function.
   */
  set: (edit: Edit<ValuesOf<I>>) => ChangeResult;
  field: <Key extends keyof I>(key: Key) => Field<I, Key>;
  /** The props that place a readout: `<Readout {...readout('mle')} />`, or a `Row`. */
  readout: (name: string) => ReadoutProps & { label: string; text: string };
  /**
   * The button by which the panel gets data, and a note on what it got. It goes last in a row of `Buttons`.
   */
  yourData: ReactNode;
  /** Figures draw it as a labeled ghost, in the tone `ghost`. */
  pinned: Pinned<I, Model> | null;
  /** The known slip that the student just made. The main figure marks it, in the tone `mistake`. */
  mistake: Mistake | null;
  /**
   * A question is open. Only `Controls` is rendered then,
   * and it must leave out whatever would give an answer away.
   */
  isWithheld: boolean;
}

/** Long work for a worker. A null request means that there is none for these values. */
export interface LongWork<V> {
  readonly spawn: () => Worker;
  request(values: V): object | null;
}

/** Everything of a panel. `app/` lays the parts out, so that modes such as presenting serve all panels. */
export interface Parts<I extends Inputs = Inputs, Model = unknown, Result = unknown> {
  readonly spec: Spec<I>;
  /**
   * A panel with a data input brings the built-in sets along,
   * so that its link can open before the other panels arrive.
   */
  readonly lookUpDataset?: DatasetLookup;
  /** The first is the opening state. */
  readonly presets: readonly Preset[];
  readonly questions: readonly Question<ValuesOf<I>, Model>[];
  readonly job?: LongWork<ValuesOf<I>>;
  /** Pure. Every number that the panel shows comes from here. */
  readonly model: (values: ValuesOf<I>, job: JobState<Result>) => Model;
  readonly readouts: (model: Model, values: ValuesOf<I>) => readonly ReadoutData[];
  /** The working. How many steps there are must not depend on the job. */
  readonly steps: (model: Model, values: ValuesOf<I>) => readonly StepData[];
  /** What it takes from a table, if anything. */
  readonly intake?: (values: ValuesOf<I>) => Intake<ValuesOf<I>>;
  /** Whether these values leave the data unused, so that a handout does not list it. */
  readonly ignoresData?: (values: ValuesOf<I>) => boolean;
  /** The scenario as a program. It is downloaded only when it is asked for. */
  readonly code: () => Promise<{ program: (values: ValuesOf<I>, model: Model) => Program }>;
  /** The question that the panel answers, if that is not always its opening one in `chapters.ts`. */
  readonly heading?: (values: ValuesOf<I>) => string;
  /** The name of the readout that answers it, or else a number in a form of its own. */
  readonly headline: (model: Model, values: ValuesOf<I>) => string | Headline;
  /** The sentence beside the headline: two lines at most. */
  readonly Answer: (props: PanelProps<I, Model>) => ReactNode;
  readonly Controls: (props: PanelProps<I, Model>) => ReactNode;
  readonly MainFigure: (props: PanelProps<I, Model>) => ReactNode;
  /** At most two `Figure`s or `Block`s. */
  readonly SideFigures: (props: PanelProps<I, Model>) => ReactNode;
  /** Presenting leaves the side figures out. What a lecture needs of them then stands under the controls. */
  readonly PresentedSide?: (props: PanelProps<I, Model>) => ReactNode;
  /** `Fold`s with further views and tables. */
  readonly Details?: (props: PanelProps<I, Model>) => ReactNode;
}

type Late = 'questions' | 'steps' | 'code';

/** What a panel's `parts.ts` exports: all that its first screen draws, and the way to its `rest.ts`. */
export interface Opening<I extends Inputs = Inputs, Model = unknown, Result = unknown> extends Omit<
  Parts<I, Model, Result>,
  Late
> {
  readonly rest: () => Promise<Pick<Parts<I, Model, Result>, Late | 'Details'>>;
}
