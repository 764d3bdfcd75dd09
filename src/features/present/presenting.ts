import { useLayoutEffect } from 'react';
import { panelOf } from '../../panels/directory';
import { setPresenting, showWorkingStep } from '../../store/actions';
import { currentScenario, isWithheld, showsText, useLab } from '../../store/store';
import { NO_JOB } from '../../ui/job/useJob';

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
  const { panel, values, working = 0 } = currentScenario();
  const parts = panelOf(panel).parts.current();
  if (!parts || isWithheld(useLab.getState())) return;
  const steps = parts.steps(parts.model(values, NO_JOB), values).length;
  const next = Math.min(working, steps + 1) + by;
  showWorkingStep(next < 1 || next > steps ? undefined : next);
}

/**
 * A clicker walks through the steps that its presenter brings up.
 * A scene's own step is just a part of the scene.
 */
export function isSteppingThroughWorking(): boolean {
  const state = useLab.getState();
  const { working } = currentScenario();
  const isShown = working !== undefined && !isWithheld(state) && !showsText(state);
  return state.present && isShown && working !== state.playing?.opened?.working;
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
