import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Glossed } from '../glossary/Glossed';
import { onDemand } from '../onDemand';
import { splitMath, type Piece } from './splitMath';

const typesetter = onDemand(() => import('./typesetUntrusted'));

function UntrustedMath({ tex, source }: { tex: string; source: string }): ReactNode {
  const katex = typesetter.useLoaded();
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (katex && !katex.typesetUntrusted(tex, host.current!)) host.current!.textContent = source;
  }, [katex, tex, source]);
  return <span ref={host} className="formula" />;
}

/** The mark that follows a piece of math. A browser would otherwise let it start the next line. */
function punctuationAfter(pieces: readonly Piece[], index: number): string {
  const isMath = pieces[index]!.tex !== undefined;
  return (isMath && /^[.,:;?!)]/.exec(pieces[index + 1]?.text ?? '')?.[0]) || '';
}

/**
 * A user's text with its `$math$` typeset. All else, markup and faulty math included, shows as it was typed.
 */
export const MathText = memo(function MathText({ children }: { children: string }): ReactNode {
  const pieces = splitMath(children);
  return (
    <Glossed>
      {pieces.map(({ text, tex }, index) =>
        tex === undefined ? (
          text.slice(index > 0 ? punctuationAfter(pieces, index - 1).length : 0)
        ) : (
          <span key={index} className="unbroken">
            <UntrustedMath tex={tex} source={text} />
            {punctuationAfter(pieces, index)}
          </span>
        ),
      )}
    </Glossed>
  );
});
