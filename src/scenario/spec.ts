import { sameData, type Data, type DataInput } from './data';
import type { DatasetLookup } from './dataLink';
import type { Input } from './inputs';

export type Inputs = Readonly<Record<string, Input<unknown>>>;

/** A panel's state: one value for each input, under its key in the link. */
export type ValuesOf<I extends Inputs> = { readonly [Key in keyof I]: I[Key]['initial'] };
export type Values = ValuesOf<Inputs>;

/** A condition on several inputs at once. When it fails, the earliest of `keys` that mends it is given up. */
export interface Rule<I extends Inputs> {
  readonly keys: readonly string[];
  fault(values: ValuesOf<I>): string | null;
}

/** What the store and the link format need to know of a panel. */
export interface Spec<I extends Inputs = Inputs> {
  readonly id: string;
  readonly title: string;
  readonly inputs: I;
  readonly rules?: readonly Rule<I>[];
  /** Why the keys that a link gave do not do what they seem to, without one that it left out. */
  linkFault?(given: Partial<ValuesOf<I>>): string | null;
  /** Values that follow from what a link gave, for keys that it left out. */
  implied?(given: Partial<ValuesOf<I>>): Partial<ValuesOf<I>>;
}

export function defineSpec<I extends Inputs>(spec: Spec<I>): Spec<I> {
  return spec;
}

/** What the layers above hand down: the panels, first the opening one, and the built-in data sets. */
export interface Catalog {
  readonly specs: readonly Spec[];
  readonly dataset: DatasetLookup;
  /** Deflate, for long links. While some panels are still missing so is this, and links are written plain. */
  readonly packer?: { pack(text: string, maxLength: number): string | null; unpack(packed: string): string };
  /**
   * Present while some panels are still missing.
   * It downloads them into the store, and resolves to whether it could.
   */
  readonly complete?: () => Promise<boolean>;
}

/** One panel as someone left it. */
export interface Scenario {
  readonly panel: string;
  readonly values: Values;
  /** An earlier state that stays in the figures as a ghost. */
  readonly pin: Values | null;
  /** The readout that is posed as a question. */
  readonly ask: string | null;
  /** The question in an instructor's own words. */
  readonly prompt?: string;
  /** The step of the working that is up, from 1. It changes no result, so Undo passes it by. */
  readonly working?: number;
}

export function specOf(catalog: Catalog, panel: string): Spec {
  return catalog.specs.find((spec) => spec.id === panel) ?? catalog.specs[0]!;
}

export function dataInputOf(spec: Spec): DataInput | undefined {
  return spec.inputs.data as DataInput | undefined;
}

export function dataOf(values: Values | null): Data | undefined {
  return values?.data as Data | undefined;
}

/** A scenario's data, and its pin's. */
export function tablesOf({ values, pin }: Scenario): Data[] {
  return [dataOf(values), dataOf(pin)].filter((data) => data !== undefined);
}

export function initialValues(spec: Spec, catalog: Catalog): Values {
  const values = Object.fromEntries(Object.entries(spec.inputs).map(([key, input]) => [key, input.initial]));
  const data = dataInputOf(spec);
  return data?.initialDataset
    ? { ...values, data: catalog.dataset(data.initialDataset, [], data.maxColumns) }
    : values;
}

function sameValue(input: Input<unknown>, a: unknown, b: unknown): boolean {
  if (input.kind === 'data') return sameData(a as Data, b as Data);
  return a === b || (Array.isArray(a) && JSON.stringify(a) === JSON.stringify(b));
}

export function differingKeys(spec: Spec, a: Values, b: Values): string[] {
  return Object.keys(spec.inputs).filter((key) => !sameValue(spec.inputs[key]!, a[key], b[key]));
}

/** The keys that differ and that matter to the results. */
export function materialDifferences(spec: Spec, a: Values, b: Values): string[] {
  return differingKeys(spec, a, b).filter((key) => !spec.inputs[key]!.cosmetic);
}

export function isMateriallySame({ inputs }: Spec, a: Values, b: Values): boolean {
  return Object.keys(inputs).every((key) => inputs[key]!.cosmetic || sameValue(inputs[key]!, a[key], b[key]));
}

export function isSameScenario(catalog: Catalog, a: Scenario, b: Scenario): boolean {
  const same = (x: Values | null, y: Values | null): boolean =>
    x === y || (x !== null && y !== null && differingKeys(specOf(catalog, a.panel), x, y).length === 0);
  return a.ask === b.ask && a.prompt === b.prompt && same(a.values, b.values) && same(a.pin, b.pin);
}
