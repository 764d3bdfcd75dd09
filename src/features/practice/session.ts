import { CHAPTERS } from '../../panels/chapters';
import { showProblems } from '../../store/actions';
import { whileAwaiting } from '../../store/catalog';
import { onDemand } from '../../ui/onDemand';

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
