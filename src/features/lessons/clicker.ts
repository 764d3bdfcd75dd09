import { panelOf } from '../../panels/directory';
import { goToScene } from '../../store/playing';
import { currentScenario, isWithheld, useLab } from '../../store/store';
import { NO_JOB } from '../../ui/job/useJob';
import { posedProblem } from '../practice/problem';
import { reveal } from '../practice/reveal';

function turn(by: 1 | -1): void {
  const { playing } = useLab.getState();
  if (!playing) return;
  goToScene(playing.index + by);
  // A key turns the scene from anywhere on the page, and the scene starts under the header.
  const top = document.querySelector<HTMLElement>('header.header')?.offsetHeight ?? 0;
  if (scrollY > top) scrollTo(0, top);
}

/** Reveals an open question, or else goes on to the next scene. */
export function forward(): void {
  if (isWithheld(useLab.getState())) {
    const scenario = currentScenario();
    const parts = panelOf(scenario.panel).parts.current();
    if (!parts) return;
    if (posedProblem(parts, scenario, parts.model(scenario.values, NO_JOB))) return reveal();
  }
  turn(1);
}

export function back(): void {
  turn(-1);
}
