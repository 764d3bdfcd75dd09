import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { onDemand } from '../onDemand';
import type { Tex } from './tex';
import type { Fill } from './typeset';

export const typesetter = onDemand(() => import('./typeset'));

/** A typeset formula. React owns only the empty span: new numbers are written straight into KaTeX's text nodes. */
export function Formula({ children: formula }: { children: Tex }): ReactNode {
  const katex = typesetter.useLoaded();
  const host = useRef<HTMLSpanElement>(null);
  const mounted = useRef<{ shape: string; fill: Fill }>(null);

  useLayoutEffect(() => {
    if (!katex) return;
    if (mounted.current?.shape !== formula.shape) {
      mounted.current = { shape: formula.shape, fill: katex.mount(host.current!, formula.shape) };
    }
    mounted.current.fill(formula.slots);
  }, [katex, formula]);

  return <span ref={host} className="formula" />;
}
