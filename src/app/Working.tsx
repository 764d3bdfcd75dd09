import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLab } from '../store/store';
import { WhenSeen } from '../ui/WhenSeen';

/** A panel's steps: all of them, or when presenting, only the one that was brought up. */
export function Working({ children }: { children: ReactNode }): ReactNode {
  const only = useLab((state) => (state.present ? state.workingStep : null));
  const list = useRef<HTMLOListElement>(null);

  // A panel renders its steps as it likes, so they can be counted only once they are in the page.
  useLayoutEffect(() => {
    const steps = [...list.current!.children] as HTMLElement[];
    const shown = only === null ? null : Math.min(only, steps.length);
    steps.forEach((step, index) => step.toggleAttribute('hidden', shown !== null && shown !== index + 1));
    list.current!.style.counterReset = `step ${(shown ?? 1) - 1}`;
  });
  // On a narrow screen the presented page scrolls, and the step is at its foot.
  useLayoutEffect(() => {
    if (only) list.current!.scrollIntoView({ block: 'nearest' });
  }, [only]);

  return (
    <section
      className="working"
      aria-labelledby="working-title"
      hidden={only === 0}
      tabIndex={only ? 0 : undefined}
    >
      <h2 id="working-title">The working</h2>
      <WhenSeen>
        <ol ref={list} className="steps">
          {children}
        </ol>
      </WhenSeen>
    </section>
  );
}
