import { readTypedNumber, type NumberStyle } from '../../scenario/numberText';
import { onDemand } from '../onDemand';

export const calculator = onDemand(() => import('../../scenario/arithmetic'));

/** A typed number, or arithmetic that gives one. Call it inside `whenReadable`. */
export function readNumber(text: string, style: NumberStyle): number {
  return readTypedNumber(text, style, calculator.current()?.calculate);
}

/** Runs `read` at once, unless the text may be arithmetic and the code for that is still on its way. */
export function whenReadable(text: string, read: () => void): void {
  if (calculator.current() || /^[-−]?[\d\s.,]*(%|e[-+]?\d*|\/[\d\s.,]*)?$/.test(text)) read();
  else void calculator.load().then(read);
}
