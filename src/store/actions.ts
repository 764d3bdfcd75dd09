import type { ChangeResult, Edit } from '../scenario/change';
import { FRONT_PAGE } from '../scenario/frontPage';
import { FULL_PAGE, readFragment, readLink, writeLink } from '../scenario/link';
import { pageNameOf } from '../scenario/page';
import {
  initialValues,
  isSameScenario,
  specOf,
  type Catalog,
  type Scenario,
  type Values,
} from '../scenario/spec';
import { validate } from '../scenario/validate';
import {
  currentScenario,
  currentTimeline,
  useLab,
  type Attempt,
  type LabState,
  type Timeline,
} from './store';
import { advanced, redone, undone } from './timeline';

const { getState, setState } = useLab;

function unanswered(): Partial<LabState> {
  return { guess: '', checked: [], isPracticing: false, reveal: null };
}

/** A panel that is shown during a scene of text takes the text's place. */
function textPutAway(): Partial<LabState> {
  const { playing } = getState();
  return playing?.showsText ? { playing: { ...playing, showsText: false } } : {};
}

function timelinesFor(catalog: Catalog, kept: LabState['timelines']): LabState['timelines'] {
  const timelines = catalog.specs.map((spec): [string, Timeline] => [
    spec.id,
    kept[spec.id] ?? {
      past: [],
      now: { panel: spec.id, values: initialValues(spec, catalog), pin: null, ask: null },
      future: [],
    },
  ]);
  return Object.fromEntries(timelines);
}

/** Panels that the store has already keep their work. */
export function setCatalog(catalog: Catalog): void {
  setState({ catalog, timelines: timelinesFor(catalog, getState().timelines) });
}

export function startLab(catalog: Catalog): void {
  setState({
    ...useLab.getInitialState(),
    catalog,
    panel: catalog.specs[0]!.id,
    timelines: timelinesFor(catalog, {}),
  });
}

/** Marks the page busy until `change`, which needs a download first, is made. */
export async function whileAwaiting(change: () => Promise<unknown>): Promise<void> {
  setState(({ awaited }) => ({ awaited: awaited + 1 }));
  try {
    await change();
  } finally {
    setState(({ awaited }) => ({ awaited: awaited - 1 }));
  }
}

/** Runs `action` at once, or as soon as every panel's inputs have arrived. */
export function withAllPanels(action: () => void): void {
  const { complete } = getState().catalog;
  if (!complete) return action();
  void whileAwaiting(async () => {
    if (await complete()) action();
    else showProblems(['The other panels could not be downloaded. Check the connection, and try again.']);
  });
}

/** Makes `next` its panel's scenario, as an undo step unless it is the same as before. */
function commit(next: Scenario, also: Partial<LabState> = {}): void {
  const { catalog, timelines } = getState();
  const before = timelines[next.panel]!;
  const timeline = isSameScenario(catalog, before.now, next)
    ? { ...before, now: next }
    : advanced(before, next);
  setState({ timelines: { ...timelines, [next.panel]: timeline }, ...also });
}

/** Changes inputs of the current panel. If any is refused, nothing changes and the cause is shown. */
export function setValues(edit: Edit<Values>): ChangeResult {
  const { catalog, problems: shown } = getState();
  const before = currentScenario();
  const patch = typeof edit === 'function' ? edit(before.values) : edit;
  const { values, problems } = validate(specOf(catalog, before.panel), before.values, patch);
  const next = { ...before, values };
  const also = problems.length + shown.length > 0 ? { problems } : {};
  if (problems.length > 0 || isSameScenario(catalog, before, next)) setState(also);
  else commit(next, also);
  return { refusal: problems.join(' ') || null };
}

/** Shows a whole, valid scenario, on whichever panel it belongs to. Its question, if it has one, is open. */
export function showScenario(scenario: Scenario, also: Partial<LabState> = {}): void {
  commit(scenario, {
    panel: scenario.panel,
    page: null,
    problems: [],
    ...unanswered(),
    ...textPutAway(),
    ...also,
  });
}

/** For presets: the pin stays, so that one can be compared with another. */
export function replaceValues(values: Values): void {
  const scenario = currentScenario();
  showScenario({ ...scenario, values, ask: getState().reveal ? null : scenario.ask });
}

