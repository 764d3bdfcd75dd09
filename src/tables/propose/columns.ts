import { range, sort } from 'd3-array';
import { distinctCount } from '../cells';
import { NO_COLUMN, type Choices, type Doubt, type Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import type { Table } from '../table';
import { proposeCrossTable } from './grids';
import { gradeAs, IDENTIFIER, indexesOf, POOR, profileOf, UNUSABLE, type Profile } from './profile';

/** A lower grade is better. It compares the sheets of a workbook. */
type Roles = Pick<Layout, 'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'> & { grade: number };

const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;

/** The columns that suit best, as many as are wanted, and the grade of the best. */
function bestColumns(all: Profile[], want: Want, isTallied: boolean): [Profile[], number] {
  const limit = all.length > 1 || all[0]?.column ? IDENTIFIER : UNUSABLE + Number(want.kind !== 'numbers');
  const [least, most] =
    want.kind === 'numbers' ? [want.minColumns, want.maxColumns] : [want.kind === 'two-way' ? 2 : 1, 1];
  const gradeOf = (one: Profile, role = most > 1 ? 'points' : want.kind) => gradeAs(role, one, isTallied);
  const ranked = (role?: string) =>
    sort(all, (one) => gradeOf(one, role)).filter((one) => gradeOf(one, role) < limit);
  const best = ranked();
  if (!best[0]) return [[], UNUSABLE];
  const grade = gradeOf(best[0]);
  if (want.kind === 'groups') return [[...new Set([best[0], ...ranked(want.outcome)])].slice(0, 2), grade];
  const ties = best.filter((other) => gradeOf(other) === grade).length;
  return [sort(best.slice(0, Math.max(least, Math.min(most, ties))), ({ column }) => column), grade];
}

/** `tallied` are the columns in use, `named` has a count's name, and `measures` says that the panel takes measurements. */
type Cast = { data: Profile[]; tallied: Profile[]; named?: Profile; measures: boolean; isPair: boolean };

/** A table of counts lists each combination of its other columns once. Only a plain tally, or R's Freq, is beyond doubt. */
function proposeCountColumn({ sample }: Table, cast: Cast, doubt: Doubt): number | null {
  const { data, tallied, named, measures, isPair } = cast;
  const spare = data.filter((one) => one.is.counts && !tallied.includes(one));
  const [counts = spare[0], isFreq] = [spare.find((one) => one === named), named?.name === 'freq'];
  if (!counts || !tallied[0]) return null;
  const keys = data.filter((one) => tallied.includes(one) || (one !== counts && one.is.whole));
  const combinations = sample[0]!.map((_, row) => String(keys.map(({ column }) => sample[column]![row])));
  const listsOnce = distinctCount(combinations) === combinations.length;
  const isTally = !measures && !isPair && tallied[0].is.unique;
  const isCrossing = listsOnce && keys.length > 1 && keys.every(({ is }) => !is.numeric && !is.unique);
  const isHistogram = listsOnce && data.length === tallied.length + 1 && !tallied.some(({ is }) => is.label);
  const isLikely =
    counts === named
      ? !measures || isFreq || isHistogram
      : !measures && (isCrossing || (isTally && !tallied[0].is.numeric));
  const rivals = counts === named ? [counts] : spare.slice(0, 4);
  if (!isLikely) return null;
  if (!rivals[1] && (isTally || (listsOnce && isFreq && (isPair || !measures)))) return counts.column;
  const answers = rivals.map(({ title, column }) => [`Yes: ${title}`, { countColumn: column }] as const);
  doubt(`Does ${rivals[1] ? 'another column' : counts.title} say how many times each row occurred?`, {
    ...Object.fromEntries(answers),
    'No: each row is one observation': { countColumn: null },
  });
  return null;
}

export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): Roles {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const data = all.filter(({ cells, is }) => cells.length > 0 && !(is.id && is.numeric));
  const isPair = want.kind === 'two-way' || want.kind === 'groups';
  const named = data.find(
    ({ name, cells, is }) => data.length > 1 && is.counts && !arePlainSides(cells) && COUNT_NAME.test(name),
  );
  const mayCross = isPair && (chosen.isCrossTable ?? !(named && want.kind === 'two-way'));
  // Under numbers for names, the row names are a grid's too.
  const hasCorner =
    table.hasRowNames && want.kind === 'two-way' && data.every(({ name }) => /^\d/.test(name));
  const crossTable =
    mayCross && proposeCrossTable(hasCorner ? all : data, want, !!chosen.isCrossTable, doubt);
  const plain = { columns: [], countColumn: null, classColumn: null, isCrossTable: false, grade: 0 };
  if (crossTable) return { ...plain, ...crossTable };

  // Where a panel takes measurements, a column called "count" may be one.
  const isTallied = named !== undefined || (table.hasRowNames && data.some(({ is }) => is.counts));
  const measures = want.kind === 'numbers' || (want.kind === 'groups' && want.outcome === 'counts');
  const mayMeasure = measures && named?.name !== 'freq';
  const others = all.filter((one) => one !== named && one.column !== chosen.countColumn);
  const beside = bestColumns(others, want, isTallied);
  const usesAll = named && ((mayMeasure && !Number.isInteger(chosen.countColumn)) || beside[0].length === 0);
  const [best, grade] = usesAll ? bestColumns(all, want, isTallied) : beside;
  const { columns = indexesOf(best) } = chosen;
  if (want.kind === 'groups' && data.length === 2 && data.every((one) => gradeAs(want.outcome, one) < POOR))
    doubt(`Are ${data[0]!.title} and ${data[1]!.title} the two groups?`, {
      'Yes: each column is a group': { columns: [NO_COLUMN, ...indexesOf(data)] },
      'No: one names the group': { columns },
    });

  const tallied = chosen.columns?.flatMap((column) => all[column] ?? []) ?? (named ? beside[0] : best);
  const countColumn = proposeCountColumn(table, { data, tallied, named, measures, isPair }, doubt);
  const takesClasses = want.kind === 'numbers' && want.takesClasses;
  const classes = data.find(
    (one) => takesClasses && !columns.includes(one.column) && gradeAs('classes', one) < POOR,
  );
  return { ...plain, columns, countColumn, classColumn: classes?.column ?? null, grade };
}
