import type { Lesson } from '../scenario/lesson';
import { readLink } from '../scenario/link';
import { showScenario } from './actions';
import { navigate, navigateSoon } from './address';
import { useLab } from './store';

/** Shows a scene as it was made, with its question open. */
export function showScene(lesson: Lesson, index: number): void {
  const { link, problems } = readLink(lesson.scenes[index]!.link, useLab.getState().catalog);
  const also = {
    playing: { lesson, index, opened: link?.scenario ?? null },
    problems: problems.map((problem) => `Scene ${index + 1}: ${problem}`),
  };
  if (link) showScenario(link.scenario, also);
  else useLab.setState(also);
}

export function playLesson(lesson: Lesson, index = 0): void {
  navigate(() => showScene(lesson, index));
}

/** Past either end, nothing happens. */
export function goToScene(index: number): void {
  const lesson = useLab.getState().playing?.lesson;
  if (lesson?.scenes[index]) navigateSoon(() => showScene(lesson, index));
}

export function restoreScene(): void {
  const { playing } = useLab.getState();
  if (playing) showScene(playing.lesson, playing.index);
}

/** The screen stays as it is. */
export function leaveLesson(): void {
  navigate(() => useLab.setState({ playing: null }));
}
