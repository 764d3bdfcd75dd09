// An arrival is a whole scenario taking a panel, by a link, a preset or a scene, with all the edits that follow.
// Several history entries can belong to one, because a panel can be left and visited again.

/** Each arrival's id with its link as it was last left, the most recent last. */
export type Arrivals = readonly (readonly [id: string, link: string])[];

/** A browser keeps 50 to 100 history entries. An arrival that is forgotten still has its entry's own address. */
const MAX_ARRIVALS = 100;
const MAX_CHARACTERS = 1e6;

export function leftAs(arrivals: Arrivals, id: string, link: string): Arrivals {
  const all: Arrivals = [...arrivals.filter(([other]) => other !== id), [id, link]];
  let characters = 0;
  const lastTooOld = all.findLastIndex(([, text]) => (characters += text.length) > MAX_CHARACTERS);
  return all.slice(lastTooOld + 1).slice(-MAX_ARRIVALS);
}

export function linkAsLeft(arrivals: Arrivals, id: string | undefined): string | undefined {
  return arrivals.find(([other]) => other === id)?.[1];
}

export function lastLeftWith(arrivals: Arrivals, link: string): string | undefined {
  return arrivals.findLast(([, other]) => other === link)?.[0];
}
