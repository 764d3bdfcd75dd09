import { checkGuess, revealAnswer } from '../../store/actions';
import { useLab } from '../../store/store';
import { whenReadable } from '../../ui/controls/calculator';
import { readGuess, type Guess } from './guess';

/** Reveals the answer. It stays hidden, and the question says why, if the guess cannot be read or `deservesAnotherTry`. */
export function reveal(isProbability = false, deservesAnotherTry?: (guess: Guess) => boolean): void {
  const text = useLab.getState().guess;
  whenReadable(text, () => {
    const { guess, fault } = readGuess(text, isProbability);
    if (fault || (guess && deservesAnotherTry?.(guess))) checkGuess();
    else revealAnswer();
  });
}
