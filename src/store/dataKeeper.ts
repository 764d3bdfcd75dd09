import { fingerprint, numberCount, withStoredColumns, type Data } from '../scenario/data';
import { FULL_PAGE, MAX_LINK_LENGTH, writeLink, type WrittenLink } from '../scenario/link';
import type { Refusal } from '../scenario/refusal';
import { dataOf, specOf, tablesOf, type Scenario, type Values } from '../scenario/spec';
import { validate } from '../scenario/validate';
import { showProblems } from './actions';
import type { Holder } from './dataLedger';
import { randomId } from './randomId';
import { useLab } from './store';
import { holdOnly, keepData, noteAbsent, recallData, useStoredData } from './storedData';

// Stores whatever data a panel's link cannot carry, and brings back whatever a link only names.

const THIRTY_DAYS = 30 * 24 * 3600 * 1000;
/** So few numbers always fit in a link. */
const FEW_NUMBERS = 500;
/** Room for a panel's other inputs to grow, so that a link is measured only when its data changes. */
const LINK_MARGIN = 10_000;

function linkFor(scenario: Scenario): WrittenLink {
  return writeLink({ scenario, ...FULL_PAGE }, useLab.getState().catalog);
}

/**
 * Puts `data` wherever `wanted` stands, in the undo history too, and makes no step of it.
 * Says whether it could.
 */
function fillIn(wanted: Data, data: Data): boolean {
  const { catalog, timelines } = useLab.getState();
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

/** Makes a panel's long passes over data before it is shown, with pauses. */
type Prepare = (data: Data, scenario: Scenario) => Promise<void>;

class DataKeeper {
  /** The id tells open tabs apart, so that one never lets go of what another shows. */
  private readonly tab: Holder = { id: `tab-${randomId()}`, holdsFor: THIRTY_DAYS };
  /** Whether a link has room for some tables, under the first of them. */
  private readonly measured = new WeakMap<Data, { tables: readonly Data[]; travels: boolean }>();
  private readonly sought = new WeakSet<Data>();
  private held: readonly string[] = [];
  private readonly prepare: Prepare;

  constructor(prepare: Prepare) {
    this.prepare = prepare;
  }

  /** The data of a panel whose link names it, or soon might. */
  private leftBehind(scenario: Scenario): Data[] {
    const tables = tablesOf(scenario).filter((data) => !data.dataset && data.columns.length > 0);
    if (tables.every((data) => numberCount(data) <= FEW_NUMBERS)) return [];
    let known = this.measured.get(tables[0]!);
    if (
      known?.tables.length !== tables.length ||
      known.tables.some((data, index) => data !== tables[index])
    ) {
      const { fragment, carriesData } = linkFor(scenario);
      known = { tables, travels: carriesData && fragment.length < MAX_LINK_LENGTH - LINK_MARGIN };
      this.measured.set(tables[0]!, known);
    }
    return known.travels ? [] : tables;
  }

  private keep(scenarios: readonly Scenario[]): void {
    const needed = new Set<string>();
    for (const scenario of scenarios) {
      for (const data of this.leftBehind(scenario)) {
        if (!needed.has(fingerprint(data)) && !this.held.includes(fingerprint(data))) {
          keepData(data, this.tab).catch((refusal: Refusal) => {
            if (!linkFor(scenario).carriesData) showProblems([refusal.message]);
          });
        }
        needed.add(fingerprint(data));
      }
    }
    if (this.held.some((name) => !needed.has(name))) void holdOnly([...needed], this.tab);
    this.held = [...needed];
  }

  private async lookFor(wanted: Data, scenario: Scenario): Promise<void> {
    if (this.sought.has(wanted)) return;
    this.sought.add(wanted);
    const found = await recallData(wanted.missing!);
    const data = found && withStoredColumns(wanted, found);
    if (data) await this.prepare(data, scenario);
    // A lesson may show the same scene again, and its data is then filled in again.
    if (data && fillIn(wanted, data)) this.sought.delete(wanted);
    else noteAbsent(wanted);
  }

  sync(): void {
    const { timelines, beforeLesson, isDragging } = useLab.getState();
    const scenarios = Object.values(timelines).map(({ now }) => now);
    for (const scenario of scenarios)
      for (const data of tablesOf(scenario)) if (data.missing) void this.lookFor(data, scenario);
    if (!isDragging) this.keep([...scenarios, ...Object.values(beforeLesson).map(({ now }) => now)]);
  }

  /** Leaving while a table in use is not stored gets the browser's "Leave this page?". */
  onLeave(event: Event): void {
    const { unsaved } = useStoredData.getState();
    const isAtRisk = (scenario: Scenario): boolean =>
      tablesOf(scenario).some((data) => fingerprint(data) in unsaved) && !linkFor(scenario).carriesData;
    if (Object.values(useLab.getState().timelines).some(({ now }) => isAtRisk(now))) event.preventDefault();
  }
}

/** Keeps the stored data in step with the scenarios, until the function that it returns is called. */
export function syncStoredData(prepare: Prepare): () => void {
  const keeper = new DataKeeper(prepare);
  keeper.sync();
  const unsubscribe = useLab.subscribe((state, before) => {
    if (!state.isDragging && (state.timelines !== before.timelines || before.isDragging)) keeper.sync();
  });
  const onLeave = (event: Event): void => keeper.onLeave(event);
  addEventListener('beforeunload', onLeave);
  return () => {
    unsubscribe();
    removeEventListener('beforeunload', onLeave);
  };
}

/**
 * A page that is closing cannot finish a write, so new data waits for it.
 * A refusal is reported once the data is shown.
 */
export async function storeBeforeShowing(data: Data): Promise<void> {
  if (data.dataset || numberCount(data) <= FEW_NUMBERS) return;
  await keepData(data, { id: 'new', holdsFor: 0 }).catch(() => {});
}
