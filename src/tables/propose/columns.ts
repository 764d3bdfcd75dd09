import { extent, range } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { quote } from '../../scenario/refusal';
import { areNumbers, distinctCount, folded, isMissing, readNumber } from '../cells';
import type { Choices, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { arePlainSides, sideOf } from '../sides';
import type { Table } from '../table';

/** How well a column suits. An identifier is used only if the user picks it, or if the table has no other column. */
const [BEST, FAIR, POOR, IDENTIFIER, UNUSABLE] = [0, 1, 2, 3, 4];
const ID_NAME =
  /^(?:#|№|no|nr|n°|num|index|idx|key|rows?|rownames?|obs|unnamed 0|(?:row|line|case|serial|student|subject|participant|sample|record|roll|s) ?(?:no|nr|num|number|id))$|\bu?u?id\b|^(?:zip|post|phone) ?(?:code|number)?$/;
const LABEL_NAME =
  /\b(?:year|month|day|date|timestamp|code|group|class|label|cluster|subject|participant|student|trial|run|case|rank)\b/;
const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/;

/** What the sample shows of a column. Its name is in lower-case words: StudentID and student_id both give "student id". */
function profileOf({ names, sample, hasRowNames }: Table, column: number) {
  const name = names[column]!.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\s_.:-]+/g, ' ')
    .trim()
    .toLowerCase();
  const cells = sample[column]!.filter((cell) => !isMissing(cell)).map((cell) => cell.replace(/\uFFFD/g, ''));
  const values = cells.map((cell) => readNumber(cell)).filter((value) => !Number.isNaN(value));
  const [isNumeric, isWhole] = [areNumbers(cells), values.every(Number.isInteger)];
  const levels = distinctCount(values.length === cells.length ? values : [...new Set(cells)].map(folded));
  const isUnique = levels === cells.length;
  const isId =
    names.length > 1 && isWhole && (column === 0 && hasRowNames ? isNumeric || isUnique : ID_NAME.test(name));
  const areCounts =
    isWhole &&
    !isId &&
    values.length > 0 &&
    values.length === cells.length &&
    values.every((value) => value >= 0);
  return {
    column,
    name,
    cells,
    values,
    isNumeric,
    isWhole,
    levels,
    isUnique,
    isId,
    areCounts,
    isSparse: 2 * values.length < sample[column]!.length,
  };
}
type Profile = ReturnType<typeof profileOf>;

function gradeNumbers(
  { column, name, values, isNumeric, isWhole, levels, isUnique, isId, isSparse }: Profile,
  takesMany: boolean,
): number {
  if (values.length === 0) return UNUSABLE;
  if (!isNumeric || isId) return IDENTIFIER;
  const [least = 0, most = 0] = extent(values);
  const steps = values.slice(1).map((value, index) => value - values[index]!);
  const isSerial =
    isUnique &&
    ((least <= 1 && most - least === steps.length) ||
      (column === 0 &&
        ((least >= 1e5 && most < 10 * least) ||
          (/^(?:x|1)$/.test(name) && steps.every((step) => step > 0)))));
  // Row numbers are a last resort, but the x of a list of points may well run 1, 2, 3.
  if (
    isWhole &&
    steps.length > 0 &&
    (isSerial || steps.filter((step) => step === 1).length >= 0.6 * steps.length)
  )
    return takesMany && /^x1?$/.test(name) && values.length < 50 ? BEST : POOR;
  const isLabel = isWhole && (LABEL_NAME.test(name) || (values.length > 4 && levels <= 2));
  return isLabel || isSparse ? FAIR : BEST;
}

function gradeCategories(
  { cells, levels, isUnique, isId, isNumeric }: Profile,
  kind: 'flips' | 'groups' | 'categories',
  isTallied: boolean,
): number {
  if (levels === 0 || levels > MAX_CATEGORIES) return UNUSABLE;
  if (isId && (isNumeric || !isTallied)) return IDENTIFIER;
  if (kind === 'flips' && arePlainSides(cells)) return BEST;
  if (kind === 'flips' && levels !== 2) return cells.every((cell) => sideOf(cell)) ? POOR : IDENTIFIER;
  if (levels === 1 || (kind === 'groups' && levels > 2)) return IDENTIFIER;
  if (isUnique && !isTallied) return isNumeric && kind === 'categories' ? IDENTIFIER : POOR;
  return kind === 'flips' || isUnique || isNumeric || cells.every((cell) => sideOf(cell)) ? FAIR : BEST;
}

export interface ColumnProposal extends Pick<
  Layout,
  'columns' | 'countColumn' | 'classColumn' | 'isCrossTable'
> {
  readonly usable: number[];
  /** Lower is better. It compares the sheets of a workbook. */
  readonly grade: number;
}

