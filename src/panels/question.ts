import type { Random } from '../math/random/random';
import type { StepData } from '../ui/formula/Step';

/** A wrong way to the answer that students often take. */
export interface Slip<V, Model> {
  readonly id: string;
  /** Two or three words, for the figures: "Prior forgotten". */
  readonly label: string;
  /**
   * One or two sentences, to the student, on what they did and what to do instead.
   * They never give the answer.
   */
  readonly explanation: string;
  value(model: Model, values: V): number | null;
  /** It can be made only in some scenarios, and a practice problem need not be one of them. */
  readonly isOccasional?: boolean;
}

export interface Question<V, Model> {
  /** The readout that it asks for, which is also its name in a link. */
  readonly readout: string;
  /** What is asked for, to stand in menus and after "What is": "The chance of heads on the next flip". */
  readonly title: string;
  /** The data plays no part in the answer, so it is not listed. */
  readonly ignoresData?: boolean;
  /** The whole question, with every number that it takes to answer. A panel's data is listed under it. */
  prompt(values: V, model: Model): string;
  /** A nudge after a wrong answer. It names the idea, and gives no number. */
  readonly hint: string;
  /** From the prompt's numbers to the answer. */
  solution(model: Model, values: V): Omit<StepData, 'title'>;
  /**
   * Inputs, over the defaults, with numbers that can be done by hand.
   * It is redrawn until the slips stand apart.
   */
  problem(random: Random): Partial<V>;
  readonly slips: readonly Slip<V, Model>[];
}

/** A slip, worked out for the inputs on screen. */
export interface Mistake {
  readonly id: string;
  readonly label: string;
  readonly explanation: string;
  readonly readout: string;
  readonly value: number;
  /** The right answer, to mark beside it. */
  readonly answer: number;
}
