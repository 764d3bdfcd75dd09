import { initialValues, isSameScenario, specOf, type Scenario } from '../scenario/spec';
import { panelLink } from './links';
import type { Arrivals } from './arrivals';
import { readStored, removeStored, writeStored } from './storage';
import { useLab } from './store';

// The address holds one panel, and may lag it by a moment. So that a reload loses nothing, the tab keeps the rest.

/** A link a line: every edited panel, then the current address. */
const LINKS_KEY = 'likelihood-lab:reload';
const ARRIVALS_KEY = 'likelihood-lab:arrivals';

export function saveForReload(address: string, arrivals: Arrivals): void {
  const { catalog, timelines, beforeLesson, page, panel: current } = useLab.getState();
  const isEdited = (now: Scenario): boolean => {
    const values = initialValues(specOf(catalog, now.panel), catalog);
    return !isSameScenario(catalog, now, { ...now, values, pin: null, ask: null });
  };
  const others = Object.values({ ...timelines, ...beforeLesson })
    .map(({ now }) => now)
    .filter((now) => (now.panel !== current || page !== null || now.panel in beforeLesson) && isEdited(now));
  // Where storage is denied, the address still has the current panel.
  writeStored('sessionStorage', LINKS_KEY, [...others.map(panelLink), address].join('\n'));
  writeStored('sessionStorage', ARRIVALS_KEY, JSON.stringify(arrivals));
}

/** A tab that crashes saves nothing, and must not get an older state back. */
export function dropReloadRecord(): void {
  removeStored('sessionStorage', LINKS_KEY);
  removeStored('sessionStorage', ARRIVALS_KEY);
}

/** What this tab held when it was last left. It is good for one start. */
export function takeReloadRecord(): { links: string[]; arrivals: Arrivals } {
  const links = readStored('sessionStorage', LINKS_KEY);
  const arrivals = JSON.parse(readStored('sessionStorage', ARRIVALS_KEY) ?? '[]') as Arrivals;
  dropReloadRecord();
  return { links: links ? links.split('\n') : [], arrivals };
}