export function proposeColumns(table: Table, want: Want, chosen: Choices, doubt: Doubt): ColumnProposal {
  const all = range(table.names.length).map((column) => profileOf(table, column));
  const counts = all.filter(({ areCounts }) => areCounts);
  const named = all.length > 1 ? counts.find(({ name }) => COUNT_NAME.test(name)) : undefined;
  const [labels, ...others] = all.filter(
    ({ cells, isId, isNumeric }) => cells.length > 0 && !(isId && isNumeric),
  );
  const grid = others.filter(({ name }) => !/^(?:grand |row )?(?:total|sum|all)$/.test(name));
  const isPair = want.kind === 'two-way' || (want.kind === 'groups' && want.outcome === 'flips');
  const isGrid =
    isPair &&
    labels?.isUnique === true &&
    labels.levels <= MAX_CATEGORIES &&
    grid.length > 1 &&
    grid.length <= MAX_CATEGORIES &&
    grid.every(({ values, cells }) => values.length === cells.length) &&
    !named;
  const isCrossTable =
    isPair &&
    (chosen.isCrossTable ??
      (isGrid &&
        (want.kind === 'two-way' || (grid.length === 2 && arePlainSides(grid.map(({ name }) => name))))));
  const ranked = (gradeOf: (profile: Profile) => number, but = -1) =>
    all
      .map((profile) => ({
        column: profile.column,
        grade: gradeOf(profile) + (profile === named && want.kind !== 'numbers' ? 1.5 : 0),
      }))
      .filter(
        ({ column, grade }) =>
          column !== but &&
          grade < (all.length > 1 ? IDENTIFIER : want.kind === 'numbers' ? UNUSABLE : Infinity),
      )
      .sort((a, b) => a.grade - b.grade);
  const asCategories =
    (kind: 'flips' | 'groups' | 'categories') =>
    (profile: Profile): number =>
      gradeCategories(profile, kind, named !== undefined || (counts.length > 0 && table.hasRowNames));

  let picks: { column: number; grade: number }[];
  if (want.kind === 'numbers') {
    const best = ranked(
      (profile) =>
        gradeNumbers(profile, want.maxColumns > 1) +
        (profile === named && named.name.startsWith('freq') ? 2.5 : 0),
    );
    const count = Math.max(want.minColumns, best.filter(({ grade }) => grade === best[0]!.grade).length);
    picks = best.slice(0, Math.min(want.maxColumns, count)).sort((a, b) => a.column - b.column);
  } else if (want.kind === 'groups') {
    const [group] = ranked(asCategories('groups'));
    picks = group
      ? [
          group,
          ...ranked(
            want.outcome === 'flips'
              ? asCategories('flips')
              : (profile) =>
                  profile.areCounts
                    ? gradeNumbers(profile, false) - 1.5 * Number(profile === named)
                    : UNUSABLE,
            group.column,
          ).slice(0, 1),
        ]
      : [];
  } else
    picks = ranked(asCategories(want.kind === 'flips' ? 'flips' : 'categories'))
      .slice(0, isPair ? 2 : 1)
      .sort((a, b) => a.column - b.column);
  const columns =
    chosen.columns ??
    (isCrossTable && labels ? [labels, ...grid.slice(0, MAX_CATEGORIES)] : picks).map(({ column }) => column);

  // A table of counts lists each combination of its other columns once.
  const spare = counts.filter(({ column }) => !columns.includes(column));
  const keys = all.filter(
    (profile) =>
      columns.includes(profile.column) ||
      (profile !== (named ?? spare[0]) &&
        !profile.isId &&
        profile.levels <= MAX_CATEGORIES &&
        profile.isWhole),
  );
  const listsOnce =
    distinctCount(
      table.sample[0]!.map((_, row) => String(keys.map(({ column }) => table.sample[column]![row]))),
    ) === table.sample[0]!.length;
  const isTally =
    want.kind !== 'numbers' && want.kind !== 'groups' && columns.length === 1 && all[columns[0]!]!.isUnique;
  const isCrossing =
    want.kind !== 'numbers' &&
    listsOnce &&
    spare.length === 1 &&
    keys.length > 1 &&
    keys.every(({ isNumeric, isUnique }) => !isNumeric && !isUnique);
  const isNamed =
    named !== undefined &&
    spare.includes(named) &&
    (want.kind !== 'numbers' ||
      (listsOnce && (named.name.startsWith('freq') || others.length === columns.length)));
  const rivals = isCrossTable
    ? []
    : isNamed
      ? [named]
      : isCrossing || (isTally && !all[columns[0]!]!.isNumeric)
        ? spare.slice(0, 4)
        : [];
  const isSure =
    rivals.length === 1 && (isTally || (listsOnce && want.kind !== 'numbers' && rivals[0]!.name === 'freq'));
  if (rivals.length > 0 && !isSure)
    doubt(
      `Does ${rivals.length > 1 ? 'another column' : quote(table.names[rivals[0]!.column]!)} say how many times each row occurred?`,
      [
        ...rivals.map(
          ({ column }) =>
            [`Yes: the counts are in ${quote(table.names[column]!)}`, { countColumn: column }] as const,
        ),
        ['No: each row is one observation', { countColumn: null }],
      ],
    );
  const classes =
    want.kind === 'numbers' && want.takesClasses
      ? all.find(
          ({ column, name, levels, cells, isNumeric }) =>
            levels > 1 &&
            levels <= 10 &&
            3 * levels <= cells.length &&
            !columns.includes(column) &&
            (!isNumeric || /^(?:class|label|cluster|target)$/.test(name)),
        )
      : undefined;
  return {
    columns,
    isCrossTable,
    countColumn: isSure ? rivals[0]!.column : null,
    classColumn: classes?.column ?? null,
    usable: all
      .filter(({ values, levels }) =>
        want.kind === 'numbers'
          ? values.length > 0
          : levels > 0 &&
            (levels <= MAX_CATEGORIES ||
              all.length === 1 ||
              (values.length > 0 && (isPair || want.kind === 'groups'))),
      )
      .map(({ column }) => column),
    grade: isCrossTable ? BEST : Math.min(UNUSABLE, ...picks.map(({ grade }) => grade)),
  };
}
