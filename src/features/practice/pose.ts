import { loadParts } from '../../panels/loadParts';
import { MAX_SEED } from '../../scenario/inputs';
import { showScenario } from '../../store/actions';
import { endLesson } from '../../store/links';
import { navigate } from '../../store/address';
import { CATALOG } from '../allPanels';
import { practiceScenario } from './practiceScenario';
import { changeProgress, useProgress } from './progress';
import { kindOf, nextKind, withPosed } from './schedule';

/**
 * Poses the next kind of question of these panels, with fresh numbers.
 * It says whether any could be downloaded.
 */
export async function pose(panels: readonly string[], chapter: string | null): Promise<boolean> {
  const loaded = await Promise.all(panels.map(loadParts));
  // The first question of every panel comes before the second of any.
  const choices = loaded
    .flatMap((parts) => parts?.questions.map((question, rank) => ({ parts, question, rank })) ?? [])
    .sort((a, b) => a.rank - b.rank);
  if (choices.length === 0) return false;
  const kinds = choices.map(({ parts, question }) => kindOf(parts.spec.id, question.readout));
  const kind = nextKind(useProgress.getState().records, kinds);
  const { parts, question } = choices[kinds.indexOf(kind)]!;
  changeProgress(({ records }) => ({ records: withPosed(records, kind), chapter }));
  const scenario = practiceScenario(parts, question, Math.floor(Math.random() * MAX_SEED), CATALOG);
  navigate(() => {
    endLesson(false);
    showScenario(scenario, { isPracticing: true });
  });
  return true;
}