/** An open question stays open, because the defaults may be the very inputs that it asks about. */
export function resetPanel(openQuestion: string | null): void {
  const { catalog, panel } = getState();
  showScenario({
    panel,
    values: initialValues(specOf(catalog, panel), catalog),
    pin: null,
    ask: openQuestion,
    ...(openQuestion && { prompt: currentScenario().prompt }),
  });
}

export function togglePin(): void {
  const scenario = currentScenario();
  commit({ ...scenario, pin: scenario.pin ? null : scenario.values });
}

export function setQuestion(ask: string | null): void {
  showScenario({ ...currentScenario(), ask, prompt: undefined });
}

export function openPanel(panel: string): void {
  setState({
    panel,
    page: null,
    problems: [],
    ...textPutAway(),
    ...(panel !== getState().panel && unanswered()),
  });
}

/** Shows a page that is no panel, or changes the link of the one that shows. */
export function showPage(page: string, problems: readonly string[] = []): void {
  endLesson(false);
  setState({ page, present: false, embed: false, problems });
}

/** The link of a scenario alone, with no mode. */
export function panelLink(scenario: Scenario): string {
  return writeLink({ scenario, ...FULL_PAGE }, getState().catalog).fragment;
}

/** Gives every panel its work from before the lesson. The screen stays, and Undo leads from it to that work. */
export function endLesson(keepsScreen = true): void {
  const { timelines, beforeLesson, panel } = getState();
  const [shown, own] = [timelines[panel]!, beforeLesson[panel]];
  const joined = own && keepsScreen ? { [panel]: [...shown.past, shown.now].reduce(advanced, own) } : {};
  setState({ playing: null, beforeLesson: {}, timelines: { ...timelines, ...beforeLesson, ...joined } });
}

export function openLink(fragment: string): void {
  const page = pageNameOf(fragment);
  if (page) return showPage(page === 'front' ? FRONT_PAGE : fragment);
  const { link, problems } = readLink(fragment, getState().catalog);
  if (!link) return setState({ problems });
  endLesson(false);
  showScenario(link.scenario, { present: link.present, embed: link.embed, problems });
}

/** Shows a panel as it was left, in the modes of `address`. If it still has that scenario, Undo gains no step. */
export function returnToLink(asLeft: string, address: string): void {
  const { present, embed } = readFragment(address, getState().catalog, []);
  endLesson(false);
  const held = Object.values(getState().timelines).find(
    ({ now }) => asLeft.startsWith(`#/${now.panel}?`) && panelLink(now) === asLeft,
  );
  if (held) showScenario(held.now);
  else openLink(asLeft);
  setState({ present, embed });
}

/** In a lesson, the step from the scene to the screen stays. */
export function forgetUndo(): void {
  const { timelines, playing } = getState();
  const entries = Object.entries(timelines).map(([id, timeline]) => [id, { ...timeline, past: [] }] as const);
  if (!playing) setState({ timelines: Object.fromEntries(entries) });
}

function travel(move: (timeline: Timeline) => Timeline): void {
  const state = getState();
  const moved = move(currentTimeline(state));
  const { working } = currentScenario(state);
  const timeline = moved.now.working === working ? moved : { ...moved, now: { ...moved.now, working } };
  // Taking back a slider's move neither hides a revealed answer nor erases a guess.
  const question = timeline.now.ask === currentScenario(state).ask ? {} : unanswered();
  setState({
    timelines: { ...state.timelines, [state.panel]: timeline },
    problems: [],
    ...question,
  });
}

export function undo(): void {
  travel(undone);
}

export function redo(): void {
  travel(redone);
}

export function showProblems(problems: readonly string[]): void {
  setState({ problems });
}

export function setPresenting(present: boolean): void {
  setState({ present });
}

/** With no number, the working is put away. */
export function showWorkingStep(working?: number): void {
  commit({ ...currentScenario(), working });
}

export function showOverlay(overlay: LabState['overlay']): void {
  setState({ overlay });
}

export function allowLetterKeys(letterKeys: boolean): void {
  setState({ letterKeys });
}

export function typeGuess(guess: string): void {
  setState({ guess });
}

export function resumeAttempt(attempt: Attempt): void {
  setState(attempt);
}

export function checkGuess(): void {
  setState(({ checked, guess }) => ({ checked: [...checked, guess] }));
}

export function revealAnswer(): void {
  setState({ reveal: { guess: getState().guess, values: currentScenario().values } });
}
