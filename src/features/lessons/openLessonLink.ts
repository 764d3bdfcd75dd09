import type { Lesson } from '../../scenario/lesson';
import { readLink } from '../../scenario/link';
import { showProblems, showScenario } from '../../store/actions';
import { showScene } from '../../store/playing';
import { useLab } from '../../store/store';
import { readLessonLink } from './readLessonLink';

/** `remembered` is the state of the history entry, which only `store/address.ts` writes. */
export function openLessonLink(fragment: string, remembered: unknown): void {
  const { link, problems } = readLessonLink(fragment, remembered as Lesson | null);
  if (!link) return showProblems(problems);
  showScene(link.lesson, link.index);
  const { catalog, problems: ofScene } = useLab.getState();
  const screen = link.screen === null ? null : readLink(link.screen, catalog);
  if (screen?.link) showScenario(screen.link.scenario);
  useLab.setState({
    present: link.present,
    embed: link.embed,
    problems: [...problems, ...ofScene, ...(screen?.problems ?? [])],
  });
}
