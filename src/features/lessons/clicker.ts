import { goToScene } from '../../store/playing';
import { isWithheld, useLab } from '../../store/store';

function turn(by: 1 | -1): void {
  const { playing } = useLab.getState();
  if (!playing) return;
  goToScene(playing.index + by);
  // A key turns the scene from anywhere on the page, and its caption is at the top.
  document.querySelector('.lesson-bar')?.scrollIntoView({ block: 'nearest' });
}

/** Reveals an open question, or else goes on to the next scene. */
export function forward(): void {
  if (isWithheld(useLab.getState())) {
    // The question's own button reads the guess, and says so if it cannot.
    const reveal = document.querySelector<HTMLElement>('.ask button');
    if (reveal) return reveal.click();
    const isPanelLoading = document.querySelector('.page:empty') !== null;
    if (isPanelLoading) return;
  }
  turn(1);
}

export function back(): void {
  turn(-1);
}
