import { createContext, use, useState, useSyncExternalStore } from 'react';
import type { ChangeResult, Gesture, Gestures, OnChange } from '../../scenario/change';

/** The frame of the page provides it. */
export const GesturesContext = createContext<Gestures | null>(null);

export function useGestures(): Gestures {
  return use(GesturesContext)!;
}

const never = (): boolean => false;

/** Whether a pointer is dragging. While `matters` is false it is false, and a drag causes no render. */
export function useIsDragging(matters = true): boolean {
  const { subscribe, isDragging } = useGestures();
  const snapshot = matters ? isDragging : never;
  return useSyncExternalStore(subscribe, snapshot, snapshot);
}

/** Whether nothing else has changed the scenario since this gesture last did. */
export function useIsCurrent(gesture: Gesture | undefined): boolean {
  const snapshot = gesture?.isCurrent ?? never;
  return useSyncExternalStore(useGestures().subscribe, snapshot, snapshot);
}

/**
 * The gestures of one slider, handle or brush.
 * A change that comes outside any gesture is an undo step of its own.
 */
export interface Grip {
  /** Lasts until the pointer is released, wherever that happens. */
  beginDrag: () => void;
  /**
   * As `beginDrag`. If the finger then scrolls the page, the browser cancels the pointer,
   * and all is taken back.
   */
  beginSlide: () => void;
  /** Lasts until the key is released. */
  beginKeyPress: () => void;
  replace: <T>(onChange: OnChange<T>, value: T) => ChangeResult;
  add: (change: () => unknown) => void;
}

const RELEASES = ['pointerup', 'pointercancel', 'blur'];

function onFirstOf(types: readonly string[], listener: (type: string) => void): void {
  const listening = new AbortController();
  const hear = ({ type }: Event): void => {
    listening.abort();
    listener(type);
  };
  for (const type of types) addEventListener(type, hear, { signal: listening.signal });
}

function createGrip(gestures: Gestures): Grip {
  let gesture: Gesture | null = null;
  const drag = (isTakenBackOnCancel: boolean): void => {
    const mine = (gesture = gestures.begin());
    gestures.setDragging(true);
    onFirstOf(RELEASES, (type) => {
      if (type === 'pointercancel' && isTakenBackOnCancel) mine.rewind();
      // A slider's last input event can come just after the release.
      setTimeout(() => {
        if (gesture !== mine) return;
        gesture = null;
        gestures.setDragging(false);
      });
    });
  };
  return {
    beginDrag: () => drag(false),
    beginSlide: () => drag(true),
    beginKeyPress: () => {
      if (gesture) return;
      const mine = (gesture = gestures.begin());
      onFirstOf(['keyup', 'blur'], () => gesture === mine && (gesture = null));
    },
    replace: (onChange, value) => (gesture ?? gestures.begin()).replace(onChange, value),
    add: (change) => (gesture ?? gestures.begin()).add(change),
  };
}

export function useGrip(): Grip {
  const gestures = useGestures();
  return useState(() => createGrip(gestures))[0];
}
