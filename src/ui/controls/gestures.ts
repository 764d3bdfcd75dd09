import { beginGesture, endGesture } from '../../store/actions';
import { isDragging, useLab } from '../../store/store';

const RELEASES = ['pointerup', 'pointercancel', 'blur'] as const;

/** Makes everything until the pointer is released, wherever that happens, one undo step with the axes held still. */
export function beginDrag(): void {
  endGesture();
  beginGesture(true);
  const listening = new AbortController();
  const release = (): void => {
    listening.abort();
    // A slider's last input event can come just after the release.
    setTimeout(endGesture);
  };
  for (const type of RELEASES) addEventListener(type, release, { signal: listening.signal });
}

/** A slider jumps to a finger as soon as it lands. If the finger then scrolls the page, the browser cancels the pointer, and the jump is taken back. */
export function beginSlide(): void {
  const { timelines } = useLab.getState();
  beginDrag();
  const listening = new AbortController();
  const release = ({ type }: Event): void => {
    listening.abort();
    if (type === 'pointercancel') useLab.setState({ timelines, gesture: null });
  };
  for (const type of RELEASES) addEventListener(type, release, { signal: listening.signal });
}

/** Makes a held key one undo step. */
export function beginKeyPress(): void {
  beginGesture(false);
  addEventListener('keyup', endGesture, { once: true });
}

/** A press on a slider begins its drag before the box that had focus loses it, and that drag must go on. */
export function endTyping(): void {
  if (!isDragging(useLab.getState())) endGesture();
}
