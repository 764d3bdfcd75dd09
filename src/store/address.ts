import { isLessonLink, lessonQuery, writeScreen } from '../scenario/lesson';
import { writeLink } from '../scenario/link';
import { differingKeys, initialValues, specOf, type Scenario } from '../scenario/spec';
import { currentLink, openLink, openPanel, showProblems } from './actions';
import { readStored, writeStored } from './storage';
import { currentScenario, isDragging, useLab, type LabState } from './store';

/** Safari throws, and other browsers drop writes, past about 100 in 30 seconds. */
const WRITE_EVERY_MS = 400;
const RELOAD_KEY = 'likelihood-lab:reload';

/** Downloads the code that reads lessons' links. */
type LessonOpener = () => Promise<(fragment: string, remembered: unknown) => void>;

let timer: number | undefined;
let method: 'pushState' | 'replaceState' = 'replaceState';
let lastWrite = -Infinity;
let lastPush = -Infinity;
let isFollowingAddress = false;
/** Counts moves through the history, so that a lesson that is slow to load cannot overtake a later move. */
let moves = 0;

function currentFragment(): string {
  const { catalog, playing, present, embed } = useLab.getState();
  return writeScreen(currentScenario(), playing, { present, embed }, catalog);
}

function cancelWrite(): void {
  clearTimeout(timer);
  timer = undefined;
  method = 'replaceState';
}

function write(): void {
  const lesson = useLab.getState().playing?.lesson;
  lastWrite = performance.now();
  if (method === 'pushState') lastPush = lastWrite;
  try {
    // The history entry itself keeps a lesson that is too long for a link.
    history[method](lesson && !lessonQuery(lesson) ? lesson : null, '', currentFragment());
    cancelWrite();
  } catch {
    // The browser's limit on writes was reached. The store is unaffected, so try again later.
    clearTimeout(timer);
    timer = window.setTimeout(write, 10 * WRITE_EVERY_MS);
  }
}

function writeSoon(): void {
  timer ??= window.setTimeout(writeUnlessDragging, lastWrite + WRITE_EVERY_MS - performance.now());
}

/** A link with data takes milliseconds to pack, which a drag would feel. The store's listener writes it at the release. */
function writeUnlessDragging(): void {
  if (!isDragging(useLab.getState())) write();
}

/** Makes a change that Back returns from, such as going to another panel. */
export function navigate(change: () => void): void {
  if (timer !== undefined) write();
  moves++;
  change();
  method = 'pushState';
  write();
}

/** The same, for a change that a held key repeats. Those in quick succession share one history entry. */
export function navigateSoon(change: () => void): void {
  if (method === 'replaceState' && performance.now() - lastPush >= WRITE_EVERY_MS) return navigate(change);
  change();
  method = 'pushState';
  writeSoon();
}

export function visitPanel(panel: string): void {
  if (panel !== useLab.getState().panel) navigate(() => openPanel(panel));
}

function follow(open: () => void): void {
  cancelWrite();
  isFollowingAddress = true;
  open();
  isFollowingAddress = false;
  // A sound link is spelled out in full. A damaged one stays as it is, for its author to mend.
  if (useLab.getState().problems.length === 0) writeSoon();
}

async function followLink(fragment: string, lessonOpener: LessonOpener): Promise<void> {
  const move = ++moves;
  if (!isLessonLink(fragment)) return follow(() => openLink(fragment));
  cancelWrite();
  const remembered: unknown = history.state;
  const openLesson = await lessonOpener().catch(
    () => () => showProblems(['The lesson could not be downloaded. Check the connection, then reload.']),
  );
  if (move === moves) follow(() => openLesson(fragment, remembered));
}

/**
 * The address holds one panel, and may lag it by a moment. So that a reload loses nothing,
 * the tab keeps a link for every panel, the current one last.
 */
function saveForReload(): void {
  const state = useLab.getState();
  const isEdited = ({ panel, values, pin }: Scenario): boolean => {
    const spec = specOf(state.catalog, panel);
    return pin !== null || differingKeys(spec, values, initialValues(spec, state.catalog)).length > 0;
  };
  const others = Object.values(state.timelines).filter(
    ({ now }) => now.panel !== state.panel && isEdited(now),
  );
  const links = others.map(
    ({ now }) => writeLink({ ...currentLink(), scenario: now }, state.catalog).fragment,
  );
  const current = timer === undefined ? location.hash : currentFragment();
  // Where storage is denied, the address still has the current panel.
  writeStored('sessionStorage', RELOAD_KEY, [...links, current].join('\n'));
}

function linksAtStart(): string[] {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const saved = readStored('sessionStorage', RELOAD_KEY);
  // It is good for one start. A tab that the browser discards saves nothing, and must not get an older state back.
  if (saved) writeStored('sessionStorage', RELOAD_KEY, '');
  return visit?.type === 'reload' && saved ? saved.split('\n') : [location.hash];
}

function changesLink(state: LabState, before: LabState): boolean {
  return (
    currentScenario(state) !== currentScenario(before) ||
    state.playing !== before.playing ||
    state.present !== before.present
  );
}

/** Keeps the store and the address bar in step, in both directions. */
export async function syncAddress(lessonOpener: LessonOpener): Promise<void> {
  for (const fragment of linksAtStart()) await followLink(fragment, lessonOpener);
  // Opening the page is not something to undo.
  const timelines = Object.entries(useLab.getState().timelines).map(
    ([id, timeline]) => [id, { ...timeline, past: [] }] as const,
  );
  useLab.setState({ timelines: Object.fromEntries(timelines) });

  // `popstate` also fires when the fragment is edited by hand, and unlike `hashchange` it fires before a pending write can.
  addEventListener('popstate', () => void followLink(location.hash, lessonOpener));
  addEventListener('pagehide', saveForReload);
  useLab.subscribe((state, before) => {
    const isOwed = timer !== undefined && isDragging(before) && !isDragging(state);
    if (isOwed) {
      clearTimeout(timer);
      timer = undefined;
    }
    if (isOwed || (!isFollowingAddress && changesLink(state, before))) writeSoon();
  });
}
