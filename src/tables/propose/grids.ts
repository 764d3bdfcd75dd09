import { MAX_CATEGORIES } from '../../scenario/quantities';
import { NO_COLUMN, type Choices, type Doubt } from '../layout';
import type { Want } from '../reading';
import { arePlainSides } from '../sides';
import { gradeAs, indexesOf, POOR, type Profile } from './profile';

const SIZE_NAME = /^(?:n|total|size|trials|visitors|users|exposure)$/;

/** A column that names each row once, beside nothing but numbers, is a grid of counts, or the totals of two groups. */
export function proposeCrossTable(
  data: Profile[],
  want: Want,
  isForced: boolean,
  doubt: Doubt,
): Choices | false {
  const [labels, ...others] = data;
  const isGroups = want.kind === 'groups';
  const cells = others.filter(({ name, is }) => is.numeric && (isGroups || !/total$|^sum$|^all$/.test(name)));
  if (!labels) return false;
  const rows = labels.cells.length;
  // A squarish block of numbers alone may have no names for its rows.
  const isBare = !isGroups && labels.is.numeric && !labels.is.id && rows <= 2 * data.length;
  const isNamed = labels.is.unique && rows <= (isGroups ? 2 : MAX_CATEGORIES) && cells.length > 1;
  const isGrid = isNamed || (isBare && cells.length > 0 && (labels.is.unique || !labels.is.whole));
  if (!(isForced || (isGrid && others.every(({ is }) => is.numeric)))) return false;
  const grid = (counts: Profile[], size?: Profile, first = labels.column): Choices => ({
    isCrossTable: true,
    columns: [first, ...indexesOf(counts.slice(0, MAX_CATEGORIES))],
    countColumn: size?.column ?? null,
  });
  const whole = grid([labels, ...cells], undefined, NO_COLUMN);
  if (isBare && !isNamed) return whole;
  if (isBare && !isForced && gradeAs('numbers', labels) < POOR)
    doubt(`Does ${labels.title} name the rows, or is it part of the table?`, {
      'Part of the table': whole,
      'It names the rows': grid(cells),
    });
  const counts = cells.filter(({ is }) => is.counts);
  const [first, second] = counts;
  if (!isGroups || !first || !second) return grid(cells);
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
