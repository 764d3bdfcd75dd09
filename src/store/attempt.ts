import { currentScenario, useLab, type Attempt, type LabState } from './store';

const { getState, setState } = useLab;

export function unanswered(): Partial<LabState> {
  return { guess: '', checked: [], isPracticing: false, reveal: null };
}

export function typeGuess(guess: string): void {
  setState({ guess });
}

export function resumeAttempt(attempt: Attempt): void {
  setState(attempt);
}

export function checkGuess(): void {
  setState(({ checked, guess }) => ({ checked: [...checked, guess] }));
}

export function revealAnswer(): void {
  setState({ reveal: { guess: getState().guess, values: currentScenario().values } });
}
