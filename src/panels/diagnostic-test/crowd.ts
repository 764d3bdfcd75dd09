import { sum } from '../../math/arrays';
import type { Pair } from '../../math/bayes/diagnosis';
import { percent } from '../../ui/format';

export const DOTS = 2000;
const MAX_PEOPLE = 2e9;
/** A small group is magnified by powers of ten, until it would pass this many dots or a dot is one person. */
export const MOST_MAGNIFIED_DOTS = 250;

export interface HeadCount {
  /** What is expected on average, which need not be a whole number. */
  expected: number;
  rounded: number;
}

export interface Group {
  /** The results that its people got, or null for everyone who is not in the other group. */
  results: readonly number[] | null;
  isYours: boolean;
  all: HeadCount;
  infected: HeadCount;
  healthy: HeadCount;
  zoom: number;
  /** The dots that stand for its healthy and its infected people, fractions of a dot included. */
  dots: Pair;
}

/** Probabilities as numbers of people. */
export interface Crowd {
  people: number;
  peoplePerDot: number;
  groups: readonly Group[];
}

export interface Share extends Pick<Group, 'results' | 'isYours'> {
  /** The probability of being in the group and healthy, and of being in it and infected. */
  joint: Pair;
}

/** Enough people that those with your results include a couple of each kind that can occur. */
function leastSizeFor(shares: readonly Share[]): number {
  const rarest = Math.min(...shares.flatMap(({ isYours, joint }) => (isYours ? joint : [])).filter(Boolean));
  let people = DOTS;
  while (people < MAX_PEOPLE && people * rarest < 1.5) people *= 10;
  return people;
}

function groupOf({ joint, ...share }: Share, people: number, total: number, mostZoom: number): Group {
  const [healthy, infected] = [joint[0] * people, joint[1] * people];
  const all = healthy + infected;
  let zoom = 1;
  while (all > 0 && zoom < mostZoom && sum(joint) * DOTS * zoom * 10 < MOST_MAGNIFIED_DOTS) zoom *= 10;
  // The larger part takes up the rounding, so that the two parts add up to the total that is shown.
  const countOf = (part: number, other: number, isLarger: boolean): HeadCount => ({
    expected: part,
    rounded: isLarger ? total - Math.round(other) : Math.round(part),
  });
  return {
    ...share,
    all: { expected: all, rounded: total },
    infected: countOf(infected, healthy, infected > healthy),
    healthy: countOf(healthy, infected, infected <= healthy),
    zoom,
    dots: [joint[0] * DOTS * zoom, joint[1] * DOTS * zoom],
  };
}

function groupsAmong(people: number, shares: readonly Share[], mostZoom: number): Group[] {
  // Of two groups that both end on half a person, only the smaller rounds up.
  const totals = shares.map(({ joint }) => Math.round(sum(joint) * people));
  if (sum(totals) > people) totals[totals.indexOf(Math.max(...totals))]!--;
  return shares.map((share, index) => groupOf(share, people, totals[index]!, mostZoom));
}

/**
 * Whether a student who adds and divides the head counts gets the prevalence and the
 * chances that the page shows.
 */
function bearsChecking(groups: readonly Group[]): boolean {
  const infected = (kind: keyof HeadCount): number => sum(groups.map((group) => group.infected[kind]));
  const dividesRight = (group: Group): boolean => {
    const risk = (kind: keyof HeadCount): string =>
      percent(group.infected[kind] / group.all[kind], group.healthy[kind] / group.all[kind]);
    // "Under 1" is no number to divide.
    return (
      group.infected.rounded === 0 || group.healthy.rounded === 0 || risk('rounded') === risk('expected')
    );
  };
  return Math.abs(infected('rounded') - infected('expected')) <= 0.5 && groups.every(dividesRight);
}

/**
 * The smallest crowd whose whole people tell the truth.
 * Magnification follows the least size, so the dots hold still as it grows.
 */
export function crowdOf(shares: readonly Share[]): Crowd {
  const least = leastSizeFor(shares);
  for (let people = least; ; people *= 10) {
    const groups = groupsAmong(people, shares, least / DOTS);
    if (people === MAX_PEOPLE || bearsChecking(groups))
      return { people, peoplePerDot: people / DOTS, groups };
  }
}
