import { MAX_LABEL_LENGTH, seed as seedInput, checked, splitList } from '../../../scenario/inputs';
import { firstProblems, readFragment, shortest, take } from '../../../scenario/link';
import { attempt, quote, Refusal } from '../../../scenario/refusal';
import { endingSafely } from '../../../scenario/transit';
import { CATALOG } from '../../allPanels';

// A problem sheet is wholly its link: #/sheet?title=Week+3&kinds=beta/map:2,test/marginal-y1:1&seed=7

export const MAX_PROBLEMS = 60;
const VIEWS = ['sheet', 'key', 'edit'] as const;

export interface Sheet {
  readonly title: string;
  /** How many problems of each kind, in order. */
  readonly kinds: readonly (readonly [kind: string, count: number])[];
  /** Panels' links, without their `#/`, that each pose a question. Their numbers never vary. */
  readonly own: readonly string[];
  /** Picks the numbers. Null gives everyone who opens the link a version of their own. */
  readonly seed: number | null;
  /**
   * The seed of this one copy.
   * It is kept apart so that the sheet, when edited, is still fresh for each student.
   */
  readonly version: number | null;
  readonly view: (typeof VIEWS)[number];
}

export const EMPTY_SHEET: Sheet = { title: '', kinds: [], own: [], seed: null, version: null, view: 'edit' };
export const SEED = seedInput('Version');

export function versionOf({ version, seed }: Sheet): number | null {
  return version ?? seed;
}

export function problemCount({ kinds, own }: Sheet): number {
  return kinds.reduce((total, [, count]) => total + count, own.length);
}

function readKind(entry: string): [string, number] {
  const [, kind, count = '1'] = /^([\w-]+\/[\w-]+)(?::([1-9]\d*))?$/.exec(entry.trim()) ?? [];
  if (!kind) throw new Refusal(`${quote(entry)} is not a panel, a question and a count, as in beta/map:2.`);
  return [kind, Number(count)];
}

function parse(fragment: string, problems: string[]): Sheet {
  const { keys } = readFragment(fragment, CATALOG, problems);
  const counts = new Map<string, number>();
  for (const entry of splitList(take(keys, 'kinds') ?? '')) {
    const [kind, count = 0] = attempt(problems, () => readKind(entry), 'kinds') ?? [];
    if (kind) counts.set(kind, (counts.get(kind) ?? 0) + count);
  }
  const ownKeys = [...keys.keys()].filter((key) => /^own-\d+$/.test(key));
  const seedAt = (key: string): number | null => {
    const text = take(keys, key);
    return (text ? attempt(problems, () => checked(SEED, SEED.read(text)), key) : null) ?? null;
  };
  const view = take(keys, 'view') ?? 'sheet';
  const known = VIEWS.find((name) => name === view);
  if (!known) problems.push(`view: It must be one of ${VIEWS.join(', ')}, not ${quote(view)}.`);
  const sheet: Sheet = {
    title: (take(keys, 'title') ?? '').slice(0, MAX_LABEL_LENGTH),
    kinds: [...counts],
    own: ownKeys.map((key) => take(keys, key)!),
    seed: seedAt('seed'),
    version: seedAt('version'),
    view: known ?? 'sheet',
  };
  for (const key of keys.keys()) problems.push(`${quote(key)} is not a key of a problem sheet.`);
  if (problemCount(sheet) > MAX_PROBLEMS)
    throw new Refusal(`The limit is ${MAX_PROBLEMS} problems, and this sheet has ${problemCount(sheet)}.`);
  return problemCount(sheet) === 0 ? { ...sheet, view: 'edit' } : sheet;
}

/** Never throws on bad input: each fault is named, and the rest of the sheet still loads. */
export function readSheet(fragment: string): { sheet: Sheet; problems: string[] } {
  const problems: string[] = [];
  const sheet = attempt(problems, () => parse(fragment, problems)) ?? EMPTY_SHEET;
  return { sheet, problems: firstProblems(problems) };
}

export function writeSheet({ title, kinds, own, seed, version, view }: Sheet): string {
  const keys = new URLSearchParams(title ? { title } : {});
  keys.set('kinds', kinds.map((entry) => entry.join(':')).join(','));
  own.forEach((link, index) => keys.set(`own-${index + 1}`, link));
  if (seed !== null) keys.set('seed', String(seed));
  if (version !== null && view !== 'edit') keys.set('version', String(version));
  if (view !== 'sheet') keys.set('view', view);
  return endingSafely(
    `#/sheet?${shortest(keys.toString().replace(/%2C|%2F|%3A/g, decodeURIComponent), CATALOG)}`,
  );
}
