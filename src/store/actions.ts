import type { ChangeResult, Edit } from '../scenario/change';
import { initialValues, isSameScenario, specOf, type Scenario, type Values } from '../scenario/spec';
import { validate } from '../scenario/validate';
import { unanswered } from './attempt';
import { currentScenario, useLab, type LabState } from './store';
import { advanced } from './timeline';

const { getState, setState } = useLab;

/** A panel that is shown during a scene of text takes the text's place. */
function textPutAway(): Partial<LabState> {
  const { playing } = getState();
  return playing?.showsText ? { playing: { ...playing, showsText: false } } : {};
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
