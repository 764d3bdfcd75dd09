import katex from 'katex';
import 'katex/dist/katex.css';

/** A macro can double its argument at each expansion, which no limit on their number contains. The last three write to the console. */
const REFUSED =
  /\\([gex]?def|(future)?let|(re)?newcommand|providecommand|message|errmessage|show)(?![a-zA-Z])/;
const LIMITS = { trust: false, strict: 'ignore', maxSize: 3, maxExpand: 500 } as const;

/** Typesets a user's math: no links, images, HTML or macros. It returns false if it cannot. */
export function typesetUntrusted(tex: string, host: HTMLElement): boolean {
  try {
    if (REFUSED.test(tex)) return false;
    katex.render(tex, host, LIMITS);
    return true;
  } catch {
    return false;
  }
}
