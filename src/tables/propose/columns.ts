import { range, sort } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { distinctCount } from '../cells';
import type { Choices, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import type { Table } from '../table';
import { gradeAs, IDENTIFIER, profileOf, UNUSABLE, type Profile } from './profile';

/** A lower grade is better. It compares the sheets of a workbook. */
type Roles = Pick<Layout, 'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'> & { grade: number };

const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;
const SIZE_NAME = /^(?:n|total|size|trials|visitors|users|exposure)$/;
const indexesOf = (profiles: Profile[]): number[] => profiles.map(({ column }) => column);

/** The columns that suit best, as many as are wanted, and the grade of the best. */
function bestColumns(all: Profile[], want: Want, isTallied: boolean): [Profile[], number] {
  const limit = all.length > 1 || all[0]?.column ? IDENTIFIER : UNUSABLE + Number(want.kind !== 'numbers');
  const gradeOf = (profile: Profile, role: string = want.kind) =>
    gradeAs(
      role === 'numbers' && 'maxColumns' in want && want.maxColumns > 1 ? 'points' : role,
      profile,
      isTallied,
    );
  const ranked = (role?: string) =>
    sort(
      all.filter((one) => gradeOf(one, role) < limit),
      (one) => gradeOf(one, role),
    );
  const best = ranked();
  if (!best[0]) return [[], UNUSABLE];
  const grade = gradeOf(best[0]);
  if (want.kind === 'groups') return [[...new Set([best[0], ...ranked(want.outcome)])].slice(0, 2), grade];
  const ties = best.filter((other) => gradeOf(other) === grade).length;
  const [least, most] =
    want.kind === 'numbers' ? [want.minColumns, want.maxColumns] : [want.kind === 'two-way' ? 2 : 1, 1];
  return [sort(best.slice(0, Math.max(least, Math.min(most, ties))), ({ column }) => column), grade];
}

/** A column that names each row once, beside nothing but numbers, is a grid of counts, or the totals of two groups. */
function proposeCrossTable([labels, ...others]: Profile[], want: Want, isForced: boolean, doubt: Doubt) {
  const isGroups = want.kind === 'groups';
  const cells = others.filter(
    ({ name, is }) => is.numeric && (isGroups || !/^(?:\w+ )?total$|^(?:sum|all)$/.test(name)),
  );
  const isGrid = labels?.is.unique && labels.levels <= (isGroups ? 2 : MAX_CATEGORIES) && cells.length > 1;
  if (!labels || !(isForced || (isGrid && others.every(({ is }) => is.numeric)))) return undefined;
  const grid = (counts: Profile[], size?: Profile) => ({
    isCrossTable: true,
    columns: indexesOf([labels, ...counts]),
    countColumn: size?.column ?? null,
  });
  const counts = cells.filter(({ is }) => is.counts);
  const [first, second] = counts;
  if (!isGroups || !first || !second) return grid(cells.slice(0, MAX_CATEGORIES));
  const size = counts.find(({ name }) => SIZE_NAME.test(name));
  const sides = counts.filter((other) => other !== size).slice(0, 2);
  if (want.outcome === 'flips' && arePlainSides(sides.map(({ name }) => name))) return grid(sides);
  if (!size && !isForced)
    doubt('Each group has one row of totals. What do they count?', {
      [`${first.title} out of ${second.title}`]: grid([first], second),
      [`${second.title} out of ${first.title}`]: grid([second], first),
      ...(want.outcome === 'flips' && { 'Heads, and tails': grid(sides) }),
    });
  return size ? grid(sides.slice(0, 1), size) : grid([second], first);
}

export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): Roles {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const data = all.filter(({ cells, is }) => cells.length > 0 && !(is.id && is.numeric));
  const isPair = want.kind === 'two-way' || want.kind === 'groups';
  const named = data.find(
    ({ name, cells, is }) => data.length > 1 && is.counts && !arePlainSides(cells) && COUNT_NAME.test(name),
  );
  const mayCross = isPair && (chosen.isCrossTable ?? !(named && want.kind === 'two-way'));
  const crossTable = mayCross && proposeCrossTable(data, want, Boolean(chosen.isCrossTable), doubt);
  if (crossTable) return { ...crossTable, classColumn: null, grade: 0 };

  // Where a panel takes measurements, a column called "count" may be one.
  const isTallied = named !== undefined || (table.hasRowNames && data.some(({ is }) => is.counts));
  const measures = want.kind === 'numbers' || (want.kind === 'groups' && want.outcome === 'counts');
  const mayMeasure = measures && named?.name !== 'freq';
  const beside = bestColumns(
    all.filter((one) => one !== named && one.column !== chosen.countColumn),
    want,
    isTallied,
  );
  const usesAll = (mayMeasure && !Number.isInteger(chosen.countColumn)) || beside[0].length === 0;
  const [best, grade] = usesAll ? bestColumns(all, want, isTallied) : beside;
  const { columns = indexesOf(best) } = chosen;

  // A table of counts lists each combination of its other columns once.
  const tallied = chosen.columns?.flatMap((column) => all[column] ?? []) ?? (named ? beside[0] : best);
  const spare = data.filter((one) => one.is.counts && !tallied.includes(one));
  const keys = data.filter((one) => tallied.includes(one) || (one !== (named ?? spare[0]) && one.is.whole));
  const combinations = table.sample[0]!.map((_, row) =>
    String(keys.map(({ column }) => table.sample[column]![row])),
  );
  const listsOnce = distinctCount(combinations) === combinations.length;
  const isTally = !measures && !isPair && tallied[0]?.is.unique;
  const isNamed =
    named &&
    spare.includes(named) &&
    tallied.length > 0 &&
    (!mayMeasure || (listsOnce && data.length === tallied.length + 1 && !tallied.some(({ is }) => is.label)));
  const isCrossing =
    !measures &&
    listsOnce &&
    spare.length === 1 &&
    keys.length > 1 &&
    keys.every(({ is }) => !is.numeric && !is.unique);
  const rivals = isNamed
    ? [named]
    : spare.slice(0, isCrossing || (isTally && !tallied[0]!.is.numeric) ? 4 : 0);
  const isSure =
    rivals.length === 1 && (isTally || (listsOnce && want.kind !== 'numbers' && named?.name === 'freq'));
  if (rivals.length > 0 && !isSure)
    doubt(`Does ${rivals[1] ? 'another column' : rivals[0]!.title} say how many times each row occurred?`, {
      ...Object.fromEntries(
        rivals.map(({ title, column }) => [`Yes: the counts are in ${title}`, { countColumn: column }]),
      ),
      'No: each row is one observation': { countColumn: null },
    });
  const classes =
    'takesClasses' in want && want.takesClasses
      ? data.find(({ column, is }) => is.class && !columns.includes(column))
      : undefined;
  const countColumn = isSure ? rivals[0]!.column : null;
  return { columns, countColumn, classColumn: classes?.column ?? null, isCrossTable: false, grade };
}
