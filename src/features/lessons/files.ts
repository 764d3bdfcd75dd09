import { fingerprint, numberCount, type Data } from '../../scenario/data';
import { sceneLink, type Lesson } from '../../scenario/lesson';
import { Refusal } from '../../scenario/refusal';
import { specOf, tablesOf, type Scenario } from '../../scenario/spec';
import { showProblems, showScenario } from '../../store/actions';
import { endLesson } from '../../store/links';
import { navigate } from '../../store/address';
import { storeBeforeShowing } from '../../store/dataKeeper';
import { playLesson } from '../../store/playing';
import { useLab } from '../../store/store';
import { keepData, recallData } from '../../store/storedData';
import { download, fileStem } from '../../ui/download';
import { pause } from '../../ui/pause';
import { prepareForPanel, summarizeInSteps } from '../data/prepareData';
import { titleOf } from './describe';
import { noteFiled } from './draft/store';
import { writeContents, type Contents, type Subject } from './fileFormat';
import { namedData, scenariosOf, scenesNaming } from './fileScenarios';
import type { Reply } from './readFile.worker';
import ReadFileWorker from './readFile.worker?worker&inline';

// Saving and opening. Each resolves to what the user must be told, or to undefined.

const MAX_FILE_BYTES = 100e6;
/** Base64 takes 4 characters for 3 bytes. */
const BYTES_A_NUMBER = (8 * 4) / 3;
const TOO_LARGE =
  'With all its data, it would pass the limit of 100 MB. Remove a pin or a scene with large data.';
/** The file itself is the lasting copy of its lesson's data. */
const OPENED_FILE = { id: 'file', holdsFor: 7 * 24 * 3600 * 1000 };

function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

async function checkedScenarios(contents: Contents): Promise<Scenario[]> {
  for (const data of contents.tables.values()) await summarizeInSteps(data);
  const scenarios: Scenario[] = [];
  for (const scenario of scenariosOf(contents, useLab.getState().catalog)) {
    scenarios.push(scenario);
    await pause();
  }
  return scenarios;
}

/**
 * Resolves to the names of the data that was not at hand.
 * A lesson is saved without it, since its captions are work too.
 */
async function save(subject: Subject, title: string, atHand: readonly Data[]): Promise<readonly string[]> {
  const tables = new Map<string, Data>();
  for (const name of namedData(subject)) {
    const data = atHand.find((table) => fingerprint(table) === name) ?? (await recallData(name));
    if (data) tables.set(name, data);
  }
  const missing = 'lesson' in subject ? namedData(subject).filter((name) => !tables.has(name)) : [];
  const contents = { subject, tables, missing };
  const numbers = [...tables.values()].reduce((sum, data) => sum + numberCount(data), 0);
  if (numbers * BYTES_A_NUMBER > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
  await checkedScenarios(contents);
  const parts: Blob[] = [];
  for (const part of writeContents(contents)) {
    parts.push(new Blob([part]));
    await pause();
  }
  const file = new Blob(parts, { type: 'application/json' });
  if (file.size > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
  download(file, `${fileStem(title, 'lesson')}.lab.json`);
  return missing;
}

function notSaved(error: unknown): string {
  return `The file was not saved. ${causeOf(error)}`;
}

export function saveLesson(lesson: Lesson): Promise<string | undefined> {
  return save({ lesson }, titleOf(lesson), []).then((missing) => {
    noteFiled(lesson);
    return missing.length === 0
      ? undefined
      : `The file is saved, but without the data of ${scenesNaming(lesson, missing)}, which is not on this device.`;
  }, notSaved);
}

export function saveScenario(scenario: Scenario): Promise<string | undefined> {
  const { catalog } = useLab.getState();
  const subject = { scenario: sceneLink(scenario, catalog) };
  return save(subject, specOf(catalog, scenario.panel).title, tablesOf(scenario)).then(
    () => undefined,
    notSaved,
  );
}

async function read(file: Blob): Promise<Contents> {
  if (file.size > MAX_FILE_BYTES) throw new Refusal('This file is larger than the limit of 100 MB.');
  const source = await file.arrayBuffer().catch(() => null);
  if (!source) throw new Refusal('This file could not be read. It may have been moved or changed.');
  const worker = new ReadFileWorker();
  const reply = await new Promise<Reply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = () =>
      resolve({ refusal: 'This file could not be read. The device may be short of memory.' });
    worker.postMessage(source, [source]);
  });
  worker.terminate();
  if ('refusal' in reply) throw new Refusal(reply.refusal);
  return reply.contents;
}

async function show(contents: Contents): Promise<void> {
  const [first] = await checkedScenarios(contents);
  if ('lesson' in contents.subject) {
    const stored = [...contents.tables.values()].map((data) => keepData(data, OPENED_FILE));
    const refusal = await Promise.all(stored).then(() => undefined, causeOf);
    playLesson(contents.subject.lesson);
    return refusal ? showProblems([refusal]) : undefined;
  }
  for (const data of tablesOf(first!).filter(({ columns }) => columns.length > 0))
    await Promise.all([storeBeforeShowing(data), prepareForPanel(data, first!)]);
  return navigate(() => {
    endLesson(false);
    showScenario(first!);
  });
}

/** Shows a file's lesson or scenario. Unless all of the file is sound, nothing changes. */
export function openFile(file: Blob): Promise<string | undefined> {
  return read(file)
    .then(show)
    .then(
      () => undefined,
      (error: unknown) => `${causeOf(error)} Nothing was changed.`,
    );
}
