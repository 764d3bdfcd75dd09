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

/**
 * The attempt as it stands, revealed or not, as a function that brings it back once
 * its scenario is shown again.
 */
export function attemptAsLeft(): () => void {
  const { guess, checked, isPracticing, reveal } = getState();
  const [revealed, wasJudged] = [reveal?.guess, reveal?.values === currentScenario().values];
  return () => {
    const values = wasJudged ? currentScenario().values : {};
    setState({
      guess,
      checked,
      isPracticing,
      reveal: revealed === undefined ? null : { guess: revealed, values },
    });
  };
}
