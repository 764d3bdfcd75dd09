import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { axes } from '../chart/Chart';
import { onDemand } from '../onDemand';
import type { Tex } from './tex';
import type { Fill } from './typeset';

/** The formulas are further down the page than the chart, so its axes get the network first. */
export const typesetter = onDemand(async () => {
  await axes.load();
  return import('./typeset');
});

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
