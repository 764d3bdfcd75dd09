import { writeLink } from '../scenario/link';
import { differingKeys, initialValues, specOf, type Scenario } from '../scenario/spec';
import { currentLink, openLink, openPanel } from './actions';
import { currentScenario, useLab, type LabState } from './store';

/** Safari throws, and other browsers drop writes, past about 100 in 30 seconds. */
const WRITE_EVERY_MS = 400;
const RELOAD_KEY = 'likelihood-lab:reload';

let timer: number | undefined;
let lastWrite = -Infinity;
let isFollowingAddress = false;

export function currentFragment(): string {
  return writeLink(currentLink(), useLab.getState().catalog).fragment;
}

function cancelWrite(): void {
  clearTimeout(timer);
  timer = undefined;
}

function write(method: 'pushState' | 'replaceState'): void {
  cancelWrite();
  lastWrite = performance.now();
  try {
    history[method](null, '', currentFragment());
  } catch {
    // The browser's limit on writes was reached. The store is unaffected, so try again later.
    timer = window.setTimeout(() => write(method), 10 * WRITE_EVERY_MS);
  }
}

function writeSoon(): void {
  timer ??= window.setTimeout(() => write('replaceState'), lastWrite + WRITE_EVERY_MS - performance.now());
}

/** Makes a change that Back returns from, such as going to another panel. */
export function navigate(change: () => void): void {
  if (timer !== undefined) write('replaceState');
  change();
  write('pushState');
}

export function visitPanel(panel: string): void {
  if (panel !== useLab.getState().panel) navigate(() => openPanel(panel));
}

function follow(fragment: string): void {
  cancelWrite();
  isFollowingAddress = true;
  openLink(fragment);
  isFollowingAddress = false;
  // A sound link is spelled out in full. A damaged one stays as it is, for its author to mend.
  if (useLab.getState().problems.length === 0) writeSoon();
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
  try {
    sessionStorage.setItem(RELOAD_KEY, [...links, current].join('\n'));
  } catch {
    // Storage is denied, as in some frames. The address still has the current panel.
  }
}

function linksAtStart(): string[] {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const saved = sessionStorage.getItem(RELOAD_KEY);
    // It is good for one start. A tab that the browser discards saves nothing, and must not get an older state back.
    sessionStorage.removeItem(RELOAD_KEY);
    if (visit?.type === 'reload' && saved !== null) return saved.split('\n');
  } catch {
    // As above.
  }
  return [location.hash];
}

function changesLink(state: LabState, before: LabState): boolean {
  return currentScenario(state) !== currentScenario(before) || state.present !== before.present;
}

/** Keeps the store and the address bar in step, in both directions. */
export function syncAddress(): void {
  linksAtStart().forEach(follow);
  // Opening the page is not something to undo.
  const timelines = Object.entries(useLab.getState().timelines).map(
    ([id, timeline]) => [id, { ...timeline, past: [] }] as const,
  );
  useLab.setState({ timelines: Object.fromEntries(timelines) });

  // `popstate` also fires when the fragment is edited by hand, and unlike `hashchange` it fires before a pending write can.
  addEventListener('popstate', () => follow(location.hash));
  addEventListener('pagehide', saveForReload);
  useLab.subscribe((state, before) => {
    if (!isFollowingAddress && changesLink(state, before)) writeSoon();
  });
}
