// How a scenario is changed. The store carries these out, and controls know only these types.

/** What became of a change. If it was refused, nothing changed, and `refusal` says why. */
export interface ChangeResult {
  readonly refusal: string | null;
}

/** New values for some inputs, or a function that finds them from the values as they stand. */
export type Edit<V> = Partial<V> | ((values: V) => Partial<V>);

export type OnChange<T> = (value: T) => ChangeResult;

/**
 * One drag, one held key or one spell of typing. It has one starting scenario, and is at most one undo step.
 */
export interface Gesture {
  /**
   * Makes a change to the starting scenario, in place of this gesture's earlier ones, so that a value that
   * was only passed through leaves no trace. It always calls the first `onChange` that it was given, which
   * knew the starting values.
   */
  replace<T>(onChange: OnChange<T>, value: T): ChangeResult;
  /** Makes a change on top of this gesture's earlier ones, as a brush does. */
  add(change: () => unknown): void;
  /** Takes back all that it changed, in the undo history too. */
  rewind(): void;
  /**
   * False once something else has changed the scenario.
   * What it did until then is kept, and it starts afresh if it goes on.
   */
  isCurrent: () => boolean;
}

export interface Gestures {
  /** A box shows its own refusals. Those of any other gesture are shown for the whole page. */
  begin(options?: { showsOwnRefusals: boolean }): Gesture;
  /** While a pointer drags, axes hold still and whatever is off screen waits. */
  isDragging: () => boolean;
  setDragging: (isDragging: boolean) => void;
  /** Calls `listener` whenever `isDragging` or a gesture's `isCurrent` may have changed. */
  subscribe: (listener: () => void) => () => void;
}
