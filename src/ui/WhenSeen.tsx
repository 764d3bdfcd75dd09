import { createContext, memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { useIsDragging } from './controls/gestures';

/** Whether the nearest `WhenSeen` is on screen. */
export const SeenContext = createContext(true);

const Held = memo(
  ({ children }: { children: ReactNode; isHeld: boolean }): ReactNode => children,
  (_, next) => next.isHeld,
);

/**
 * Content that is off screen or folded away sits out a drag,
 * and catches up when the drag ends or it comes into view.
 */
export function WhenSeen({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(true);
  const isHeld = useIsDragging(!isSeen);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={element} className={className} aria-busy={isHeld || undefined}>
      <SeenContext value={isSeen}>
        <Held isHeld={isHeld}>{children}</Held>
      </SeenContext>
    </div>
  );
}
