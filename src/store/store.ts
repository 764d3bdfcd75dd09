import { create } from 'zustand';
import { NO_DATA } from '../scenario/data';
import { FRONT_PAGE } from '../scenario/frontPage';
import type { Playing } from '../scenario/lesson';
import type { Catalog, Scenario, Values } from '../scenario/spec';

/** A panel's scenario, with what Undo and Redo would bring back. */
export interface Timeline {
  readonly past: readonly Scenario[];
  readonly now: Scenario;
  readonly future: readonly Scenario[];
}

/** The student pressed Reveal, with this guess, while the panel had these values. */
export interface Reveal {
  readonly guess: string;
  readonly values: Values;
}

/** Inputs only. Results are computed from them by each panel's model, and never stored. */
export interface LabState {
  readonly catalog: Catalog;
  readonly panel: string;
  /** The link of a page that shows in the panel's place: the front page or a problem sheet. */
  readonly page: string | null;
  readonly timelines: Readonly<Record<string, Timeline>>;
  readonly isDragging: boolean;
  /** How many changes of the screen are waiting for a download. Until then, what shows is out of date. */
  readonly awaited: number;
  readonly present: boolean;
  readonly embed: boolean;
  readonly playing: Playing | null;
  /** The user's own work on the panels that the lesson has shown, set aside until it ends. */
  readonly beforeLesson: Readonly<Record<string, Timeline>>;
  /** Set for the length of a change that Back returns from. */
  readonly navigating: 'once' | 'repeatedly' | null;
  readonly overlay: 'help' | 'qr' | null;
  readonly letterKeys: boolean;
  /** What was wrong with the last link or change. */
  readonly problems: readonly string[];
  /** What is typed in answer to the open question. */
  readonly guess: string;
  /** The guesses that were entered and left the question open. */
  readonly checked: readonly string[];
  /** The question was posed by Practice. */
  readonly isPracticing: boolean;
  readonly reveal: Reveal | null;
}

/** How far the open question has been answered. */
export type Attempt = Pick<LabState, 'guess' | 'checked' | 'isPracticing'>;

/**
 * The one store. The front page is prerendered from this first state,
 * and in a browser `startLab` fills it in.
 */
export const useLab = create<LabState>(() => ({
  catalog: { specs: [], dataset: () => NO_DATA },
  panel: '',
  page: FRONT_PAGE,
  timelines: {},
  isDragging: false,
  awaited: 0,
  present: false,
  embed: false,
  playing: null,
  beforeLesson: {},
  navigating: null,
  overlay: null,
  letterKeys: true,
  problems: [],
  guess: '',
  checked: [],
  isPracticing: false,
  reveal: null,
}));

export function currentTimeline(state: LabState = useLab.getState()): Timeline {
  return state.timelines[state.panel]!;
}

export function currentScenario(state: LabState = useLab.getState()): Scenario {
  return currentTimeline(state).now;
}

export function isDragging(state: LabState): boolean {
  return state.isDragging;
}

/** A scene that is text alone is on screen, and so no panel is. */
export function showsText(state: LabState): boolean {
  return state.playing?.showsText === true;
}

/** A question is posed and not yet revealed. */
export function isWithheld(state: LabState): boolean {
  return currentScenario(state).ask !== null && state.reveal === null && !showsText(state);
}
