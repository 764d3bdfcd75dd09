import { memo, useSyncExternalStore, type ReactNode } from 'react';

const TOUCH_SCREEN = '(pointer: coarse)';

function onPointerChange(listener: () => void): () => void {
  const query = matchMedia(TOUCH_SCREEN);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/**
 * Words on how to use the screen, which saved figures and handouts leave out.
 * On a touch screen, "click" becomes "tap".
 */
export const Instruction = memo(function Instruction({ children }: { children: string }): ReactNode {
  const isTouch = useSyncExternalStore(
    onPointerChange,
    () => matchMedia(TOUCH_SCREEN).matches,
    () => false,
  );
  return (
    <span className="instruction">
      {isTouch ? children.replace(/\bclick(?=s?\b)/g, 'tap').replace(/\bClick\b/g, 'Tap') : children}
    </span>
  );
});
