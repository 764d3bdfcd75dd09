import { range, sort } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { distinctCount } from '../cells';
import { NO_COLUMN, type Choices, type Doubt, type Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import type { Table } from '../table';
import { IDENTIFIER, POOR, profileOf, UNUSABLE, type Profile } from './profile';

type Roles = Pick<Layout, 'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'> & { grade: number };

const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;
const SIZE_NAME = /^(?:n|total|size|trials|visitors|users|exposure)$/;
const indexesOf = (profiles: Profile[]): number[] => profiles.map(({ column }) => column);

/** A column that names each row once, beside nothing but numbers, is a grid of counts, or the totals of two groups. */
function proposeCrossTable([labels, ...others]: Profile[], want: Want, isForced: boolean, doubt: Doubt) {
  const isGroups = want.kind === 'groups';
  const cells = others.filter((one) => one.isNumeric && (isGroups || !/total$|^sum$|^all$/.test(one.name)));
  if (!labels) return undefined;
  // A squarish block of numbers alone may have no names for its rows.
  const isBare = !isGroups && labels.isNumeric && !labels.isId && labels.size <= 2 * others.length + 2;
  const isNamed = labels.isUnique && labels.size <= (isGroups ? 2 : MAX_CATEGORIES) && cells.length > 1;
  const isGrid = isNamed || (isBare && cells.length > 0 && (labels.isUnique || !labels.isWhole));
  if (
    !isForced &&
    !(
      isGrid &&
      others.every((one) => one.isNumeric) &&
      !cells.some((one) => one.isSigned) &&
      !(isBare && !isNamed && labels.isSigned)
    )
  )
    return undefined;
  const grid = (counts: Profile[], size?: Profile, first = labels.column): Choices => {
    const columns = [first, ...indexesOf(counts.slice(0, MAX_CATEGORIES))];
    return { isCrossTable: true, columns, countColumn: size?.column ?? null };
  };
  const whole = grid([labels, ...cells], undefined, NO_COLUMN);
  if (isBare && !isNamed) return whole;
  if (isBare && !isForced && labels.gradeAs('numbers') < POOR)
    doubt(`Does ${labels.title} name the rows?`, { 'No: it is part of the table': whole, Yes: grid(cells) });
  const counts = cells.filter((one) => one.isCount);
  const [[first, second], size] = [counts, counts.find(({ name }) => SIZE_NAME.test(name))];
  if (!isGroups || !first || !second) return grid(cells);
  const sides = counts.filter((other) => other !== size).slice(0, 2);
  if (want.outcome === 'flips' && arePlainSides(sides.map(({ name }) => name))) return grid(sides);
  if (!size && !isForced)
    doubt('Each group has one row of totals. What do they count?', {
      [`${first.title} out of ${second.title}`]: grid([first], second),
      [`${second.title} out of ${first.title}`]: grid([second], first),
      ...(want.outcome === 'flips' && { 'Successes, and failures': grid(sides) }),
    });
  return size ? grid(sides.slice(0, 1), size) : grid([second], first);
}

/** The columns that suit best, as many as are wanted, and the grade of the best. */
function bestColumns(all: Profile[], want: Want, isTallied: boolean): [Profile[], number] {
  const limit = all.length > 1 || all[0]?.column ? IDENTIFIER : UNUSABLE + Number(want.kind !== 'numbers');
  const [least, most] =
    'minColumns' in want ? [want.minColumns, want.maxColumns] : [1 + +(want.kind === 'two-way'), 1];
  const gradeOf = (one: Profile, role = most > 1 ? 'points' : want.kind) => one.gradeAs(role, isTallied);
  const ranked = (role?: string) =>
    sort(all, (one) => gradeOf(one, role)).filter((one) => gradeOf(one, role) < limit);
  const best = ranked();
  if (!best[0]) return [[], UNUSABLE];
  const grade = gradeOf(best[0]);
  if (want.kind === 'groups') return [[...new Set([best[0], ...ranked(want.outcome)])].slice(0, 2), grade];
  const ties = best.filter((other) => gradeOf(other) === grade).length;
  return [sort(best.slice(0, Math.max(least, Math.min(most, ties))), ({ column }) => column), grade];
}

/** The roles of the columns, and a grade that compares the sheets of a workbook. */
export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): Roles {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const data = all.filter((one) => one.size > 0 && !(one.isId && one.isNumeric));
  const isPair = want.kind === 'two-way' || want.kind === 'groups';
  const named = data.find(
    (one) => data[1] && one.isCount && (!one.isPlain || one.name === 'freq') && COUNT_NAME.test(one.name),
  );
  const mayCross = isPair && (chosen.isCrossTable ?? !(named && want.kind === 'two-way'));
  // Row names are a grid's too if they are years, or if the columns have numbers for names.
  const areNames =
    data.every(({ name }) => /^\d/.test(name)) || /^[12]\d{3}$/.test(table.sample[0]![0] ?? '');
  const hasCorner = table.hasRowNames && want.kind === 'two-way' && areNames;
  const cross = mayCross && proposeCrossTable(hasCorner ? all : data, want, !!chosen.isCrossTable, doubt);
  const plain = { columns: [], countColumn: null, classColumn: null, isCrossTable: false, grade: 0 };
  if (cross) return { ...plain, ...cross };

  // Where a panel takes measurements, a column called "count" may be one.
  const isTallied = named !== undefined || (table.hasRowNames && data.some((one) => one.isCount));
  const measures = want.kind === 'numbers' || (want.kind === 'groups' && want.outcome === 'counts');
  const beside = bestColumns(
    all.filter((one) => one !== named && one.column !== chosen.countColumn),
    want,
    isTallied,
  );
  const isFreq = named?.name === 'freq';
  const usesAll = named && ((measures && !isFreq && !Number.isInteger(chosen.countColumn)) || !beside[0][0]);
  const [best, grade] = usesAll ? bestColumns(all, want, isTallied) : beside;
  const { columns = indexesOf(best) } = chosen;
  if (want.kind === 'groups' && data.length === 2 && data.every((one) => one.gradeAs(want.outcome) < POOR))
    doubt(`Are ${data[0]!.title} and ${data[1]!.title} the two groups?`, {
      'Yes: each column is a group': { columns: [NO_COLUMN, ...indexesOf(data)] },
      'No: one names the group': { columns },
    });
  const takesClasses = want.kind === 'numbers' && want.takesClasses;
  const classes = data.find((one) => takesClasses && one.isClass && !columns.includes(one.column));
  const roles = { ...plain, columns, classColumn: classes?.column ?? null, grade };

  // A table of counts lists each combination of its other columns about once, and holds no other measurements.
  const tallied = chosen.columns?.flatMap((column) => all[column] ?? []) ?? (named ? beside[0] : best);
  const spare = data.filter((one) => one.isCount && !tallied.includes(one));
  const rivals = named && spare.includes(named) ? [named] : spare.slice(0, 4);
  if (!rivals[0] || !tallied[0]) return roles;
  const keys = data.filter((one) => tallied.includes(one) || (one !== rivals[0] && one.isWhole));
  const rows = table.sample[0]!.map((_, row) => String(keys.map(({ column }) => table.sample[column]![row])));
  const repeats = rows.length / distinctCount(rows);
  const isTally = !measures && !isPair && tallied[0].isUnique;
  const isCrossing = keys[1] && keys.every((one) => !one.isNumeric && !one.isUnique && !one.isLabel);
  const isShaped = (isCrossing || (isTally && !tallied[0].isNumeric)) && data.length <= keys.length + 2;
  const isHistogram = repeats === 1 && data.length === tallied.length + 1 && !tallied[0].isLabel;
  const fitsName = isFreq || (measures ? isHistogram : repeats < 4);
  if (!(rivals[0] === named ? fitsName : !measures && repeats === 1 && isShaped)) return roles;
  // Only a plain tally, or R's Freq, is beyond doubt.
  const isSure = !rivals[1] && (isTally || (repeats === 1 && isFreq && (isPair || !measures)));
  if (!isSure)
    doubt(`Does ${rivals[1] ? 'another column' : rivals[0].title} say how many times each row occurred?`, {
      ...Object.fromEntries(rivals.map(({ title, column }) => [`Yes: ${title}`, { countColumn: column }])),
      'No: each row is one observation': { countColumn: null },
    });
  return { ...roles, countColumn: isSure ? rivals[0].column : null };
}
