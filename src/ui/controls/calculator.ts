import { readTypedNumber, type NumberStyle } from '../../scenario/numberText';
import { Refusal } from '../../scenario/refusal';
import { onDemand } from '../onDemand';

export const calculator = onDemand(() => import('../../scenario/arithmetic'));

function withoutCalculator(): never {
  throw new Refusal('Arithmetic needs a part of the site that did not download. Type the number itself.');
}

/** A typed number, or arithmetic that gives one. Call it inside `whenReadable`. */
export function readNumber(text: string, style: NumberStyle): number {
  const standIn = /\d.*[-+*^)]/.test(text) ? withoutCalculator : undefined;
  return readTypedNumber(text, style, calculator.current()?.calculate ?? standIn);
}

/** Runs `read` at once, unless the text may be arithmetic and the code for that is still on its way. */
export function whenReadable(text: string, read: () => void): void {
  if (calculator.current() || /^[-−]?[\d\s.,]*(%|e[-+]?\d*|\/[\d\s.,]*)?$/.test(text)) read();
  else void calculator.load().then(read);
}
