export interface Piece {
  readonly text: string;
  /** For math, what stands between the dollar signs. */
  readonly tex?: string;
}

const BODY = String.raw`(?:\\[^]|[^\\$])+`;
// As in Pandoc, "$5 or $6" is no formula: the closing sign has no space before it and no digit after it.
const MATH = new RegExp(
  String.raw`\\\$|\$\$(${BODY})\$\$|\$(?!\s)(${BODY})(?<!\s)\$(?!\d)|\$ (${BODY}) \$(?!\d)`,
  'g',
);

/** Cuts text at its `$math$`. `\$` is a dollar sign. */
export function splitMath(source: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: text, 1: doubled, 2: tight, 3: spaced, index } of source.matchAll(MATH)) {
    const tex = doubled ?? tight ?? spaced;
    pieces.push({ text: source.slice(from, index) }, tex === undefined ? { text: '$' } : { text, tex });
    from = index + text.length;
  }
  return [...pieces, { text: source.slice(from) }].filter(({ text }) => text !== '');
}
