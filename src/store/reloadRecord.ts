import { initialValues, isSameScenario, specOf, type Scenario } from '../scenario/spec';
import { panelLink } from './links';
import type { LastLinks } from './lastLinks';
import { readStored, removeStored, writeStored } from './storage';
import { useLab } from './store';

// The address holds one panel, and may lag it by a moment.
// So that a reload loses nothing, the tab keeps the rest.

/** A link a line: every edited panel, then the current address. */
const LINKS_KEY = 'likelihood-lab:reload';
const LAST_LINKS_KEY = 'likelihood-lab:arrivals';

export function saveForReload(address: string, lastLinks: LastLinks): void {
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
  writeStored('sessionStorage', LAST_LINKS_KEY, JSON.stringify(lastLinks));
}

/** A tab that crashes saves nothing, and must not get an older state back. */
export function dropReloadRecord(): void {
  removeStored('sessionStorage', LINKS_KEY);
  removeStored('sessionStorage', LAST_LINKS_KEY);
}

/** What this tab held when it was last left. It is good for one start. */
export function takeReloadRecord(): { links: string[]; lastLinks: LastLinks } {
  const links = readStored('sessionStorage', LINKS_KEY);
  const lastLinks = JSON.parse(readStored('sessionStorage', LAST_LINKS_KEY) ?? '[]') as LastLinks;
  dropReloadRecord();
  return { links: links ? links.split('\n') : [], lastLinks };
}
