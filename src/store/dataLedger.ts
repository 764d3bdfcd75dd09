// The record of what is stored, who needs it, and what may go.
// Later releases read it, so fields are only ever added.

/** A lesson draft or an open tab. */
export interface Holder {
  readonly id: string;
  /** In milliseconds. A tab cannot tell a reload from being closed, so its hold runs out instead. */
  readonly holdsFor: number;
}

interface Shape {
  readonly names: readonly string[];
  readonly columns: number;
  readonly rows: number;
}

interface Entry extends Shape {
  readonly usedAt: number;
  /** When each holder's hold runs out. */
  readonly holds: Readonly<Record<string, number>>;
}

/** By fingerprint. */
export type Ledger = Readonly<Record<string, Entry>>;

/**
 * Data that nobody holds still serves bookmarks and Back. The newest stays, up to this many numbers (256 MB).
 */
const MAX_SPARE_NUMBERS = 32e6;
const MAX_SPARE_ENTRIES = 100;

export function held(ledger: Ledger, name: string, shape: Shape, holder: Holder, now: number): Ledger {
  const holds = { ...ledger[name]?.holds, [holder.id]: now + holder.holdsFor };
  return { ...ledger, [name]: { ...shape, usedAt: now, holds } };
}

/** The holder holds those of `names` that are stored, and no others. */
export function heldOnly(ledger: Ledger, names: readonly string[], holder: Holder, now: number): Ledger {
  return Object.fromEntries(
    Object.entries(ledger).map(([name, entry]) => {
      const { [holder.id]: _, ...others } = entry.holds;
      const holds = names.includes(name) ? { ...others, [holder.id]: now + holder.holdsFor } : others;
      return [name, { ...entry, holds }];
    }),
  );
}

/**
 * The fingerprints that can be dropped: held by nobody, and older than all that the spare room has place for.
 */
export function surplus(ledger: Ledger, now: number): string[] {
  let numbers = 0;
  return Object.entries(ledger)
    .filter(([, { holds }]) => Object.values(holds).every((until) => until < now))
    .sort(([, a], [, b]) => b.usedAt - a.usedAt)
    .filter(([, { rows, columns }], index) => {
      numbers += rows * columns;
      return numbers > MAX_SPARE_NUMBERS || index >= MAX_SPARE_ENTRIES;
    })
    .map(([name]) => name);
}
