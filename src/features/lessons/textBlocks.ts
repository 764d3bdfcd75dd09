import { splitMath } from '../../ui/formula/splitMath';

interface Block {
  readonly text: string;
  /** It is math and nothing else, and so is displayed. */
  readonly isFormula: boolean;
}

function blockOf(text: string): Block {
  const [first, ...others] = splitMath(text);
  const isFormula = first!.tex !== undefined && others.length === 0;
  return { text: isFormula ? `$$\\displaystyle ${first!.tex}$$` : text, isFormula };
}

/** Cuts a scene's text at its empty lines. A first line that starts with `# ` is its heading. */
export function blocksOf(source: string): { heading?: string; blocks: Block[] } {
  const [, heading, body] = /^(?:# +(\S.*))?([^]*)$/.exec(source.trim())!;
  const paragraphs = body!.split(/\n\s*\n/).flatMap((text) => text.trim() || []);
  return { heading, blocks: paragraphs.map(blockOf) };
}
