import { panelOf } from '../../panels/list';
import { goToScene } from '../../store/playing';
import { currentScenario, isWithheld, useLab } from '../../store/store';
import { reveal } from '../practice/reveal';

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
    const { panel, ask } = currentScenario();
    const parts = panelOf(panel).parts.current();
    if (!parts) return;
    if (parts.questions.some(({ readout }) => readout === ask)) return reveal();
  }
  turn(1);
}

export function back(): void {
  turn(-1);
}
