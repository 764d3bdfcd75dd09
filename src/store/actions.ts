import { readLink, type Link } from '../scenario/link';
import {
  differingKeys,
  initialValues,
  specOf,
  type Catalog,
  type Scenario,
  type Values,
} from '../scenario/spec';
import { validate } from '../scenario/validate';
import { currentScenario, currentTimeline, useLab, type LabState, type Timeline } from './store';
import { advanced, redone, undone } from './timeline';

const { getState, setState } = useLab;
const UNANSWERED = { guess: '', reveal: null, workingStep: 0 };

export function startLab(catalog: Catalog): void {
  const timelines = catalog.specs.map((spec): [string, Timeline] => [
    spec.id,
    {
      past: [],
      now: { panel: spec.id, values: initialValues(spec, catalog), pin: null, ask: null },
      future: [],
    },
  ]);
  setState({
    ...useLab.getInitialState(),
    catalog,
    panel: catalog.specs[0]!.id,
    timelines: Object.fromEntries(timelines),
  });
}

function isSameScenario(catalog: Catalog, a: Scenario, b: Scenario): boolean {
  const same = (x: Values | null, y: Values | null): boolean =>
    x === y || (x !== null && y !== null && differingKeys(specOf(catalog, a.panel), x, y).length === 0);
  return a.ask === b.ask && same(a.values, b.values) && same(a.pin, b.pin);
}

/** Makes `next` its panel's scenario: as a new undo step, or as part of the gesture in progress. */
function commit(next: Scenario, also: Partial<LabState> = {}): void {
  const { catalog, timelines, gesture } = getState();
  const timeline = timelines[next.panel]!;
  if (isSameScenario(catalog, timeline.now, next)) return setState(also);
  setState({
    timelines: {
      ...timelines,
      [next.panel]: gesture?.hasChanged ? { ...timeline, now: next } : advanced(timeline, next),
    },
    gesture: gesture && !gesture.hasChanged ? { ...gesture, hasChanged: true } : gesture,
    ...also,
  });
}

/** Changes inputs of the current panel. If any is refused, nothing changes and the cause is shown. */
export function setValues(patch: Values): boolean {
  const state = getState();
  const scenario = currentScenario(state);
  const { values, problems } = validate(specOf(state.catalog, scenario.panel), scenario.values, patch);
  if (problems.length > 0) setState({ problems });
  else commit({ ...scenario, values }, state.problems.length > 0 ? { problems } : {});
  return problems.length === 0;
}

/** Shows a whole, valid scenario, on whichever panel it belongs to. Its question, if it has one, is open. */
export function showScenario(scenario: Scenario, also: Partial<LabState> = {}): void {
  endGesture();
  const arrivals = getState().arrivals + 1;
  commit(scenario, { panel: scenario.panel, arrivals, problems: [], ...UNANSWERED, ...also });
}

/** For presets: the pin stays, so that one can be compared with another. */
export function replaceValues(values: Values): void {
  const scenario = currentScenario();
  showScenario({ ...scenario, values, ask: getState().reveal ? null : scenario.ask });
}

export function resetPanel(): void {
  const { catalog, panel } = getState();
  showScenario({ panel, values: initialValues(specOf(catalog, panel), catalog), pin: null, ask: null });
}

export function togglePin(): void {
  const scenario = currentScenario();
  commit({ ...scenario, pin: scenario.pin ? null : scenario.values });
}

export function setQuestion(ask: string | null): void {
  showScenario({ ...currentScenario(), ask });
}

export function openPanel(panel: string): void {
  if (panel !== getState().panel) setState({ panel, gesture: null, problems: [], ...UNANSWERED });
}

export function openLink(fragment: string): void {
  const { link, problems } = readLink(fragment, getState().catalog);
  if (link)
    showScenario(link.scenario, { present: link.present, embed: link.embed, playing: null, problems });
  else setState({ problems });
}

export function currentLink(state: LabState = getState()): Link {
  return { scenario: currentScenario(state), present: state.present, embed: state.embed };
}

function travel(move: (timeline: Timeline) => Timeline): void {
  const state = getState();
  const timeline = move(currentTimeline(state));
  // Taking back a slider's move neither hides a revealed answer nor erases a guess.
  const question = timeline.now.ask === currentScenario(state).ask ? {} : UNANSWERED;
  setState({
    timelines: { ...state.timelines, [state.panel]: timeline },
    gesture: null,
    arrivals: state.arrivals + 1,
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

/** Starting the same kind of gesture again, as a held key does, continues it. */
export function beginGesture(byPointer: boolean): void {
  if (getState().gesture?.byPointer !== byPointer) setState({ gesture: { byPointer, hasChanged: false } });
}

export function endGesture(): void {
  if (getState().gesture) setState({ gesture: null });
}

export function showProblems(problems: readonly string[]): void {
  setState({ problems });
}

export function setPresenting(present: boolean): void {
  setState({ present, workingStep: 0 });
}

export function typeGuess(guess: string): void {
  setState({ guess });
}

export function revealAnswer(guess: number | null): void {
  setState({ reveal: { guess, values: currentScenario().values } });
}
