import { useMemo } from 'react';
import type { PanelProps, Parts } from '../panels/panel';
import { grade, type Question, type Verdict } from '../panels/question';
import { dataOf, materialDifferences, type Inputs, type Spec, type Values } from '../scenario/spec';
import { setValues } from '../store/actions';
import { useLab } from '../store/store';
import { useJob, type JobState } from '../ui/job/useJob';

const MAX_PIN_LABEL = 38;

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

function useModel(parts: Parts, values: Values | null): { model: unknown; job: JobState<unknown> } {
  const request = useMemo(() => (values && parts.job?.request(values)) ?? null, [parts, values]);
  const job = useJob(parts.job?.spawn, request);
  const { result, stale, isDone, fraction, error } = job;
  const model = useMemo(
    () => values && parts.model(values, { result, stale, isDone, fraction, error }),
    [parts, values, result, stale, isDone, fraction, error],
  );
  return { model, job };
}

export interface BoundPanel {
  props: PanelProps<Inputs, unknown>;
  job: JobState<unknown>;
  isBusy: boolean;
  question: Question<Values, unknown> | undefined;
  /** The judgment of a guess, for as long as the values that it was made for are showing. */
  verdict: Verdict | null;
}

/** From the store to what a panel's parts are given: store → model → props. */
export function usePanelProps(spec: Spec, parts: Parts): BoundPanel {
  const { values, pin: named, ask } = useLab((state) => state.timelines[spec.id]!.now);
  // A pin whose data is not loaded would be drawn as if it had none.
  const pin = dataOf(named)?.missing ? null : named;
  const reveal = useLab((state) => state.reveal);
  const { model, job } = useModel(parts, values);
  const ghost = useModel(parts, pin);
  // One function for each key, for good, so that a slider whose value is unchanged is not rendered again.
  const setters = useMemo(
    () =>
      new Map(
        Object.keys(spec.inputs).map((key) => [
          key,
          (value: unknown): void => void setValues({ [key]: value }),
        ]),
      ),
    [spec],
  );

  const question = parts.questions.find(({ readout }) => readout === ask);
  const guess = reveal?.values === values ? reveal.guess : null;
  const verdict = question && guess !== null && job.isDone ? grade(question, model, values, guess) : null;
  return {
    job,
    isBusy: !job.isDone || !ghost.job.isDone,
    question,
    verdict,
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
      pinned: pin && { values: pin, model: ghost.model, label: pinLabel(spec, pin, values) },
      mistake: verdict?.kind === 'slip' ? verdict.mistake : null,
      isWithheld: question !== undefined && reveal === null,
    },
  };
}
