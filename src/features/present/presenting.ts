import { useLayoutEffect } from 'react';
import { setPresenting } from '../../store/actions';
import { useLab } from '../../store/store';

/** What is laid over the presented panel. It belongs to the moment, so it is no part of a link. */
export function showOverlay(overlay: 'keys' | 'qr' | null): void {
  useLab.setState({ overlay });
}

/** Presenting is a layout first. Full screen is added where the browser has it, which an iPhone does not. */
export function startPresenting(): void {
  setPresenting(true);
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

export function stopPresenting(): void {
  setPresenting(false);
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Brings up the next step of the working, or the one before. Past either end, the working is put away. */
export function moveWorking(by: 1 | -1): void {
  const steps = document.querySelectorAll('.steps > .step').length;
  const next = useLab.getState().workingStep + by;
  useLab.setState({ workingStep: next < 1 || next > steps ? 0 : next });
}

function onFullscreenChange(): void {
  // In full screen the browser keeps Escape to itself. If it was meant for a dialog, the lecture goes on.
  if (!document.fullscreenElement && !document.querySelector('dialog[open]')) setPresenting(false);
}

/** Marks the page with its mode, for the style sheets. */
export function useModes(): { present: boolean; embed: boolean } {
  const present = useLab((state) => state.present);
  const embed = useLab((state) => state.embed);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('presenting', present);
    document.documentElement.classList.toggle('embedded', embed);
    document.addEventListener('fullscreenchange', onFullscreenChange);
    return () => document.removeEventListener('fullscreenchange', onFullscreenChange);
  }, [present, embed]);
  return { present, embed };
}
