import { goToScene } from '../store/playing';
import { isWithheld, useLab } from '../store/store';

/** Reveals an open question, or else goes on to the next scene. */
export function forward(): void {
  const state = useLab.getState();
  if (isWithheld(state)) {
    // The question's own button reads the guess, and says so if it cannot.
    const reveal = document.querySelector<HTMLElement>('.ask button');
    if (reveal) return reveal.click();
    const isPanelLoading = document.querySelector('.page:empty') !== null;
    if (isPanelLoading) return;
  }
  if (state.playing) goToScene(state.playing.index + 1);
}

export function back(): void {
  const { playing } = useLab.getState();
  if (playing) goToScene(playing.index - 1);
}
