import {
  Children,
  Fragment,
  isValidElement,
  useEffect,
  useId,
  useState,
  type CSSProperties,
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

interface Place {
  /** An open dialog covers all else, so a tip goes inside it. */
  readonly host: Element;
  readonly isAbove: boolean;
  readonly style: CSSProperties;
}

function placeBeside(word: Element): Place {
  const { left, top, bottom } = word.getClientRects()[0]!;
  const dialog = word.closest('dialog');
  const isAbove = innerHeight - bottom < TIP_ROOM;
  const [x, y] = dialog ? [0, 0] : [scrollX, scrollY];
  return {
    host: dialog ?? document.body,
    isAbove,
    style: {
      position: dialog ? 'fixed' : 'absolute',
      width: TIP_WIDTH,
      left: x + clamp(left, 8, document.documentElement.clientWidth - TIP_WIDTH - 8),
      top: y + (isAbove ? top : bottom),
    },
  };
}

/** A term that gives its meaning on hover, focus or tap. */
function Word({ term, children }: { term: Term; children: string }): ReactNode {
  const [place, setPlace] = useState<Place | null>(null);
  const [isLeft, setLeft] = useState(false);
  const id = useId();
  const show = ({ currentTarget }: SyntheticEvent): void => {
    setPlace(placeBeside(currentTarget));
    setLeft(false);
  };
  useEffect(() => {
    if (!place) return undefined;
    const listening = new AbortController();
    const hide = (): void => setPlace(null);
    // Escape closes the tip alone, and not also the dialog or the presentation.
    const hideOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      hide();
    };
    addEventListener('keydown', hideOnEscape, { capture: true, signal: listening.signal });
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
            className={place.isAbove ? 'meaning above' : 'meaning'}
            style={place.style}
            onPointerEnter={() => setLeft(false)}
            onPointerLeave={leave}
          >
            <b>{term.name}.</b> {term.meaning}
          </p>,
          place.host,
        )}
    </>
  );
}

export function markTerms(children: ReactNode, seen = new Set<Term>()): ReactNode {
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
    return isFragment ? markTerms(child.props.children, seen) : child;
  });
}
