import { use, useLayoutEffect, useRef, type ReactNode } from 'react';
import { afterPaint } from '../afterPaint';
import { onDemand } from '../onDemand';
import { SeenContext } from '../WhenSeen';
import type { Tex } from './tex';
import type { Fill } from './typeset';

export const typesetter = onDemand(() => import('./typeset'));

/**
 * A typeset formula. React owns only the empty span:
 * new numbers are written straight into KaTeX's text nodes.
 */
export function Formula({ children: formula }: { children: Tex }): ReactNode {
  const katex = typesetter.useLoaded();
  const isSeen = use(SeenContext);
  const host = useRef<HTMLSpanElement>(null);
  const mounted = useRef<{ shape: string; fill: Fill }>(null);

  useLayoutEffect(() => {
    if (!katex) return undefined;
    if (mounted.current?.shape === formula.shape) return mounted.current.fill(formula.slots);
    const typeset = (): void => {
      mounted.current = { shape: formula.shape, fill: katex.mount(host.current!, formula.shape) };
      mounted.current.fill(formula.slots);
    };
    // Typesetting is slow. Unless someone is watching this formula change,
    // the answer and the figure are painted first.
    return mounted.current && isSeen ? typeset() : afterPaint(typeset);
  }, [katex, isSeen, formula]);

  return <span ref={host} className="formula" />;
}
