import { unanswered } from './attempt';
import { currentScenario, currentTimeline, useLab, type Timeline } from './store';
import { redone, undone } from './timeline';

const { getState, setState } = useLab;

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
