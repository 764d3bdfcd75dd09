import { useEffect } from 'react';
import { redo, togglePin, undo } from '../store/actions';
import { useLab } from '../store/store';
import { moveWorking, showOverlay, startPresenting, stopPresenting } from './present/presenting';

/** Text that is being typed keeps its own keys. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text], input[type=url]');
}

function editAction({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  // A number box at rest has nothing of its own to undo.
  if (isTyping(target) && !(target as Element).matches('select, .box > :not([data-editing])'))
    return undefined;
  return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
}

function plainAction({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const { present, workingStep } = useLab.getState();
  const isWorkingShown = present && workingStep > 0;
  if (key === 'Escape' && present && !(target as Element).matches?.('[data-editing]')) return stopPresenting;
  if (isWorkingShown && (key === 'PageDown' || key === 'PageUp'))
    return () => moveWorking(key === 'PageDown' ? 1 : -1);
  if (isTyping(target)) return undefined;
  return {
    p: present ? stopPresenting : startPresenting,
    w: present ? () => moveWorking(shiftKey ? -1 : 1) : undefined,
    q: () => showOverlay('qr'),
    g: togglePin,
    '?': () => showOverlay('keys'),
  }[key.toLowerCase()];
}

/** It listens ahead of the lessons' keys, so that a clicker steps through an open working before it changes the scene. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.altKey || !event.key || document.querySelector('dialog[open]')) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (!isCommand && /^[a-z]$/i.test(event.key) && !useLab.getState().letterKeys)
    return event.stopImmediatePropagation();
  const action = isCommand ? editAction(event) : plainAction(event);
  if (!action) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  action();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
