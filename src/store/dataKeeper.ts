import { create } from 'zustand';

import { fingerprint, numberCount, type Data } from '../scenario/data';
import { FULL_PAGE, MAX_LINK_LENGTH, writeLink } from '../scenario/link';
import type { Refusal } from '../scenario/refusal';
import { dataOf, specOf, tablesOf, type Scenario, type Values } from '../scenario/spec';
import { validate } from '../scenario/validate';
import { showProblems } from './actions';
import type { Holder } from './dataLedger';
import { useLab } from './store';
import { keepData, recallData, releaseData } from './storedData';

// Stores whatever data a panel's link cannot carry, and brings back whatever a link only names.

const THIRTY_DAYS = 30 * 24 * 3600 * 1000;
/** The id tells open tabs apart, so that one never lets go of what another shows. */
const THIS_TAB: Holder = {
  id: `tab-${crypto.getRandomValues(new Uint32Array(1))[0]}`,
  holdsFor: THIRTY_DAYS,
};
/** So few numbers always fit in a link. */
const FEW_NUMBERS = 500;
/** Room for a panel's other inputs to grow, so that a link is measured only when its data changes. */
const LINK_MARGIN = 10_000;

/** `absent` is the missing data that was looked for in vain. `writes` is how many are on their way into storage. */
export const useKeeper = create<{ absent: readonly Data[]; writes: number }>(() => ({
  absent: [],
  writes: 0,
}));

const measured = new Map<string, { tables: readonly Data[]; travels: boolean }>();
const sought = new WeakSet<Data>();
let held: readonly string[] = [];

function linkFor(scenario: Scenario): ReturnType<typeof writeLink> {
  return writeLink({ scenario, ...FULL_PAGE }, useLab.getState().catalog);
}

/** The data of a panel whose link names it, or soon might. */
function leftBehind(scenario: Scenario): Data[] {
  const tables = tablesOf(scenario).filter((data) => !data.dataset && data.columns.length > 0);
  if (tables.every((data) => numberCount(data) <= FEW_NUMBERS)) return [];
  const known = measured.get(scenario.panel);
  if (known?.tables.length !== tables.length || known.tables.some((data, index) => data !== tables[index])) {
    const { fragment, carriesData } = linkFor(scenario);
    measured.set(scenario.panel, {
      tables,
      travels: carriesData && fragment.length < MAX_LINK_LENGTH - LINK_MARGIN,
    });
  }
  return measured.get(scenario.panel)!.travels ? [] : tables;
}

async function keep(data: Data, scenario: Scenario): Promise<void> {
  useKeeper.setState(({ writes }) => ({ writes: writes + 1 }));
  await keepData(data, THIS_TAB).catch((refusal: Refusal) => {
    if (!linkFor(scenario).carriesData) showProblems([refusal.message]);
  });
  useKeeper.setState(({ writes }) => ({ writes: writes - 1 }));
}

function keepWhatIsShown(scenarios: readonly Scenario[]): void {
  const needed = new Set<string>();
  for (const scenario of scenarios) {
    for (const data of leftBehind(scenario)) {
      if (!needed.has(fingerprint(data)) && !held.includes(fingerprint(data))) void keep(data, scenario);
      needed.add(fingerprint(data));
    }
  }
  if (held.some((name) => !needed.has(name))) void releaseData([...needed], THIS_TAB);
  held = [...needed];
}

/** Puts `found` wherever `wanted` stands, in the undo history too, and makes no step of it. Says whether it could. */
function fillIn(wanted: Data, found: Data): boolean {
  const { catalog, timelines } = useLab.getState();
  const data = { columns: found.columns, names: wanted.names };
  const problems: string[] = [];
  const filled = (scenario: Scenario): Scenario => {
    const fill = (values: Values): Values => {
      if (dataOf(values) !== wanted) return values;
      const checked = validate(specOf(catalog, scenario.panel), values, { data });
      problems.push(...checked.problems);
      return checked.values;
    };
    if (!tablesOf(scenario).includes(wanted)) return scenario;
    return { ...scenario, values: fill(scenario.values), pin: scenario.pin && fill(scenario.pin) };
  };
  const entries = Object.entries(timelines).map(
    ([panel, { past, now, future }]) =>
      [panel, { past: past.map(filled), now: filled(now), future: future.map(filled) }] as const,
  );
  if (problems.length > 0) showProblems(problems.slice(0, 1));
  else useLab.setState({ timelines: Object.fromEntries(entries) });
  return problems.length === 0;
}

async function lookFor(wanted: Data): Promise<void> {
  if (sought.has(wanted)) return;
  sought.add(wanted);
  const found = await recallData(wanted.missing!);
  // A lesson may show the same scene again, and its data is then filled in again.
  if (found && fillIn(wanted, found)) sought.delete(wanted);
  else useKeeper.setState(({ absent }) => ({ absent: [...absent, wanted] }));
}

function sync(): void {
  const { timelines, isDragging } = useLab.getState();
  const scenarios = Object.values(timelines).map(({ now }) => now);
  for (const data of scenarios.flatMap(tablesOf)) if (data.missing) void lookFor(data);
  if (!isDragging) keepWhatIsShown(scenarios);
}

export function syncStoredData(): void {
  sync();
  useLab.subscribe((state, before) => {
    if (state.timelines !== before.timelines || state.isDragging !== before.isDragging) sync();
  });
}
