import { clamp } from '../math/arrays';
import { readLinkNumber, writeLinkNumber, writeTypedNumber, type NumberStyle } from './numberText';
import { quote, Refusal } from './refusal';

// The kinds of input. A panel declares each input once; its type, control, validation and link text follow.

export interface Described {
  readonly label: string;
  /** Plain text, with `_` before a subscript: `μ_0`. */
  readonly symbol?: string;
  /** Chooses what is shown, and changes no result. Presets and pins overlook it. */
  readonly cosmetic?: boolean;
}

export interface Input<T> extends Described {
  readonly kind: 'quantity' | 'seed' | 'choice' | 'list' | 'text' | 'data';
  readonly initial: T;
  /** Why the value is not allowed, as a sentence; null if it is. */
  fault(value: T): string | null;
  /** The value in a few words, for the label of a pin. */
  describe(value: T): string;
}

/** An input that is one key of a link. Writing null leaves the key out. */
export interface KeyedInput<T> extends Input<T> {
  read(text: string): T;
  write(value: T): string | null;
}

export interface SliderRange {
  readonly min: number;
  readonly max: number;
  /**
   * `log` suits positive scales, `logit` probabilities near either end,
   * and `count` a log scale that reaches 0.
   */
  readonly scale?: 'linear' | 'log' | 'logit' | 'count';
}

export interface QuantityOptions extends Described {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  /** Excludes `min` and `max` themselves. */
  readonly strict?: boolean;
  readonly style?: NumberStyle;
  readonly slider: SliderRange;
}

export interface Quantity extends KeyedInput<number>, QuantityOptions {
  readonly style: NumberStyle;
}

export function quantity(options: QuantityOptions): Quantity {
  const { min, max, strict, style = 'plain' } = options;
  const describe = (value: number): string =>
    writeTypedNumber(value, style) + (style === 'percent' ? '%' : '');
  const range = strict
    ? `strictly between ${describe(min)} and ${describe(max)}`
    : `from ${describe(min)} to ${describe(max)}`;
  return {
    ...options,
    kind: 'quantity',
    style,
    describe,
    read: readLinkNumber,
    write: writeLinkNumber,
    fault: (value) => {
      if (!Number.isFinite(value)) return `It must be a number ${range}.`;
      if (style === 'count' && !Number.isInteger(value)) return `It must be a whole number, not ${value}.`;
      const inside = strict ? value > min && value < max : value >= min && value <= max;
      return inside ? null : `It must be ${range}, not ${describe(value)}.`;
    },
  };
}

/** The value, or a `Refusal` if the input does not allow it. */
export function checked<T>(input: Input<T>, value: T): T {
  const fault = input.fault(value);
  if (fault) throw new Refusal(fault);
  return value;
}

/** The nearest value that is within these limits. */
export function limited(value: number, { min, max }: { min: number; max: number }): number {
  return clamp(value, min, max);
}

export const MAX_SEED = 2 ** 32 - 1;

export function seed(label = 'Seed'): Quantity {
  const range = { min: 0, max: MAX_SEED };
  return { ...quantity({ label, initial: 1, style: 'count', ...range, slider: range }), kind: 'seed' };
}

/** A number that may be absent. A link leaves the key out then. */
export function optional(inner: Quantity): KeyedInput<number | null> & { readonly inner: Quantity } {
  return {
    ...inner,
    inner,
    initial: null,
    fault: (value) => (value === null ? null : inner.fault(value)),
    describe: (value) => (value === null ? 'not set' : inner.describe(value)),
    write: (value) => (value === null ? null : inner.write(value)),
  };
}

export interface Choice<T extends string> extends KeyedInput<T> {
  /** Each value with the name that it is shown by. */
  readonly options: Readonly<Record<T, string>>;
}

export function choice<T extends string>(
  declared: Described & { options: Readonly<Record<T, string>>; initial: NoInfer<T> },
): Choice<T> {
  const { options } = declared;
  return {
    ...declared,
    kind: 'choice',
    read: (text) => text.trim().toLowerCase() as T,
    write: (value) => value,
    describe: (value) => options[value],
    fault: (value) =>
      Object.hasOwn(options, value)
        ? null
        : `It must be one of ${Object.keys(options).join(', ')}, not ${quote(value)}.`,
  };
}

export const MAX_LABEL_LENGTH = 200;

/** A name that a user chose. It is only ever shown as text. */
export function text(label: string): KeyedInput<string> {
  return {
    kind: 'text',
    label,
    initial: '',
    read: (value) => value,
    write: (value) => value,
    describe: (value) => value,
    fault: (value) =>
      value.length > MAX_LABEL_LENGTH ? `It can have at most ${MAX_LABEL_LENGTH} characters.` : null,
  };
}

/** Joins with commas. A comma or backslash inside an item gets a backslash before it. */
export function joinList(items: readonly string[]): string {
  return items.map((item) => item.replace(/[\\,]/g, '\\$&')).join(',');
}

export function splitList(list: string): string[] {
  if (list === '') return [];
  if (!list.includes('\\')) return list.split(',');
  const items = [''];
  for (const [piece, escaped] of list.matchAll(/\\([\\,])|[^]/g)) {
    if (piece === ',') items.push('');
    else items[items.length - 1] += escaped ?? piece;
  }
  return items;
}

export interface ListOptions<T, Item> extends Described {
  readonly item: Item;
  readonly initial: readonly T[];
  readonly minLength: number;
  readonly maxLength: number;
  /**
   * Lists of one group have one length, such as a panel's categories.
   * `fill` makes up a list that a link left out.
   */
  readonly group?: { readonly name: string; fill(index: number, length: number): T };
}

export interface List<T, Item = KeyedInput<T>> extends KeyedInput<readonly T[]>, ListOptions<T, Item> {}

export function list<Item extends KeyedInput<unknown>>(
  options: ListOptions<Item['initial'], Item>,
): List<Item['initial'], Item> {
  const { item, minLength, maxLength } = options;
  const wanted = minLength === maxLength ? minLength : `${minLength} to ${maxLength}`;
  const lengthFault = (length: number): string | null =>
    length < minLength || length > maxLength ? `It must have ${wanted} values, not ${length}.` : null;
  return {
    ...options,
    kind: 'list',
    read: (listed) => {
      const items = splitList(listed);
      const fault = lengthFault(items.length);
      if (fault) throw new Refusal(fault);
      return items.map((one) => item.read(one));
    },
    write: (values) => joinList(values.map((value) => item.write(value) ?? '')),
    describe: (values) => values.map((value) => item.describe(value)).join(', '),
    fault: (values) => {
      const index = values.findIndex((value) => item.fault(value) !== null);
      return (
        lengthFault(values.length) ??
        (index < 0 ? null : `Value ${index + 1} is not allowed. ${item.fault(values[index])}`)
      );
    },
  };
}
