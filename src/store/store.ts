import { create } from 'zustand';
import { NO_DATA } from '../scenario/data';
import type { Playing } from '../scenario/lesson';
import type { Catalog, Scenario, Values } from '../scenario/spec';

/** A panel's scenario, with what Undo and Redo would bring back. */
export interface Timeline {
  readonly past: readonly Scenario[];
  readonly now: Scenario;
  readonly future: readonly Scenario[];
}

/** One drag, one held key or one spell of typing. However many changes it makes, it is one undo step. */
export interface Gesture {
  readonly byPointer: boolean;
  readonly hasChanged: boolean;
}

/** The student pressed Reveal, with this guess, while the panel had these values. */
export interface Reveal {
  readonly guess: number | null;
  readonly values: Values;
}

/** Inputs only. Results are computed from them by each panel's model, and never stored. */
export interface LabState {
  readonly catalog: Catalog;
  readonly panel: string;
  readonly timelines: Readonly<Record<string, Timeline>>;
  readonly gesture: Gesture | null;
  /** Counts the times that a whole scenario took the screen: by a link, a scene, a preset, Reset, Undo or Redo. */
  readonly arrivals: number;
  readonly present: boolean;
  readonly embed: boolean;
  readonly playing: Playing | null;
  /** When presenting, the step of the working that is brought up, from 1; or 0 for none. */
  readonly workingStep: number;
  readonly overlay: 'keys' | 'qr' | null;
  readonly letterKeys: boolean;
  /** A newer copy of the site is waiting for the user. */
  readonly hasUpdate: boolean;
  /** What was wrong with the last link or change. */
  readonly problems: readonly string[];
  /** What is typed in answer to the open question. */
  readonly guess: string;
  readonly reveal: Reveal | null;
}

/** The one store. `startLab` fills in the catalog and the timelines before anything is rendered. */
export const useLab = create<LabState>(() => ({
  catalog: { specs: [], dataset: () => NO_DATA },
  panel: '',
  timelines: {},
  gesture: null,
  arrivals: 0,
  present: false,
  embed: false,
  playing: null,
  workingStep: 0,
  overlay: null,
  letterKeys: true,
  hasUpdate: false,
  problems: [],
  guess: '',
  reveal: null,
}));

export function currentTimeline(state: LabState = useLab.getState()): Timeline {
  return state.timelines[state.panel]!;
}

export function currentScenario(state: LabState = useLab.getState()): Scenario {
  return currentTimeline(state).now;
}

export function isDragging(state: LabState): boolean {
  return state.gesture?.byPointer ?? false;
}

/** A question is posed and not yet revealed. */
export function isWithheld(state: LabState): boolean {
  return currentScenario(state).ask !== null && state.reveal === null;
}
