import type { List } from './inputs';
import type { Inputs, Rule, Spec, Values } from './spec';

// The one door for all state: links, sliders, boxes, presets and files pass through here.

export interface Validated {
  /** Always valid. Whatever was refused keeps its value from `base`. */
  values: Values;
  problems: string[];
}

/** How a message names an input: by its label, and by its key for whoever edits a link. */
export function nameOf(spec: Spec, key: string): string {
  const { label } = spec.inputs[key]!;
  return label.toLowerCase() === key ? key : `${label} (${key})`;
}

function withoutFaults(spec: Spec, patch: Values, problems: string[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(patch).filter(([key, value]) => {
      const fault = spec.inputs[key]!.fault(value);
      if (fault) problems.push(`${nameOf(spec, key)}: ${fault}`);
      return !fault;
    }),
  );
}

/** The first list given in each group sets the group's length. The others are made to match it. */
function alignLists(spec: Spec, base: Values, given: Record<string, unknown>, problems: string[]): void {
  const lists = Object.entries(spec.inputs as Record<string, List<unknown>>).filter(
    ([, input]) => input.group,
  );
  const lengthIn = (values: Values, key: string): number => (values[key] as unknown[]).length;
  const leaders = lists.filter(([key]) => key in given);
  for (const [key, { group }] of lists) {
    const [leader] = leaders.find(([, other]) => other.group!.name === group!.name) ?? [];
    if (leader === undefined) continue;
    const length = lengthIn(given, leader);
    if (key in given && lengthIn(given, key) !== length) {
      problems.push(
        `The lists differ in length: ${leader} has ${length} values, but ${key} has ${lengthIn(given, key)}.`,
      );
      delete given[key];
    }
    if (!(key in given) && lengthIn(base, key) !== length) {
      given[key] = Array.from({ length }, (_, index) => group!.fill(index, length));
    }
  }
}

function obeyRules(spec: Spec, base: Values, given: Values, problems: string[]): Values {
  const rules: readonly Rule<Inputs>[] = spec.rules ?? [];
  const isSound = (values: Values): boolean => rules.every((rule) => !rule.fault(values));
  const without = (dropped: readonly string[]): Values => {
    const kept = Object.fromEntries(Object.entries(given).filter(([key]) => !dropped.includes(key)));
    alignLists(spec, base, kept, []);
    return { ...base, ...kept };
  };
  const wanted = without([]);
  const broken = rules.filter((rule) => rule.fault(wanted));
  if (broken.length === 0) return wanted;
  problems.push(...broken.map((rule) => rule.fault(wanted)!));
  // Give up as little as possible: one key, then every key of the broken rules, and only then everything.
  const suspects = broken.flatMap((rule) => rule.keys);
  return [...suspects.map((key) => [key]), suspects].map(without).find(isSound) ?? base;
}

/** Lays `patch` over the valid state `base`. `fromLink` also fills in what the given keys imply. */
export function validate(spec: Spec, base: Values, patch: Values, fromLink = false): Validated {
  const problems: string[] = [];
  const sound = withoutFaults(spec, patch, problems);
  const given = fromLink ? { ...withoutFaults(spec, spec.implied?.(sound) ?? {}, []), ...sound } : sound;
  const lack = fromLink && spec.linkFault?.(sound);
  if (lack) problems.push(lack);
  alignLists(spec, base, given, problems);
  return { values: obeyRules(spec, base, given, problems), problems };
}
