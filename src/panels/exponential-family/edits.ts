// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { sameData } from '../../scenario/data';
import type { Intake } from '../intake';
import { FAMILIES } from './families/list';
import { exampleData, spec, type FamilyName, type Values } from './inputs';
import type { Model } from './model';

export function withNatural({ family, parameters }: Model, index: number, to: number): Partial<Values> {
  return family.fromNatural(parameters.map(({ eta }, i) => (i === index ? to : eta)));
}

/** Example data gives way to the new family's own. The user's data stays. */
export function withFamily({ data }: Values, family: FamilyName): Partial<Values> {
  const names = Object.keys(spec.inputs.family.options) as FamilyName[];
  return names.some((name) => sameData(data, exampleData(name)))
    ? { family, data: exampleData(family) }
    : { family };
}

export function intake({ family }: Values): Intake<Values> {
  return FAMILIES[family].intake;
}
