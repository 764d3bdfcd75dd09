import { textWidth } from './plot';

/** What reads as one letter: a flag, or a character with its accents, skin tone and joined emoji. */
const LETTER = /\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^])*/gu;

/**
 * A name cut to `most` characters. The cut is in the middle, because long names often differ only at the end.
 */
export function shortened(name: string, most = 24): string {
  if (name.length <= most) return name;
  const starts = [...name.matchAll(LETTER)].map(({ index }) => index);
  const start = (at: number): number => (at < name.length ? starts.findLast((index) => index <= at)! : at);
  const tail = Math.floor(most / 3);
  return `${name.slice(0, start(most - tail - 1)).trimEnd()}…${name.slice(start(name.length - tail)).trimStart()}`;
}

/** Names that a narrow label would cut to the same text get their number in front, where no cut takes it. */
export function distinguished(names: readonly string[]): string[] {
  const cuts = names.map((name) => shortened(name, 10));
  return names.map((name, k) =>
    cuts.indexOf(cuts[k]!) === cuts.lastIndexOf(cuts[k]!) ? name : `${k + 1}. ${name}`,
  );
}

/**
 * Users' names may be in capitals, or in scripts and emoji that are twice as wide as the usual chart text.
 */
export function nameWidth(name: string, em: number): number {
  const extra =
    0.2 * (name.match(/[A-Zmw…]/g)?.length ?? 0) + 0.6 * (name.match(/[\u2600-\uffff]/g)?.length ?? 0);
  return textWidth(name, em) + extra * em;
}

/** A name cut to fit `width` pixels of chart text. */
export function fitted(name: string, width: number, em: number): string {
  let most = Math.min(name.length, Math.ceil(width / (0.3 * em)));
  while (most > 2 && nameWidth(shortened(name, most), em) > width) most--;
  return shortened(name, most);
}
