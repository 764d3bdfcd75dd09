import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Glossed } from '../glossary/Glossed';
import { onDemand } from '../onDemand';
import { splitMath } from './splitMath';

const typesetter = onDemand(() => import('./typesetUntrusted'));

function UntrustedMath({ tex, source }: { tex: string; source: string }): ReactNode {
  const katex = typesetter.useLoaded();
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (katex && !katex.typesetUntrusted(tex, host.current!)) host.current!.textContent = source;
  }, [katex, tex, source]);
  return <span ref={host} className="formula" />;
}

/** A user's text with its `$math$` typeset. All else, markup and faulty math included, shows as it was typed. */
export const MathText = memo(function MathText({ children }: { children: string }): ReactNode {
  return (
    <Glossed>
      {splitMath(children).map(({ text, tex }, index) =>
        tex === undefined ? text : <UntrustedMath key={index} tex={tex} source={text} />,
      )}
    </Glossed>
  );
});
