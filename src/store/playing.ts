import type { Lesson, ReadLessonLink } from '../scenario/lesson';
import { readLink } from '../scenario/link';
import { showProblems, showScenario } from './actions';
import { endLesson, panelLink } from './links';
import { navigate, navigateRepeatedly } from './address';
import { currentScenario, showsText, useLab } from './store';

const { getState, setState } = useLab;

/** Shows a scene as it was made, with its question open. It is a step that Undo takes back. */
function showScene(lesson: Lesson, index: number): void {
  if (lesson.scenes[index]!.link === '')
    return setState({ playing: { lesson, index, opened: null, showsText: true }, page: null, problems: [] });
  const { catalog, timelines, beforeLesson } = getState();
  const { link, problems } = readLink(lesson.scenes[index]!.link, catalog);
  const also = {
    playing: { lesson, index, opened: link?.scenario ?? null },
    problems: problems.map((problem) => `Scene ${index + 1}: ${problem}`),
  };
  if (!link) return setState(also);
  const { panel } = link.scenario;
  showScenario(link.scenario, { ...also, beforeLesson: { [panel]: timelines[panel]!, ...beforeLesson } });
}

/** Undo stops at the scene as it opened, so that a caption never stands above another scene's numbers. */
function openScene(lesson: Lesson, index: number): void {
  showScene(lesson, index);
  const { timelines, playing } = getState();
  const now = playing!.opened;
  if (now) setState({ timelines: { ...timelines, [now.panel]: { past: [], now, future: [] } } });
}

/** `screenAsLeft` is the link of a screen to show in place of the one that the lesson's link has. */
export function openLesson({ link, problems }: ReadLessonLink, screenAsLeft?: string): void {
  if (!link) return showProblems(problems);
  openScene(link.lesson, link.index);
  const { catalog, problems: ofScene } = getState();
  const isText = showsText(getState());
  // What was left behind a scene of text is no screen of that scene.
  const screenLink = isText && link.screen === null ? null : (screenAsLeft ?? link.screen);
  const isPlayedWith = screenLink !== null && (isText || screenLink !== panelLink(currentScenario()));
  const screen = isPlayedWith ? readLink(screenLink, catalog) : null;
  if (screen?.link) showScenario(screen.link.scenario);
  setState({
    present: link.present,
    embed: link.embed,
    problems: [...problems, ...ofScene, ...(screen?.problems ?? [])],
  });
}

export function playLesson(lesson: Lesson, index = 0): void {
  navigate(() => openScene(lesson, index));
}

/** Past either end, nothing happens. */
export function goToScene(index: number): void {
  const lesson = getState().playing?.lesson;
  if (lesson?.scenes[index]) navigateRepeatedly(() => openScene(lesson, index));
}

export function restoreScene(): void {
  const { playing } = getState();
  if (playing) showScene(playing.lesson, playing.index);
}

/**
 * Takes up an edit of the lesson that is playing, whose scene on screen is then at `index`.
 * A changed scene is shown anew.
 */
export function reviseLesson(lesson: Lesson, index: number): void {
  const playing = getState().playing!;
  if (lesson.scenes[index]!.link === playing.lesson.scenes[playing.index]!.link)
    setState({ playing: { ...playing, lesson, index } });
  else openScene(lesson, index);
}

/** The screen stays as it is. */
export function leaveLesson(): void {
  navigate(endLesson);
}
