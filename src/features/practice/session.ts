import { CHAPTERS } from '../../panels/chapters';
import { CATALOG } from '../../panels/list';
import { loadParts } from '../../panels/loadParts';
import { MAX_SEED } from '../../scenario/inputs';
import { specOf } from '../../scenario/spec';
import { endLesson, showProblems, showScenario } from '../../store/actions';
import { navigate } from '../../store/address';
import { currentScenario, useLab } from '../../store/store';
import { practiceScenario } from './practiceScenario';
import { changeProgress, useProgress } from './progress';
import { kindOf, nextKind, withOutcome, withPosed, type KindRecord } from './schedule';

/** Poses the next kind of question of these panels, with fresh numbers. */
async function pose(panels: readonly string[], chapter: string | null): Promise<void> {
  const specs = CATALOG.specs.filter(({ id }) => panels.includes(id));
  const loaded = await Promise.all(specs.map(({ id }) => loadParts(id)));
  // The first question of every panel comes before the second of any.
  const choices = loaded
    .flatMap(
      (parts, index) =>
        parts?.questions.map((question, rank) => ({ parts, question, rank, panel: specs[index]!.id })) ?? [],
    )
    .sort((a, b) => a.rank - b.rank);
  if (choices.length === 0)
    return showProblems(['The questions could not be downloaded. Check the connection, and try again.']);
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
  return navigate(() => {
    endLesson(false);
    showScenario(scenario, { isPracticing: true });
  });
}

export function practicePanel(panel: string): void {
  void pose([panel], null);
}

export function practiceChapter(chapter: string): void {
  void pose(CHAPTERS.find(({ id }) => id === chapter)!.panels, chapter);
}

/** Goes on with the chapter that is being practiced, if the panel on screen is in it. */
export function nextProblem(): void {
  const { panel } = useLab.getState();
  const chapter = CHAPTERS.find(({ id }) => id === useProgress.getState().chapter);
  if (chapter?.panels.includes(panel)) practiceChapter(chapter.id);
  else practicePanel(panel);
}

/** A prediction in a lesson or a lecture, or a question in someone's own words, is no test of anyone. */
export function noteFirstTry(outcome: KindRecord['outcome']): void {
  const { playing, present } = useLab.getState();
  const { panel, ask, prompt } = currentScenario();
  if (ask && !playing && !present && !prompt)
    changeProgress(({ records }) => ({ records: withOutcome(records, kindOf(panel, ask), outcome) }));
}
