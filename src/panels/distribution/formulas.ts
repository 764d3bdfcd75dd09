import { factor, raw, tex, type Tex } from '../../ui/formula/tex';
import { short } from '../../ui/format';
import { keysOf, type Family } from './family';
import type { ParameterKey, Values } from './inputs';

type Formulas = ReturnType<Family['formulas']>;

function filled(family: Family, x: Tex, pieceOf: (key: ParameterKey) => Tex): Formulas {
  const pieces = Object.fromEntries(keysOf(family).map((key) => [key, pieceOf(key)])) as Record<
    ParameterKey,
    Tex
  >;
  return family.formulas({ ...pieces, x });
}

/** A family's formulas in symbols, which need no dots between them. */
export function inSymbols(family: Family): Formulas {
  const formulas = filled(family, raw('{x}'), (key) => raw(`{${family.parameters[key].symbol}}`));
  return Object.fromEntries(
    Object.entries(formulas).map(([name, { shape }]) => [name, raw(shape.replaceAll('\\cdot', '\\,'))]),
  ) as Formulas;
}

/** A given number as it stands in a formula. */
export function inFormula(value: number): Tex {
  return factor(short(value, 7));
}

/** The same in the scenario's numbers, at one x or with x left as a symbol. */
export function inNumbers(family: Family, values: Values, x?: number): Formulas {
  return filled(
    family,
    x === undefined ? raw('{x}') : inFormula(x),
    (key) => tex`{${inFormula(values[key])}}`,
  );
}
