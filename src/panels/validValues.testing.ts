import fc from 'fast-check';
import { dataFrom, NO_DATA } from '../scenario/data';
import { initialValues } from '../scenario/spec';
import { validate } from '../scenario/validate';
import { CATALOG } from './list';

/** Any value of an input, with its bounds and everyday values as likely as the rest. */
function arbitrary(input) {
  if (input.inner) return fc.option(arbitrary(input.inner));
  if (input.options) return fc.constantFrom(...Object.keys(input.options));
  if (input.kind === 'text') return fc.string({ unit: 'grapheme', maxLength: 8 });
  if (input.kind === 'list')
    return fc.array(arbitrary(input.item), { minLength: input.minLength, maxLength: input.maxLength });
  if (input.kind === 'data') {
    const value = fc.oneof(
      fc.double({ min: -1e100, max: 1e100, noNaN: true }),
      fc.integer({ min: -3, max: 3 }),
    );
    const table = (width) =>
      fc
        .array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 12 })
        .map((rows) => dataFrom(rows[0].map((_, column) => rows.map((row) => row[column]))));
    return fc.oneof(
      fc.constant(NO_DATA),
      fc.integer({ min: input.minColumns, max: input.maxColumns }).chain(table),
    );
  }
  const between = ({ min, max }) =>
    input.style === 'count' ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  return fc.oneof(
    between(input),
    between(input.slider),
    fc.constantFrom(input.min, input.max, input.initial),
  );
}

export function validValues(spec) {
  const patch = fc.record(
    Object.fromEntries(Object.entries(spec.inputs).map(([key, input]) => [key, arbitrary(input)])),
  );
  return patch.map((values) => validate(spec, initialValues(spec, CATALOG), values).values);
}
