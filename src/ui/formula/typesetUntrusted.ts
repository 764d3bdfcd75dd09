import katex from 'katex';
import 'katex/dist/katex.css';

/**
 * A macro can double its argument at each expansion, which no limit on their number contains.
 * The last three write to the console.
 */
const REFUSED_COMMAND =
  /\\([gex]?def|(future)?let|(re)?newcommand|providecommand|message|errmessage|show)(?![a-zA-Z])/;
/**
 * Environments are listed, because `alignat` makes as many columns as it is told to,
 * and its name can be spelled in many ways.
 */
const REFUSED_ENVIRONMENT =
  /\\begin(?![a-zA-Z]|\s*\{(([pbBvV]|small)?matrix|d?r?cases|(d|sub)?array|align(ed)?|gather(ed)?|split|equation|CD)\*?\}|\{align(ed)?at\*?\}\{[1-9]\})/;
/** Groups within groups. The work of typesetting can double with each. */
const MAX_NESTING = 10;
/**
 * Elements within elements, which some commands make without a group.
 * A browser's layout runs out of stack on them.
 */
const MAX_ELEMENT_DEPTH = 120;
const LIMITS = { trust: false, strict: 'ignore', maxSize: 3, maxExpand: 500 } as const;

const OPENS = /^(\{|\\(left|begin|begingroup|bgroup))$/;
const CLOSES = /^(\}|\\(right|end|endgroup|egroup))$/;

function nesting(tex: string): number {
  let [depth, deepest] = [0, 0];
  // Comments and verbatim text are taken whole, so that a brace in one closes nothing.
  for (const [token] of tex.matchAll(/%.*|\\verb\*?([^a-zA-Z]).*?\1|\\[a-zA-Z]+|\\.|[{}]/g)) {
    if (OPENS.test(token)) deepest = Math.max(deepest, ++depth);
    else if (CLOSES.test(token)) depth--;
  }
  return deepest;
}

function elementDepth(element: Element): number {
  return 1 + Math.max(0, ...Array.from(element.children, elementDepth));
}

/**
 * Typesets a user's math: no links, images, HTML or macros, and nothing past the limits.
 * It returns false if it cannot.
 */
export function typesetUntrusted(tex: string, host: HTMLElement): boolean {
  if (REFUSED_COMMAND.test(tex) || REFUSED_ENVIRONMENT.test(tex) || nesting(tex) > MAX_NESTING) return false;
  const offPage = document.createElement('span');
  try {
    katex.render(tex, offPage, LIMITS);
  } catch {
    return false;
  }
  if (elementDepth(offPage) > MAX_ELEMENT_DEPTH) return false;
  host.replaceChildren(...offPage.childNodes);
  return true;
}
