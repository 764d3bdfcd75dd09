import { join, tex, type Tex } from '../../ui/formula/tex';
import { amount } from './wording';

/** One number, or several in parentheses that wrap at their commas. */
export function tuple(entries: readonly number[]): Tex {
  const texts = entries.map((entry) => amount(entry));
  return texts.length === 1 ? tex`${texts[0]!}` : tex`(${join(texts, ',\\ \\allowbreak ')})`;
}

/** Formulas side by side, which wrap between one and the next. */
export function beside(...formulas: Tex[]): Tex {
  return join(formulas, ',\\quad\\allowbreak ');
}
