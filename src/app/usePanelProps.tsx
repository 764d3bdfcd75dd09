import { useMemo } from 'react';
import { YourData } from '../features/data/YourData';
import { readGuess, type Guess } from '../features/practice/guess';
import { hasAnswer, posedProblem, type Problem } from '../features/practice/problem';
import { judge, type Verdict } from '../features/practice/verdict';
import type { Headline, PanelProps, Parts } from '../panels/panel';
import { readoutNamed, textOf, type ReadoutData } from '../panels/readout';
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

function useModel(parts: Parts, values: Values | null): { model: unknown; job: Job<unknown> } {
  const request = useMemo(() => (values && parts.job?.request(values)) ?? null, [parts, values]);
  const job = useJob(parts.job?.spawn, request);
  const { result, stale, isDone, isStopped, fraction, error } = job;
  const model = useMemo(
    () => values && parts.model(values, { result, stale, isDone, isStopped, fraction, error }),
    [parts, values, result, stale, isDone, isStopped, fraction, error],
  );
  return { model, job };
}

/** The large number: the panel's own, or the one that a question asks for. */
export function headlineOf(parts: Parts, model: unknown, values: Values, asked?: Problem): Headline {
  const own = parts.headline(model, values);
  if (!asked || own.readout === asked.question.readout) return own;
  // A pinned scenario may lack the readout.
  const answer = parts.readouts(model, values).find(({ name }) => name === asked.answer.name);
  const value = answer?.value ?? null;
  return { readout: asked.answer.name, value, text: value === null ? '—' : textOf(answer!) };
}

export interface BoundPanel {
  props: PanelProps<Inputs, unknown>;
  job: Job<unknown>;
  isBusy: boolean;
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
  const { model, job } = useModel(parts, values);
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

  const readouts = parts.readouts(model, values);
  const own = parts.headline(model, values).readout;
  const inHeadline = problem?.question.readout ?? own;
  return {
    job,
    isBusy: !job.isDone || !ghost.job.isDone,
    listed: readouts.filter(({ name, isListed }) => isListed || (name === own && name !== inHeadline)),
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
        return { name: name === inHeadline ? undefined : name, label, value, why, text: textOf(readout) };
      },
      yourData: YOUR_DATA,
      pinned: pin && { values: pin, model: ghost.model, label: pinLabel(spec, pin, values) },
      mistake: judged?.verdict.kind === 'slip' ? judged.verdict.mistake : null,
      isWithheld: problem !== undefined && reveal === null,
    },
  };
}
