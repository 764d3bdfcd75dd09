import { sum } from '../../math/arrays';
import type { Pair } from '../../math/bayes/diagnosis';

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
function sizeFor(shares: readonly Share[]): number {
  const rarest = Math.min(...shares.flatMap(({ isYours, joint }) => (isYours ? joint : [])).filter(Boolean));
  let people = DOTS;
  while (people < MAX_PEOPLE && people * rarest < 1.5) people *= 10;
  return people;
}

function groupOf({ joint, ...share }: Share, people: number, total: number): Group {
  const [healthy, infected] = [joint[0] * people, joint[1] * people];
  const all = healthy + infected;
  let zoom = 1;
  while (all > 0 && DOTS * zoom < people && sum(joint) * DOTS * zoom * 10 < MOST_MAGNIFIED_DOTS) zoom *= 10;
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

export function crowdOf(shares: readonly Share[]): Crowd {
  const people = sizeFor(shares);
  // Of two groups that both end on half a person, only the smaller rounds up.
  const totals = shares.map(({ joint }) => Math.round(sum(joint) * people));
  if (sum(totals) > people) totals[totals.indexOf(Math.max(...totals))]!--;
  const groups = shares.map((share, index) => groupOf(share, people, totals[index]!));
  return { people, peoplePerDot: people / DOTS, groups };
}
