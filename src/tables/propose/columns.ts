import { range, sort } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { quote } from '../../scenario/refusal';
import { distinctCount } from '../cells';
import type { Choices, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import type { Table } from '../table';
import { gradeCategories, gradeNumbers, IDENTIFIER, profileOf, UNUSABLE, type Profile } from './profile';

const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;
const SIZE_NAME = /^(?:n|total|size|trials|visitors|users|exposure)$/;

export interface ColumnProposal extends Pick<
  Layout,
  'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'
> {
  readonly usable: number[];
  /** Lower is better. It compares the sheets of a workbook. */
  readonly grade: number;
}

const indexesOf = (profiles: readonly Profile[]): number[] => profiles.map(({ column }) => column);

/** The columns that suit best, as many as are wanted, in their roles' order. */
function bestColumns(
  all: readonly Profile[],
  want: Want,
  isTallied: boolean,
): { columns: number[]; grade: number } {
  const limit = all.length > 1 || all[0]?.column ? IDENTIFIER : want.kind === 'numbers' ? UNUSABLE : Infinity;
  const ranked = (gradeOf: (profile: Profile) => number, but = -1) =>
    sort(
      all.map((profile) => ({ column: profile.column, grade: gradeOf(profile) })),
      ({ grade }) => grade,
    ).filter(({ column, grade }) => column !== but && grade < limit);
  const as = (kind: string) => (profile: Profile) => gradeCategories(profile, kind, isTallied);
  let best = ranked(
    want.kind === 'numbers' ? (profile) => gradeNumbers(profile, want.maxColumns > 1) : as(want.kind),
  );
  const grade = best[0]?.grade ?? UNUSABLE;
  if (want.kind === 'groups') {
    const outcomes = ranked(
      want.outcome === 'flips'
        ? as('flips')
        : (profile) => (profile.is.counts ? gradeNumbers(profile) : UNUSABLE),
      best[0]?.column,
    );
    return {
      columns: best.length > 0 ? [best[0]!, ...outcomes.slice(0, 1)].map(({ column }) => column) : [],
      grade,
    };
  }
  const ties = best.filter((other) => other.grade === grade).length;
  best = best.slice(
    0,
    want.kind === 'numbers'
      ? Math.min(want.maxColumns, Math.max(want.minColumns, ties))
      : want.kind === 'two-way'
        ? 2
        : 1,
  );
  return { columns: sort(best.map(({ column }) => column)), grade };
}

/** A column that names each row once, beside nothing but numbers, is a grid of counts, or the totals of two groups. */
function proposeCrossTable(
  data: readonly Profile[],
  want: Want,
  isForced: boolean,
  nameOf: (profile: Profile) => string,
  doubt: Doubt,
): Choices | undefined {
  const [labels, ...others] = data;
  const cells = others.filter(
    ({ name, is }) =>
      is.numeric && (want.kind === 'groups' || !/^(?:grand |row )?(?:total|sum|all)$/.test(name)),
  );
  const isGrid =
    labels?.is.unique &&
    cells.length > 1 &&
    labels.levels <= (want.kind === 'groups' ? 2 : MAX_CATEGORIES) &&
    others.every(({ is }) => is.numeric);
  if (!labels || !(isGrid || isForced)) return undefined;
  const asGrid = (counts: Profile[]): Choices => ({
    isCrossTable: true,
    columns: indexesOf([labels, ...counts]),
    countColumn: null,
  });
  const counts = cells.filter(({ is }) => is.counts);
  const sides = counts.filter(({ name }) => !SIZE_NAME.test(name)).slice(0, 2);
  if (want.kind !== 'groups' || counts.length < 2) return asGrid(cells.slice(0, MAX_CATEGORIES));
  if (want.outcome === 'flips' && arePlainSides(sides.map(({ name }) => name))) return asGrid(sides);
  const size = counts.find(({ name }) => SIZE_NAME.test(name));
  const outOf = (part: Profile, whole: Profile) =>
    [`${nameOf(part)} out of ${nameOf(whole)}`, { ...asGrid([part]), countColumn: whole.column }] as const;
  const [first, second] = counts as [Profile, Profile];
  if (size) return outOf(size === first ? second : first, size)[1];
  if (!isForced)
    doubt('Each group has one row of totals. What do they count?', [
      outOf(first, second),
      outOf(second, first),
      ...(want.outcome === 'flips' ? [['Heads, and tails', asGrid(sides)] as const] : []),
    ]);
  return outOf(second, first)[1];
}

export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): ColumnProposal {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const nameOf = ({ column }: Profile): string => quote(table.names[column]!);
  const data = all.filter(({ cells, is }) => cells.length > 0 && !(is.id && is.numeric));
  const isPair = want.kind === 'two-way' || want.kind === 'groups';
  const usable = indexesOf(
    all.filter(
      ({ values, levels }) =>
        (want.kind !== 'numbers' && levels > 0 && (levels <= MAX_CATEGORIES || all.length === 1)) ||
        ((isPair || want.kind === 'numbers') && values.length > 0),
    ),
  );
  const named = data.length > 1 ? data.find(({ name, is }) => is.counts && COUNT_NAME.test(name)) : undefined;
  const mayCross = isPair && (chosen.isCrossTable ?? !(named && want.kind === 'two-way'));
  const crossTable = mayCross && proposeCrossTable(data, want, Boolean(chosen.isCrossTable), nameOf, doubt);
  if (crossTable)
    return {
      columns: [],
      countColumn: null,
      classColumn: null,
      isCrossTable: true,
      usable,
      grade: 0,
      ...crossTable,
    };

  const isTallied = named !== undefined || (table.hasRowNames && data.some(({ is }) => is.counts));
  const mayMeasure =
    (want.kind === 'numbers' || (want.kind === 'groups' && want.outcome === 'counts')) &&
    named?.name !== 'freq';
  const besideCounts = bestColumns(
    all.filter((profile) => profile !== named && profile.column !== chosen.countColumn),
    want,
    isTallied,
  );
  const { grade, columns: best } =
    (mayMeasure && !Number.isInteger(chosen.countColumn)) || besideCounts.columns.length === 0
      ? bestColumns(all, want, isTallied)
      : besideCounts;
  const { columns = best } = chosen;

  // A table of counts lists each combination of its other columns once.
  const tallied = (chosen.columns ?? (named ? besideCounts.columns : best)).flatMap(
    (column) => all[column] ?? [],
  );
  const spare = data.filter((profile) => profile.is.counts && !tallied.includes(profile));
  const keys = data.filter(
    (profile) => tallied.includes(profile) || (profile !== (named ?? spare[0]) && profile.is.whole),
  );
  const listsOnce =
    distinctCount(
      table.sample[0]!.map((_, row) => String(keys.map(({ column }) => table.sample[column]![row]))),
    ) === table.sample[0]!.length;
  const isTally = want.kind !== 'numbers' && !isPair && tallied[0]?.is.unique === true;
  const isNamed =
    named &&
    spare.includes(named) &&
    tallied.length > 0 &&
    (!mayMeasure || (listsOnce && data.length === tallied.length + 1 && !tallied.some(({ is }) => is.label)));
  const isCrossing =
    want.kind !== 'numbers' &&
    !mayMeasure &&
    listsOnce &&
    spare.length === 1 &&
    keys.length > 1 &&
    keys.every(({ is }) => !is.numeric && !is.unique);
  const rivals = isNamed
    ? [named]
    : isCrossing || (isTally && !tallied[0]!.is.numeric)
      ? spare.slice(0, 4)
      : [];
  const isSure =
    rivals.length === 1 && (isTally || (listsOnce && want.kind !== 'numbers' && rivals[0]!.name === 'freq'));
  if (rivals.length > 0 && !isSure)
    doubt(
      `Does ${rivals.length > 1 ? 'another column' : nameOf(rivals[0]!)} say how many times each row occurred?`,
      [
        ...rivals.map(
          (counts) => [`Yes: the counts are in ${nameOf(counts)}`, { countColumn: counts.column }] as const,
        ),
        ['No: each row is one observation', { countColumn: null }],
      ],
    );
  const isClass = ({ column, name, levels, cells, is }: Profile): boolean =>
    levels > 1 &&
    levels <= Math.min(10, cells.length / 3) &&
    !columns.includes(column) &&
    (!is.numeric || /^(?:class|label|cluster|target)$/.test(name));
  const classColumn =
    (want.kind === 'numbers' && want.takesClasses ? data.find(isClass)?.column : null) ?? null;
  return {
    columns,
    countColumn: isSure ? rivals[0]!.column : null,
    classColumn,
    isCrossTable: false,
    usable,
    grade,
  };
}
