import { splitMath } from '../../ui/formula/splitMath';

interface Block {
  readonly text: string;
  /** It is math and nothing else, and so is displayed. */
  readonly isFormula: boolean;
}

/** Cuts a scene's text at its empty lines. A first line that starts with `# ` is its heading. */
export function blocksOf(source: string): { heading?: string; blocks: Block[] } {
  const [, heading, body] = /^(?:# +(\S.*))?([^]*)$/.exec(source.trim())!;
  const paragraphs = body!.split(/\n\s*\n/).flatMap((text) => text.trim() || []);
  const blocks = paragraphs.map((text) => ({
    text,
    isFormula: splitMath(text).every(({ tex }) => tex !== undefined),
  }));
  return { heading, blocks };
}
