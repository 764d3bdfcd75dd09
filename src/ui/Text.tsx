import { memo, type ReactNode } from 'react';
import { dotPath, type DotShape } from './chart/marks';
import type { Tone } from './tone';

/**
 * A symbol in the formulas' type, with no wait for KaTeX:
 * letters are italic, and `_` lowers what follows (`μ_0`, `N_12`).
 */
export const Sym = memo(function Sym({ children }: { children: string }): ReactNode {
  return (
    <span className="symbol">
      {children.split(/(_\d+|_\p{L}|[A-Za-zα-ω]+)/u).map((piece, index) => {
        if (index % 2 === 0) return piece;
        return piece.startsWith('_') ? <sub key={index}>{piece.slice(1)}</sub> : <i key={index}>{piece}</i>;
      })}
    </span>
  );
});

/** Bold words in the color of what they name. */
export function Em({ tone = 'ink', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <b data-tone={tone}>{children}</b>;
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className="note">{children}</p>;
}

/** Problems with input. The element is absent when there are none. */
export function Alert({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return children ? (
    <div id={id} className="alert" role="alert">
      {children}
    </div>
  ) : null;
}

/** A name with the shape that marks it in the figure, so that color is never the only link between them. */
export function Key({ shape, children }: { shape: DotShape; children: ReactNode }): ReactNode {
  return (
    <>
      <svg className="key" viewBox="0 0 14 14" aria-hidden="true">
        <path className={`dots ${shape}`} d={dotPath(7, 7, 4.5, shape)} />
      </svg>
      {children}
    </>
  );
}
