import { fingerprint, numberCount, type Data } from '../../scenario/data';
import { sceneLink, type Lesson } from '../../scenario/lesson';
import { attempt, Refusal } from '../../scenario/refusal';
import { specOf, tablesOf, type Scenario } from '../../scenario/spec';
import { endLesson, showProblems, showScenario } from '../../store/actions';
import { navigate } from '../../store/address';
import { playLesson } from '../../store/playing';
import { useLab } from '../../store/store';
import { keepData, recallData } from '../../store/storedData';
import { download, fileStem } from '../../ui/download';
import { titleOf } from './describe';
import { readContents, writeContents, type Subject } from './fileFormat';
import { namedData, scenariosOf } from './fileScenarios';

// Saving and opening. Each resolves to the reason that it was refused, or to undefined.

const MAX_FILE_BYTES = 100e6;
/** Base64 takes 4 characters for 3 bytes. */
const BYTES_A_NUMBER = (8 * 4) / 3;
/** The file itself is the lasting copy of its lesson's data. */
const OPENED_FILE = { id: 'file', holdsFor: 7 * 24 * 3600 * 1000 };

async function save(subject: Subject, title: string, atHand: readonly Data[]): Promise<string | undefined> {
  const tables = new Map<string, Data>();
  for (const name of namedData(subject)) {
    const data = atHand.find((table) => fingerprint(table) === name) ?? (await recallData(name));
    if (data) tables.set(name, data);
  }
  const problems: string[] = [];
  attempt(problems, () => {
    scenariosOf({ subject, tables }, useLab.getState().catalog);
    const numbers = [...tables.values()].reduce((sum, data) => sum + numberCount(data), 0);
    const file =
      numbers * BYTES_A_NUMBER < MAX_FILE_BYTES &&
      new Blob([writeContents({ subject, tables })], { type: 'application/json' });
    if (!file || file.size > MAX_FILE_BYTES)
      throw new Refusal(
        'With all its data, it would pass the limit of 100 MB. Remove a pin or a scene with large data.',
      );
    download(file, `${fileStem(title, 'lesson')}.lab.json`);
  });
  return problems[0] && `The file was not saved. ${problems[0]}`;
}

export function saveLesson(lesson: Lesson): Promise<string | undefined> {
  return save({ lesson }, titleOf(lesson), []);
}

export function saveScenario(scenario: Scenario): Promise<string | undefined> {
  const { catalog } = useLab.getState();
  return save(
    { scenario: sceneLink(scenario, catalog) },
    specOf(catalog, scenario.panel).title,
    tablesOf(scenario),
  );
}

function show(source: string): void {
  const contents = readContents(source);
  const [first] = scenariosOf(contents, useLab.getState().catalog);
  if (!('lesson' in contents.subject))
    return navigate(() => {
      endLesson(false);
      showScenario(first!);
    });
  for (const data of contents.tables.values())
    keepData(data, OPENED_FILE).catch((error: Refusal) => showProblems([error.message]));
  playLesson(contents.subject.lesson);
}

/** Shows a file's lesson or scenario. Unless all of the file is sound, nothing changes. */
export async function openFile(file: Blob): Promise<string | undefined> {
  if (file.size > MAX_FILE_BYTES) return 'This file is larger than the limit of 100 MB.';
  const source = await file.text().catch(() => null);
  if (source === null) return 'This file could not be read. It may have been moved or changed.';
  const problems: string[] = [];
  attempt(problems, () => show(source));
  return problems[0] && `${problems[0]} Nothing was changed.`;
}
