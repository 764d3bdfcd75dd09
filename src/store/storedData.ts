import { createStore, delMany, get, keys, set, update } from 'idb-keyval';
import { create } from 'zustand';
import { fingerprint, rowCount, storedColumns, type Data } from '../scenario/data';
import { Refusal } from '../scenario/refusal';
import { held, heldOnly, surplus, type Holder, type Ledger } from './dataLedger';

// Data too large for a link is kept in this browser's IndexedDB, under its fingerprint.

/** The lesson draft, whose hold never runs out. */
export const DRAFT: Holder = { id: 'draft', holdsFor: Infinity };
const LEDGER_KEY = 'likelihood-lab:data';
const TABLE = createStore('keyval-store', 'keyval');

interface StoredData {
  /** Missing data that was looked for in vain. */
  readonly absent: readonly Data[];
  /** What is on its way into storage, or was refused there, by fingerprint. It lasts for the visit. */
  readonly unsaved: Readonly<Record<string, Data>>;
  /** How many tables are on their way into storage. */
  readonly writes: number;
  readonly lastChange: Promise<unknown>;
}

export const useStoredData = create<StoredData>(() => ({
  absent: [],
  unsaved: {},
  writes: 0,
  lastChange: Promise.resolve(),
}));
const { getState, setState } = useStoredData;

function columnKey(name: string, index: number): string {
  return `${LEDGER_KEY}/${name}/${index}`;
}

function columnKeys(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => columnKey(name, index));
}

/** One change at a time, so that a clean-up never meets half-written data. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = getState().lastChange.then(change);
  setState({ lastChange: done.catch(() => undefined) });
  return done;
}

async function changeLedger(change: (ledger: Ledger) => Ledger): Promise<void> {
  let dropped: string[] = [];
  const withoutSurplus = (before: Ledger = {}): Ledger => {
    const ledger = change(before);
    const names = surplus(ledger, Date.now());
    dropped = names.flatMap((name) => columnKeys(name, ledger[name]!.columns));
    return Object.fromEntries(Object.entries(ledger).filter(([name]) => !names.includes(name)));
  };
  await update(LEDGER_KEY, withoutSurplus, TABLE);
  if (dropped.length > 0) await delMany(dropped, TABLE);
}

/**
 * A blob is stored in half the time of an array, which the browser tries to compress.
 * Safari's private windows take only arrays.
 */
function saveColumn(key: string, column: Float64Array): Promise<void> {
  return set(key, new Blob([column as Float64Array<ArrayBuffer>]), TABLE).catch(() =>
    set(key, column, TABLE),
  );
}

async function loadColumn(key: string): Promise<Float64Array | undefined> {
  const column = await get<Blob | Float64Array>(key, TABLE);
  return column instanceof Blob ? new Float64Array(await column.arrayBuffer()) : column;
}

async function save(data: Data, holder: Holder): Promise<void> {
  const name = fingerprint(data);
  const shape = { names: data.names, columns: storedColumns(data).length, rows: rowCount(data) };
  await changeLedger((ledger) => held(ledger, name, shape, holder, Date.now()));
  const present = await keys(TABLE);
  // A column at a time, because the copy into storage blocks the page.
  for (const [index, key] of columnKeys(name, shape.columns).entries())
    if (!present.includes(key)) await saveColumn(key, storedColumns(data)[index]!);
}

/**
 * Keeps data for as long as its holder needs it.
 * If the browser refuses, this rejects, and the data lasts for the visit.
 */
export async function keepData(data: Data, holder: Holder): Promise<void> {
  if (data.columns.length === 0) return;
  const name = fingerprint(data);
  setState(({ unsaved, writes }) => ({ unsaved: { ...unsaved, [name]: data }, writes: writes + 1 }));
  try {
    await inTurn(() => save(data, holder));
    setState(({ unsaved: { [name]: _saved, ...unsaved } }) => ({ unsaved }));
  } catch {
    throw new Refusal(
      'This browser refused to store the data, which is too large for a link. It works for now, but a reload will lose it. To keep it, save the scenario as a file from Share.',
    );
  } finally {
    setState(({ writes }) => ({ writes: writes - 1 }));
  }
}

/** Gives a holder these fingerprints, and no others. What nobody holds stays until its room is needed. */
export async function holdOnly(names: readonly string[], holder: Holder): Promise<void> {
  // Where storage is denied, there is nothing to hold.
  await inTurn(() => changeLedger((ledger) => heldOnly(ledger, names, holder, Date.now()))).catch(() => {});
}

async function load(name: string): Promise<Data | undefined> {
  const columns: Float64Array[] = [];
  const next = (): Promise<Float64Array | undefined> => loadColumn(columnKey(name, columns.length));
  for (let column = await next(); column; column = await next()) columns.push(column);
  const data = { columns, names: [] };
  return fingerprint(data) === name ? data : undefined;
}

/** The columns with this fingerprint, if this device has them. It never rejects. */
export async function recallData(name: string): Promise<Data | undefined> {
  return getState().unsaved[name] ?? load(name).catch(() => undefined);
}

/** The fingerprints of the tables that are stored whole. It never rejects. */
export async function storedNames(): Promise<string[]> {
  try {
    const [ledger = {}, present] = await Promise.all([get<Ledger>(LEDGER_KEY, TABLE), keys(TABLE)]);
    return Object.keys(ledger).filter((name) => present.includes(columnKey(name, ledger[name]!.columns - 1)));
  } catch {
    return [];
  }
}

export function noteAbsent(data: Data): void {
  setState(({ absent }) => ({ absent: [...absent, data] }));
}
