import { checkGuess, revealAnswer } from '../../store/attempt';
import { currentScenario, useLab } from '../../store/store';
import { whenReadable } from '../../ui/controls/calculator';
import { readGuess } from './guess';
import type { Problem } from './problem';
import { changeProgress } from './progress';
import { kindOf, withOutcome, type KindRecord } from './schedule';
import { isMiss, verdictOn } from './verdict';

/** A prediction in a lesson or a lecture is no test of anyone. */
function noteFirstTry(outcome: KindRecord['outcome']): void {
  const { playing, present } = useLab.getState();
  const { panel, ask } = currentScenario();
  if (ask && !playing && !present)
    changeProgress(({ records }) => ({ records: withOutcome(records, kindOf(panel, ask), outcome) }));
}

/** Reveals the answer, unless the guess cannot be read. The question then says why. */
export function reveal(): void {
  const text = useLab.getState().guess;
  whenReadable(text, () => (readGuess(text).fault ? checkGuess() : revealAnswer()));
}

/**
 * Judges the guess. With `allowsAnotherTry`, the first miss gets a hint and a near one a request for more
 * digits; anything else reveals the answer.
 */
export function submitGuess(problem: Problem, allowsAnotherTry: boolean): void {
  const { guess: text, checked } = useLab.getState();
  whenReadable(text, () => {
    if (readGuess(text).fault) return checkGuess();
    const verdict = verdictOn(problem, text);
    if (allowsAnotherTry && !verdict) return undefined;
    const misses = checked.filter((earlier) => isMiss(verdictOn(problem, earlier)));
    const isFirstMiss = isMiss(verdict) && misses.every((earlier) => earlier === text);
    if (allowsAnotherTry && verdict?.kind === 'close') return checkGuess();
    // A question that the panel did not write is no kind that could come back.
    if (misses.length === 0 && verdict && !problem.isOwn)
      noteFirstTry(verdict.kind === 'right' ? 'right' : 'missed');
    return allowsAnotherTry && isFirstMiss ? checkGuess() : revealAnswer();
  });
}
