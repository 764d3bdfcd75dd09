import { loadParts } from '../../panels/loadParts';
import { MAX_SEED } from '../../scenario/inputs';
import { specOf } from '../../scenario/spec';
import { showScenario } from '../../store/actions';
import { endLesson } from '../../store/links';
import { navigate } from '../../store/address';
import { CATALOG } from '../allPanels';
import { practiceScenario } from './practiceScenario';
import { changeProgress, useProgress } from './progress';
import { kindOf, nextKind, withPosed } from './schedule';

/** Poses the next kind of question of these panels, with fresh numbers. It says whether any could be downloaded. */
export async function pose(panels: readonly string[], chapter: string | null): Promise<boolean> {
  const specs = CATALOG.specs.filter(({ id }) => panels.includes(id));
  const loaded = await Promise.all(specs.map(({ id }) => loadParts(id)));
  // The first question of every panel comes before the second of any.
  const choices = loaded
    .flatMap(
      (parts, index) =>
        parts?.questions.map((question, rank) => ({ parts, question, rank, panel: specs[index]!.id })) ?? [],
    )
    .sort((a, b) => a.rank - b.rank);
  if (choices.length === 0) return false;
  const kinds = choices.map(({ panel, question }) => kindOf(panel, question.readout));
  const kind = nextKind(useProgress.getState().records, kinds);
  const { parts, question, panel } = choices[kinds.indexOf(kind)]!;
  changeProgress(({ records }) => ({ records: withPosed(records, kind), chapter }));
  const scenario = practiceScenario(
    specOf(CATALOG, panel),
    parts,
    question,
    Math.floor(Math.random() * MAX_SEED),
    CATALOG,
  );
  navigate(() => {
    endLesson(false);
    showScenario(scenario, { isPracticing: true });
  });
  return true;
}
