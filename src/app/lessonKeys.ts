import { useEffect } from 'react';
import { back, forward } from '../lessons/clicker';
import { restoreScene } from '../store/playing';
import { useLab } from '../store/store';
import { isTyping } from './shortcuts';

function actionOf({ key, target }: KeyboardEvent): (() => void) | undefined {
  const { playing, present } = useLab.getState();
  if (!playing && !present) return undefined;
  if (key === 'PageDown') return forward;
  if (key === 'PageUp') return back;
  return /^r$/i.test(key) && !isTyping(target) ? restoreScene : undefined;
}

/** It listens ahead of the controls, because a slider has its own use for Page Up and Page Down. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  // While it has the focus, a number box goes on showing what was typed in it.
  if (event.target instanceof HTMLElement && event.target.matches('[data-editing]')) event.target.blur();
  action();
}

export function useLessonKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
