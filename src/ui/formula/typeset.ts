import katex, { type KatexOptions } from 'katex';
import 'katex/dist/katex.css';
import { SLOT } from './tex';

const TONE_MACROS = {
  '\\tone': '\\htmlData{tone=#1}{#2}',
  '\\prior': '\\tone{prior}{#1}',
  '\\data': '\\tone{data}{#1}',
  '\\posterior': '\\tone{posterior}{#1}',
};

function options(): KatexOptions {
  return { macros: { ...TONE_MACROS }, strict: 'ignore', trust: ({ command }) => command === '\\htmlData' };
}

// A slot is typeset as a number that no formula contains,
// which marks its place in both the HTML and the MathML copy.
const MARKER = /9090(\d{3})/g;
const MAX_SHAPES = 300;
const typesetShapes = new Map<string, Node>();

function typesetShape(shape: string): Node {
  const known = typesetShapes.get(shape);
  if (known) return known;
  let slot = 0;
  const source = shape.replaceAll(SLOT, () => `9090${String(slot++).padStart(3, '0')}`);
  const host = document.createElement('span');
  // Inline math with display style, because only inline math wraps.
  katex.render(`\\displaystyle ${source}`, host, options());
  host.querySelector('annotation')?.remove();
  if (typesetShapes.size >= MAX_SHAPES) typesetShapes.delete(typesetShapes.keys().next().value!);
  typesetShapes.set(shape, host.firstChild!);
  return host.firstChild!;
}

export type Fill = (slots: readonly string[]) => void;

/** Puts a formula's shape in `host`, and returns the function that writes its slots. */
export function mount(host: HTMLElement, shape: string): Fill {
  host.replaceChildren(typesetShape(shape).cloneNode(true));
  const marked: { node: Text; pattern: string }[] = [];
  const walker = document.createTreeWalker(host, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.data.search(MARKER) >= 0) marked.push({ node, pattern: node.data });
  }
  return (slots) => {
    for (const { node, pattern } of marked) {
      const text = pattern.replace(MARKER, (_, index: string) => slots[Number(index)] ?? '');
      if (node.data !== text) node.data = text;
    }
  };
}
