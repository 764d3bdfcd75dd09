import { useLayoutEffect, type RefObject } from 'react';

/** Keeps an element's height in a CSS variable of the page, for layout that must leave it room. */
export function usePublishedHeight(element: RefObject<HTMLElement | null>, variable: `--${string}`): void {
  useLayoutEffect(() => {
    const [measured, { style }] = [element.current!, document.documentElement];
    const publish = (): void => style.setProperty(variable, `${measured.offsetHeight}px`);
    const observer = new ResizeObserver(publish);
    observer.observe(measured);
    publish();
    return () => {
      observer.disconnect();
      style.removeProperty(variable);
    };
  }, [element, variable]);
}
