import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** Does for a move to another panel or page what a browser does for a new document: starts at its top, and names it. */
export function Arrival({ place }: { place: string }): ReactNode {
  const start = useRef<HTMLParagraphElement>(null);
  const last = useRef(place);
  useLayoutEffect(() => {
    if (place === last.current) return;
    last.current = place;
    scrollTo(0, 0);
    start.current!.textContent = place;
    // A lesson's Next keeps the focus, and the place is then only announced.
    if (document.activeElement?.matches('body, .header *, .next-panel *'))
      start.current!.focus({ preventScroll: true });
  }, [place]);
  return <p ref={start} className="spoken arrival" tabIndex={-1} aria-live="polite" />;
}
