import { useState } from 'react';
import { useIsDragging } from './controls/gestures';

/**
 * The value, except during a drag, when it stays as it was at the start.
 * This is how axes and slider ranges hold still.
 */
export function useHeld<T>(value: T): T {
  const dragging = useIsDragging();
  const [held, setHeld] = useState<{ value: T } | null>(null);
  if (dragging !== (held !== null)) setHeld(dragging ? { value } : null);
  return dragging && held ? held.value : value;
}
