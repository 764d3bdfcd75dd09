import { extent, range, sort, zip } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { distinctCount } from '../cells';
import { NO_COLUMN, type Choices, type Doubt, type Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import type { Table } from '../table';
import { GRADE, profileOf, type Profile } from './profile';

type Roles = Pick<Layout, 'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'> & { grade: number };

const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;
const SIZE_NAME = /^(?:n|total|size|trials|visitors|users|exposure)$/;
const NO_ROLES = { columns: [], countColumn: null, classColumn: null, isCrossTable: false };

const indexesOf = (profiles: Profile[]): number[] => profiles.map(({ column }) => column);
const isNamedCount = ({ name, isCount, isCoin }: Profile) =>
  isCount && (name === 'freq' || (COUNT_NAME.test(name) && !isCoin));
const takesPairs = ({ kind }: Want): boolean => kind === 'two-way' || kind === 'groups';
const takesMeasures = (want: Want) =>
  want.kind === 'numbers' || (want.kind === 'groups' && want.outcome === 'counts');

function crossTable(labels: number, counts: Profile[], size?: Profile): Choices {
  const columns = [labels, ...indexesOf(counts.slice(0, MAX_CATEGORIES))];
  return { isCrossTable: true, columns, countColumn: size?.column ?? null };
}

/** A grid of counts has a column that names each row once, or is a squarish block of numbers alone. */
function proposeGrid([labels, ...others]: Profile[], isForced: boolean, doubt: Doubt): Choices | undefined {
  const cells = others.filter((one) => one.isNumeric && !/total$|^sum$|^all$/.test(one.name));
  const mayBeCounts = others.every((one) => one.isNumeric && !one.isSigned) && cells.length > 0;
  if (!labels || !(isForced || mayBeCounts)) return undefined;
  const named = crossTable(labels.column, cells);
  const bare = crossTable(NO_COLUMN, [labels, ...cells]);
  const mayBeNamed = labels.isUnique && labels.size <= MAX_CATEGORIES && cells.length > 1;
  const mayBeBare =
    labels.isNumeric && !labels.isId && !labels.isSigned && labels.size <= 2 * others.length + 2;
  if (!mayBeBare) return mayBeNamed || isForced ? named : undefined;
  if (!mayBeNamed) return labels.isUnique || !labels.isWhole || isForced ? bare : undefined;
  if (!isForced && labels.gradeAs('numbers') < GRADE.poor)
    doubt(`Does ${labels.title} name the rows?`, { 'No: it is part of the table': bare, Yes: named });
  return named;
}

/** Two rows, each a name beside nothing but numbers, are the totals of two groups. */
function proposeTotals([labels, ...others]: Profile[], areFlips: boolean, isForced: boolean, doubt: Doubt) {
  const areTotals = labels?.isUnique && labels.size <= 2 && others[1] && others.every((one) => one.isNumeric);
  if (!labels || !(isForced || areTotals)) return undefined;
  const totals = (counts: Profile[], size?: Profile) => crossTable(labels.column, counts, size);
  const counts = others.filter((one) => one.isCount);
  const [first, second] = counts;
  if (!first || !second) return totals(others.filter((one) => one.isNumeric));
  const size = counts.find(({ name }) => SIZE_NAME.test(name));
  const sides = counts.filter((other) => other !== size).slice(0, 2);
  if (areFlips && arePlainSides(sides.map(({ name }) => name))) return totals(sides);
  if (!size && !isForced)
    doubt('Each group has one row of totals. What do they count?', {
      [`${first.title} out of ${second.title}`]: totals([first], second),
      [`${second.title} out of ${first.title}`]: totals([second], first),
      ...(areFlips && { 'Successes, and failures': totals(sides) }),
    });
  return size ? totals(sides.slice(0, 1), size) : totals([second], first);
}

/** The columns that suit best, as many as are wanted, and the grade of the best. */
function bestColumns(all: Profile[], want: Want, isTallied: boolean): { best: Profile[]; grade: number } {
  // A lone column is tried however it looks, so that a refusal can say what is wrong with it.
  const limit =
    all.length > 1 || all[0]?.column ? GRADE.identifier : GRADE.unusable + +(want.kind !== 'numbers');
  const least = want.kind === 'numbers' ? want.minColumns : want.kind === 'two-way' ? 2 : 1;
  const most = want.kind === 'numbers' ? want.maxColumns : 1;
  const gradeOf = (one: Profile, role = most > 1 ? 'points' : want.kind) => one.gradeAs(role, isTallied);
  const rank = (role?: string) =>
    sort(all, (one) => gradeOf(one, role)).filter((one) => gradeOf(one, role) < limit);
  const ranked = rank();
  if (!ranked[0]) return { best: [], grade: GRADE.unusable };
  const grade = gradeOf(ranked[0]);
  if (want.kind === 'groups')
    return { best: [...new Set([ranked[0], ...rank(want.outcome)])].slice(0, 2), grade };
  const ties = ranked.filter((other) => gradeOf(other) === grade).length;
  return { best: sort(ranked.slice(0, Math.max(least, Math.min(most, ties))), (one) => one.column), grade };
}

/** Two columns of numbers that hold each pairing just once are codes, and a third that spans a factor of ten may count them. */
function isCodedTally(sample: Table['sample'], data: Profile[]): boolean {
  const isDated = ({ isLabel, column }: Profile) => isLabel && distinctCount(sample[column]!) > 2;
  if (data.length !== 3 || data.some((one) => !one.isNumeric || isDated(one) || one.size < 4)) return false;
  const [rows = [], columns = [], counts = []] = data.map(({ column }) => sample[column]!);
  const [least = 0, most = 0] = extent(counts, Number);
  const sizes = [distinctCount(rows) * distinctCount(columns), distinctCount(zip(rows, columns).map(String))];
  return (
    10 * least < most &&
    !data[0]!.isUnique &&
    !data[1]!.isUnique &&
    sizes.every((size) => size === rows.length)
  );
}

/** A table of counts lists each combination of its other columns about once, and holds no other measurements. */
function proposeCounts(
  { sample, names }: Table,
  data: Profile[],
  tallied: Profile[],
  want: Want,
  doubt: Doubt,
) {
  const spare = data.filter((one) => one.isCount && !tallied.includes(one));
  const mayBeCoded = !takesMeasures(want) || names[0] === 'Column 1';
  const coded = mayBeCoded ? spare.find((one) => one === data[2] && isCodedTally(sample, data)) : undefined;
  const named = spare.find(isNamedCount) ?? coded;
  const rivals = named ? [named] : spare.slice(0, 4);
  if (!rivals[0] || !tallied[0]) return null;
  const keys = data.filter((one) => tallied.includes(one) || (one !== rivals[0] && one.isWhole));
  const combinations = sample[0]!.map((_, row) => String(keys.map(({ column }) => sample[column]![row])));
  const repeats = combinations.length / distinctCount(combinations);
  const isFreq = named?.name === 'freq';
  const isTally = !takesMeasures(want) && !takesPairs(want) && tallied[0].isUnique;
  const isCrossing = keys[1] && keys.every((one) => !one.isNumeric && !one.isUnique && !one.isLabel);
  const isShaped =
    repeats === 1 && (isCrossing || (isTally && !tallied[0].isNumeric)) && data.length <= keys.length + 2;
  const isHistogram = repeats === 1 && data.length === tallied.length + 1 && !tallied[0].isLabel;
  if (!isFreq && !coded && !(takesMeasures(want) ? named && isHistogram : named ? repeats < 4 : isShaped))
    return null;
  // Only a plain tally, or R's Freq, is beyond doubt.
  if (!rivals[1] && (isTally || (isFreq && repeats === 1 && want.kind !== 'numbers')))
    return rivals[0].column;
  doubt(`Does ${rivals[1] ? 'another column' : rivals[0].title} say how many times each row occurred?`, {
    ...Object.fromEntries(rivals.map(({ title, column }) => [`Yes: ${title}`, { countColumn: column }])),
    'No: each row is one observation': { countColumn: null },
  });
  return null;
}

/** The roles of the columns, and a grade that compares the sheets of a workbook. */
export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): Roles {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const data = all.filter((one) => one.size > 0 && !(one.isId && one.isNumeric));
  const named = data[1] && data.find(isNamedCount);
  if (takesPairs(want) && (chosen.isCrossTable ?? !(named && want.kind === 'two-way'))) {
    // Row numbers name a grid's rows if they are years, or if the columns have numbers for names too.
    const areNames =
      data.every(({ name }) => /^\d/.test(name)) || /^[12]\d{3}$/.test(table.sample[0]![0] ?? '');
    const cross =
      want.kind === 'groups'
        ? proposeTotals(data, want.outcome === 'flips', !!chosen.isCrossTable, doubt)
        : proposeGrid(table.hasRowNames && areNames ? all : data, !!chosen.isCrossTable, doubt);
    if (cross) return { ...NO_ROLES, ...cross, grade: GRADE.best };
  }
  const isTallied = named !== undefined || (table.hasRowNames && data.some((one) => one.isCount));
  const besideCounts = all.filter((one) => one !== named && one.column !== chosen.countColumn);
  const beside = bestColumns(besideCounts, want, isTallied);
  // Where a panel takes measurements, a column called "count" may be one.
  const mayBeMeasure = takesMeasures(want) && named?.name !== 'freq' && !Number.isInteger(chosen.countColumn);
  const { best, grade } =
    named && (mayBeMeasure || !beside.best[0]) ? bestColumns(all, want, isTallied) : beside;
  const { columns = indexesOf(best) } = chosen;
  const isOutcome = (one: Profile) => want.kind === 'groups' && one.gradeAs(want.outcome) < GRADE.poor;
  if (data.length === 2 && data.every(isOutcome))
    doubt(`Are ${data[0]!.title} and ${data[1]!.title} the two groups?`, {
      'Yes: each column is a group': { columns: [NO_COLUMN, ...indexesOf(data)] },
      'No: one names the group': { columns },
    });
  const takesClasses = want.kind === 'numbers' && want.takesClasses;
  const classes = data.find((one) => takesClasses && one.isClass && !columns.includes(one.column));
  const tallied = chosen.columns?.flatMap((column) => all[column] ?? []) ?? beside.best;
  const countColumn = proposeCounts(table, data, tallied, want, doubt);
  return { ...NO_ROLES, columns, countColumn, classColumn: classes?.column ?? null, grade };
}
