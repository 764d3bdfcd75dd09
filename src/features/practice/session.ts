import { CHAPTERS } from '../../panels/chapters';
import { showProblems, whileAwaiting } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { onDemand } from '../../ui/onDemand';
import { changeProgress, useProgress } from './progress';
import { kindOf, withOutcome, type KindRecord } from './schedule';

const poser = onDemand(() => import('./pose'));

function pose(panels: readonly string[], chapter: string | null): void {
  void whileAwaiting(async () => {
    await poser.load();
    if (!(await poser.current()?.pose(panels, chapter)))
      showProblems(['The questions could not be downloaded. Check the connection, and try again.']);
  });
}

export function practicePanel(panel: string): void {
  pose([panel], null);
}

export function practiceChapter(chapter: string): void {
  pose(CHAPTERS.find(({ id }) => id === chapter)!.panels, chapter);
}

/** Goes on with the chapter that is being practiced, if the panel on screen is in it. */
export function nextProblem(): void {
  const { panel } = useLab.getState();
  const chapter = CHAPTERS.find(({ id }) => id === useProgress.getState().chapter);
  if (chapter?.panels.includes(panel)) practiceChapter(chapter.id);
  else practicePanel(panel);
}

/** A prediction in a lesson or a lecture is no test of anyone. */
export function noteFirstTry(outcome: KindRecord['outcome']): void {
  const { playing, present } = useLab.getState();
  const { panel, ask } = currentScenario();
  if (ask && !playing && !present)
    changeProgress(({ records }) => ({ records: withOutcome(records, kindOf(panel, ask), outcome) }));
}
