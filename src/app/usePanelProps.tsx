import { useMemo } from 'react';
import { YourData } from '../features/data/YourData';
import { readGuess, type Guess } from '../features/practice/guess';
import { hasAnswer, posedProblem, type Problem } from '../features/practice/problem';
import { judge, type Verdict } from '../features/practice/verdict';
import type { PanelProps, Parts } from '../panels/panel';
import { headlineOf, readoutNamed, textOf, type Headline, type ReadoutData } from '../panels/readout';
import type { OnChange } from '../scenario/change';
import { dataOf, materialDifferences, type Inputs, type Spec, type Values } from '../scenario/spec';
import { setValues } from '../store/actions';
import { useLab } from '../store/store';
import { useJob, type Job } from '../ui/job/useJob';

const MAX_PIN_LABEL = 38;
const YOUR_DATA = <YourData />;

function pinLabel(spec: Spec, pin: Values, values: Values): string {
  const differences = materialDifferences(spec, pin, values).map((key) => {
    const input = spec.inputs[key]!;
    return `${input.label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())} ${input.describe(pin[key])}`;
  });
  const fitting = differences.filter(
    (_, index) => differences.slice(0, index + 1).join(', ').length <= MAX_PIN_LABEL,
  );
  return fitting.length === 0
    ? 'Pinned'
    : `Pinned: ${fitting.join(', ')}${fitting.length < differences.length ? ', …' : ''}`;
}

interface Solved {
  model: unknown;
  readouts: readonly ReadoutData[];
  job: Job<unknown>;
}

function useModel(parts: Parts, values: Values | null): Solved {
  const request = useMemo(() => (values && parts.job?.request(values)) ?? null, [parts, values]);
  const job = useJob(parts.job?.spawn, request);
  const { result, stale, isDone, isStopped, fraction, error } = job;
  const model = useMemo(
    () => values && parts.model(values, { result, stale, isDone, isStopped, fraction, error }),
    [parts, values, result, stale, isDone, isStopped, fraction, error],
  );
  const readouts = useMemo(() => (values ? parts.readouts(model, values) : []), [parts, model, values]);
  return { model, readouts, job };
}

/** The large number: the panel's own, or the one that a question asks for. */
function shownOf(parts: Parts, { model, readouts }: Solved, values: Values, asked?: Problem): Headline {
  const own = headlineOf(parts.headline(model, values), readouts);
  return !asked || own.readout === asked.answer.name ? own : headlineOf(asked.answer.name, readouts);
}

export interface BoundPanel {
  props: PanelProps<Inputs, unknown>;
  job: Job<unknown>;
  isBusy: boolean;
  /** `isOwn` is false while a question puts another readout in the panel's place. */
  headlines: { now: Headline; pinned: Headline | null; isOwn: boolean };
  /** The readouts that no part places. */
  listed: readonly ReadoutData[];
  problem: Problem | undefined;
  /** The revealed guess, for as long as the values that it was made for are showing. */
  judged: { guess: Guess; verdict: Verdict } | null;
}

/** From the store to what a panel's parts are given: store → model → props. */
export function usePanelProps(spec: Spec, parts: Parts): BoundPanel {
  const scenario = useLab((state) => state.timelines[spec.id]!.now);
  const { values, pin: named } = scenario;
  // A pin whose data is not loaded would be drawn as if it had none.
  const pin = dataOf(named)?.missing ? null : named;
  const reveal = useLab((state) => state.reveal);
  const solved = useModel(parts, values);
  const { model, readouts, job } = solved;
  const ghost = useModel(parts, pin);
  // One function for each key, for good, so that a slider whose value is unchanged is not rendered again.
  const setters = useMemo(
    () =>
      new Map(
        Object.keys(spec.inputs).map((key): [string, OnChange<unknown>] => [
          key,
          (value) => setValues({ [key]: value }),
        ]),
      ),
    [spec],
  );

  const problem = posedProblem(parts, scenario, model);
  const isJudged = problem && hasAnswer(problem) && reveal?.values === values && job.isDone && !job.isStopped;
  const guess = isJudged && readGuess(reveal.guess, problem.answer.isProbability).guess;
  const judged = guess ? { guess, verdict: judge(problem, guess) } : null;

  const own = shownOf(parts, solved, values);
  const now = problem ? shownOf(parts, solved, values, problem) : own;
  return {
    job,
    isBusy: !job.isDone || !ghost.job.isDone,
    headlines: {
      now,
      pinned: pin && shownOf(parts, ghost, pin, problem),
      isOwn: now.readout === own.readout,
    },
    listed: readouts.filter(
      ({ name, isListed }) => isListed || (name === own.readout && name !== now.readout),
    ),
    problem,
    judged,
    props: {
      values,
      model,
      set: setValues,
      field: (name) => ({
        name,
        input: spec.inputs[name]!,
        value: values[name]!,
        onChange: setters.get(name)!,
      }),
      readout: (name) => {
        const readout = readoutNamed(readouts, name);
        const { label, value, why } = readout;
        return { name: name === now.readout ? undefined : name, label, value, why, text: textOf(readout) };
      },
      yourData: YOUR_DATA,
      pinned: pin && { values: pin, model: ghost.model, label: pinLabel(spec, pin, values) },
      mistake: judged?.verdict.kind === 'slip' ? judged.verdict.mistake : null,
      isWithheld: problem !== undefined && reveal === null,
    },
  };
}
