import {
  Children,
  Fragment,
  isValidElement,
  memo,
  useEffect,
  useId,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { clamp } from '../../math/arrays';
import { splitAtTerms, type Term } from './terms';

const TIP_WIDTH = 288;
/** A tip goes above its term where less than this is left below. */
const TIP_ROOM = 130;
/** Long enough for the pointer to cross from the term to its tip. */
const LINGER_MS = 150;

/** A term that gives its meaning on hover, focus or tap. */
function Word({ term, children }: { term: Term; children: string }): ReactNode {
  const [place, setPlace] = useState<DOMRect | null>(null);
  const [isLeft, setLeft] = useState(false);
  const id = useId();
  const show = ({ currentTarget }: SyntheticEvent): void => {
    setPlace(currentTarget.getClientRects()[0]!);
    setLeft(false);
  };
  useEffect(() => {
    if (!place) return undefined;
    const listening = new AbortController();
    const hide = (): void => setPlace(null);
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), { signal: listening.signal });
    const hideUnlessOnTerm = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.term, .meaning'))) hide();
    };
    addEventListener('pointerdown', hideUnlessOnTerm, { signal: listening.signal });
    const timer = isLeft ? setTimeout(hide, LINGER_MS) : undefined;
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [place, isLeft]);
  const leave = ({ pointerType }: { pointerType: string }): void => setLeft(pointerType !== 'touch');
  return (
    <>
      <dfn
        className="term"
        tabIndex={0}
        aria-describedby={place ? id : undefined}
        onPointerEnter={show}
        onPointerLeave={leave}
        onFocus={show}
        onClick={show}
        onBlur={() => setPlace(null)}
      >
        {children}
      </dfn>
      {place &&
        createPortal(
          <p
            id={id}
            role="tooltip"
            className={innerHeight - place.bottom < TIP_ROOM ? 'meaning above' : 'meaning'}
            style={{
              width: TIP_WIDTH,
              left: scrollX + clamp(place.left, 8, document.documentElement.clientWidth - TIP_WIDTH - 8),
              top: scrollY + (innerHeight - place.bottom < TIP_ROOM ? place.top : place.bottom),
            }}
            onPointerEnter={() => setLeft(false)}
            onPointerLeave={leave}
          >
            <b>{term.name}.</b> {term.meaning}
          </p>,
          document.body,
        )}
    </>
  );
}

function glossed(children: ReactNode, seen: Set<Term>): ReactNode {
  return Children.map(children, (child) => {
    if (typeof child === 'string')
      return splitAtTerms(child, seen).map(({ text, term }, index) =>
        term ? (
          <Word key={index} term={term}>
            {text}
          </Word>
        ) : (
          text
        ),
      );
    const isFragment = isValidElement<{ children: ReactNode }>(child) && child.type === Fragment;
    return isFragment ? glossed(child.props.children, seen) : child;
  });
}

/** Prose, in which the first use of each term of the glossary explains itself. What stands inside an element, such as a user's label, is left alone. */
export const Glossed = memo(function Glossed({ children }: { children: ReactNode }): ReactNode {
  return glossed(children, new Set());
});
