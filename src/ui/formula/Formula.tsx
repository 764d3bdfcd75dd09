import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { afterPaint } from '../afterPaint';
import { onDemand } from '../onDemand';
import type { Tex } from './tex';
import type { Fill } from './typeset';

export const typesetter = onDemand(() => import('./typeset'));

/** A typeset formula. React owns only the empty span: new numbers are written straight into KaTeX's text nodes. */
export function Formula({ children: formula }: { children: Tex }): ReactNode {
  const katex = typesetter.useLoaded();
  const host = useRef<HTMLSpanElement>(null);
  const mounted = useRef<{ shape: string; fill: Fill }>(null);
  // A panel's answer and figure are painted before its formulas are first typeset.
  const [isDue, setDue] = useState(false);
  useEffect(() => katex && afterPaint(() => flushSync(() => setDue(true))), [katex]);

  useLayoutEffect(() => {
    if (!katex || !isDue) return;
    if (mounted.current?.shape !== formula.shape) {
      mounted.current = { shape: formula.shape, fill: katex.mount(host.current!, formula.shape) };
    }
    mounted.current.fill(formula.slots);
  }, [katex, isDue, formula]);

  return <span ref={host} className="formula" />;
}
