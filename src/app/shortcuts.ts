import { useEffect } from 'react';
import { back, forward } from '../features/lessons/clicker';
import { showOverlay, togglePin } from '../store/actions';
import { redo, undo } from '../store/undo';
import { restoreScene } from '../store/playing';
import { showsText, useLab } from '../store/store';
import {
  isSteppingThroughWorking,
  moveWorking,
  startPresenting,
  stopPresenting,
} from '../features/present/presenting';

/** Text that is being typed keeps its own keys. */
function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text], input[type=url]');
}

function editAction({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  if (showsText(useLab.getState())) return undefined;
  // A number box at rest has nothing of its own to undo.
  if (isTyping(target) && !(target as Element).matches('select, .box > :not([data-editing])'))
    return undefined;
  return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
}

function plainAction({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const { present, playing } = useLab.getState();
  const hasPanel = !showsText(useLab.getState());
  if (key === 'Escape' && present && !(target as Element).matches?.('[data-editing]')) return stopPresenting;
  if (key === 'PageDown' || key === 'PageUp') {
    if (isSteppingThroughWorking()) return () => moveWorking(key === 'PageDown' ? 1 : -1);
    return present || playing ? { PageDown: forward, PageUp: back }[key] : undefined;
  }
  if (isTyping(target) || !useLab.getState().letterKeys) return undefined;
  return {
    r: playing ? restoreScene : undefined,
    p: present ? stopPresenting : startPresenting,
    w: hasPanel ? () => moveWorking(shiftKey ? -1 : 1) : undefined,
    q: () => showOverlay('qr'),
    g: hasPanel ? togglePin : undefined,
    '?': () => showOverlay('help'),
  }[key.toLowerCase()];
}

/** It listens ahead of the controls, because a slider has its own use for Page Up and Page Down. */
function onKeyDown(event: KeyboardEvent): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const dialog = document.querySelector(isCommand ? 'dialog[open]:not(.edits-scenario)' : 'dialog[open]');
  if (useLab.getState().page !== null || event.altKey || !event.key || dialog) return;
  const action = isCommand ? editAction(event) : plainAction(event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  // The typing is over, so the next letter is a key and no longer text for the box.
  if (event.target instanceof HTMLElement && event.target.matches('[data-editing]')) event.target.blur();
  action();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
