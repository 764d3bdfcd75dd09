import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { panelOf } from '../panels/directory';
import { FRONT_PAGE } from '../scenario/frontPage';
import { showsText, useLab, type LabState } from '../store/store';

const FRONT_NAME = 'Front page';

function placeOf(state: LabState): string {
  if (state.page !== null) return state.page === FRONT_PAGE ? FRONT_NAME : 'Problem sheet';
  return showsText(state) ? state.playing!.lesson.title || 'Lesson' : panelOf(state.panel).title;
}

/**
 * Does for a move to another panel or page what a browser does for a new document:
 * starts at its top, and names it.
 */
export function Arrival(): ReactNode {
  const place = useLab(placeOf);
  const start = useRef<HTMLParagraphElement>(null);
  const last = useRef(place);
  useLayoutEffect(() => {
    document.title = place === FRONT_NAME ? 'Likelihood Lab' : `${place} · Likelihood Lab`;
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
