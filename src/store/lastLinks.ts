// A scenario gets an id when it takes a panel, by a link, a preset or a scene, and keeps it through every
// edit. Several history entries can have one id, because a panel can be left and visited again.

/** Each scenario's id with its link as it was last left, the most recent last. */
export type LastLinks = readonly (readonly [id: string, link: string])[];

/** A browser keeps 50 to 100 history entries. A forgotten scenario still has its entry's own address. */
const MAX_LINKS = 100;
const MAX_CHARACTERS = 1e6;

export function leftAs(lastLinks: LastLinks, id: string, link: string): LastLinks {
  const all: LastLinks = [...lastLinks.filter(([other]) => other !== id), [id, link]];
  let characters = 0;
  const lastTooOld = all.findLastIndex(([, text]) => (characters += text.length) > MAX_CHARACTERS);
  return all.slice(lastTooOld + 1).slice(-MAX_LINKS);
}

export function linkAsLeft(lastLinks: LastLinks, id: string | undefined): string | undefined {
  return lastLinks.find(([other]) => other === id)?.[1];
}

export function lastLeftWith(lastLinks: LastLinks, link: string): string | undefined {
  return lastLinks.findLast(([, other]) => other === link)?.[0];
}
