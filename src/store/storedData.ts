import { delMany, get, set, update } from 'idb-keyval';
import { fingerprint, rowCount, type Data } from '../scenario/data';
import { Refusal } from '../scenario/refusal';
import { held, released, surplus, type Holder, type Ledger } from './dataLedger';

// Data too large for a link is kept in this browser's IndexedDB, under its fingerprint.

/** The lesson draft, whose hold never runs out. */
const DRAFT: Holder = { id: 'draft', holdsFor: Infinity };
const LEDGER_KEY = 'likelihood-lab:data';

/** What is on its way into storage, or was refused there, lasts for the visit. */
const unsaved = new Map<string, Data>();
let lastChange: Promise<unknown> = Promise.resolve();

function columnKeys(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${LEDGER_KEY}/${name}/${index}`);
}

/** One change at a time, so that a clean-up never meets half-written data. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => undefined);
  return done;
}

async function changeLedger(change: (ledger: Ledger) => Ledger): Promise<void> {
  let dropped: string[] = [];
  await update<Ledger>(LEDGER_KEY, (before = {}) => {
    const ledger = change(before);
    const names = surplus(ledger, Date.now());
    dropped = names.flatMap((name) => columnKeys(name, ledger[name]!.columns));
    return Object.fromEntries(Object.entries(ledger).filter(([name]) => !names.includes(name)));
  });
  await delMany(dropped);
}

async function save(data: Data, holder: Holder): Promise<void> {
  const name = fingerprint(data);
  const shape = { names: data.names, columns: data.columns.length, rows: rowCount(data) };
  await changeLedger((ledger) => held(ledger, name, shape, holder, Date.now()));
  // A column at a time, because the copy into storage blocks the page.
  for (const [index, key] of columnKeys(name, shape.columns).entries()) await set(key, data.columns[index]);
}

/** Keeps data for as long as its holder needs it. If the browser refuses, this rejects, and the data lasts for the visit. */
export async function keepData(data: Data, holder = DRAFT): Promise<void> {
  if (data.columns.length === 0) return;
  unsaved.set(fingerprint(data), data);
  try {
    await inTurn(() => save(data, holder));
  } catch {
    throw new Refusal(
      'This browser refused to store the data, which is too large for a link. It works for now, but a reload will lose it. To keep it, save the scenario as a file from Share.',
    );
  }
  unsaved.delete(fingerprint(data));
}

/** Ends a holder's hold on all but these fingerprints. What nobody holds stays until its room is needed. */
export async function releaseData(stillNeeded: readonly string[], holder = DRAFT): Promise<void> {
  // Where storage is denied, there is nothing to release.
  await inTurn(() => changeLedger((ledger) => released(ledger, stillNeeded, holder))).catch(() => undefined);
}

async function load(name: string): Promise<Data | undefined> {
  const entry = (await get<Ledger>(LEDGER_KEY))?.[name];
  if (!entry) return undefined;
  const columns: Float64Array[] = [];
  for (const key of columnKeys(name, entry.columns)) {
    const column = await get<Float64Array>(key);
    if (!column) return undefined;
    columns.push(column);
  }
  const data = { columns, names: entry.names };
  return fingerprint(data) === name ? data : undefined;
}

/** The data with this fingerprint, if this device has it. It never rejects. */
export async function recallData(name: string): Promise<Data | undefined> {
  return unsaved.get(name) ?? load(name).catch(() => undefined);
}
