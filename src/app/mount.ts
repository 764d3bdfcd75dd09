import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/**
 * Puts the app in the place of the prerendered front page.
 * A reader who stays on that page keeps their place and focus.
 */
export function mount(app: ReactNode, isFrontPage: boolean): void {
  const root = document.getElementById('root')!;
  const controls = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('a, button, summary, input')];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  const openMenu = controls().findIndex((control) => control.matches('[open] > summary'));
  if (!isFrontPage && root.firstChild) scrollTo(0, 0);
  flushSync(() => createRoot(root).render(app));
  if (!isFrontPage) return;
  controls()[openMenu]?.click();
  controls()[focused]?.focus({ preventScroll: true });
}
