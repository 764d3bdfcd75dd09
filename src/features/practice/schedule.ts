// Which kind of question comes next. A kind is a panel and one of its questions: "beta/map".

/** What is known of one kind. Later releases read it from storage, so fields are only ever added. */
export interface KindRecord {
  /** The number of the problem with which it was last posed. */
  readonly posedAt: number;
  /** How its last first try went. */
  readonly outcome?: 'right' | 'missed';
  /** It was last posed because it had been missed. */
  readonly isReturn?: boolean;
}

export type Records = Readonly<Record<string, KindRecord>>;

export function kindOf(panel: string, readout: string): string {
  return `${panel}/${readout}`;
}

function lastPosed(records: Records): number {
  return Math.max(0, ...Object.values(records).map(({ posedAt }) => posedAt));
}

export function withPosed(records: Records, kind: string): Records {
  return {
    ...records,
    [kind]: {
      ...records[kind],
      posedAt: lastPosed(records) + 1,
      isReturn: records[kind]?.outcome === 'missed',
    },
  };
}

export function withOutcome(records: Records, kind: string, outcome: KindRecord['outcome']): Records {
  return { ...records, [kind]: { posedAt: 0, ...records[kind], outcome } };
}

/** So many other problems come between a miss and its return. */
const PROBLEMS_BETWEEN = 2;

/**
 * A missed kind once it is due, and otherwise the one that has waited longest.
 * Returns never crowd out the rest.
 */
export function nextKind(records: Records, kinds: readonly string[]): string {
  const posedAt = (kind: string): number => records[kind]?.posedAt ?? -1;
  const byWait = kinds.toSorted((a, b) => posedAt(a) - posedAt(b));
  const now = lastPosed(records);
  const isDue = (kind: string): boolean =>
    records[kind]?.outcome === 'missed' && posedAt(kind) <= now - PROBLEMS_BETWEEN;
  const hasJustReturned = Object.values(records).some((record) => record.posedAt === now && record.isReturn);
  return (hasJustReturned ? undefined : byWait.find(isDue)) ?? byWait[0]!;
}

/** How many kinds of these panels were last answered rightly, and how many were missed. */
export function scoreOf(records: Records, panels: readonly string[]): { right: number; missed: number } {
  const outcomes = Object.entries(records).flatMap(([kind, { outcome }]) =>
    panels.includes(kind.split('/')[0]!) ? [outcome] : [],
  );
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
  return { right: count('right'), missed: count('missed') };
}
