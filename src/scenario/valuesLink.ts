import type { Data, DataInput } from './data';
import { isDataKey, readData, writeData, type Entries } from './dataLink';
import type { KeyedInput } from './inputs';
import { attempt, quote } from './refusal';
import { dataInputOf, initialValues, type Catalog, type Spec, type Values } from './spec';
import { nameOf, validate, type Validated } from './validate';

/** A panel's values from the keys of a link. What is left out or refused takes its default. */
export function readValues(entries: Iterable<Entries[number]>, spec: Spec, catalog: Catalog): Validated {
  const problems: string[] = [];
  const given: Record<string, unknown> = {};
  const dataInput = dataInputOf(spec);
  const dataKeys = new Map<string, string>();

  for (const [key, text] of entries) {
    if (dataInput && isDataKey(key)) dataKeys.set(key, text);
    else if (key === 'data' || !Object.hasOwn(spec.inputs, key))
      problems.push(`${quote(key)} is not a key of this panel.`);
    else
      given[key] = attempt(
        problems,
        () => (spec.inputs[key] as KeyedInput<unknown>).read(text),
        nameOf(spec, key),
      );
  }
  if (dataInput && dataKeys.size > 0) {
    const subject = `Data (${[...dataKeys.keys()].slice(0, 9).join(', ')})`;
    given.data = attempt(problems, () => readData(dataKeys, dataInput, catalog.dataset), subject);
  }

  const readable = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const checked = validate(spec, initialValues(spec, catalog), readable, true);
  return { values: checked.values, problems: [...problems, ...checked.problems] };
}

/** Every input is written, defaults too, so that a changed default never changes a shared answer. */
export function writeValues(values: Values, spec: Spec, dataByName: boolean): Entries {
  return Object.entries(spec.inputs).flatMap(([key, input]): Entries => {
    if (input.kind === 'data') return writeData(values[key] as Data, input as DataInput, dataByName);
    const text = (input as KeyedInput<unknown>).write(values[key]);
    return text === null ? [] : [[key, text]];
  });
}
