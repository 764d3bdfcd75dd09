import { useEffect, useRef, useState } from 'react';
import type { JobOrder, JobReport } from './serveJob';

export interface JobState<Result> {
  /** The answer to the current request: partial until `isDone`, and null before the first report. */
  readonly result: Result | null;
  /** The last result of an earlier request. A figure may show it dimmed, to avoid a flash; a readout never. */
  readonly stale: Result | null;
  readonly isDone: boolean;
  readonly fraction: number;
  readonly error: string | null;
}

export const NO_JOB: JobState<never> = { result: null, stale: null, isDone: true, fraction: 1, error: null };

function changedFields(request: object, before: object | null): [string, unknown][] {
  const known = (before ?? {}) as Record<string, unknown>;
  return Object.entries(request).filter(([key, value]) => !(key in known) || !Object.is(value, known[key]));
}

function isSameRequest(a: object | null, b: object | null): boolean {
  return a === b || (a !== null && b !== null && changedFields(a, b).length === 0);
}

interface Connection {
  worker: Worker;
  sent: object | null;
  id: number;
}

/** Runs `request` in a worker that calls `serveJob`. Requests are flat objects with fixed keys, compared field by field. */
export function useJob<Result>(spawn: (() => Worker) | undefined, request: object | null): JobState<Result> {
  const [current, setCurrent] = useState(request);
  const [answer, setAnswer] = useState<{ request: object | null; state: JobState<Result> }>({
    request: null,
    state: NO_JOB,
  });
  const connection = useRef<Connection | null>(null);
  if (!isSameRequest(request, current)) setCurrent(request);

  useEffect(() => {
    if (!spawn || !current) {
      connection.current?.worker.postMessage({
        id: ++connection.current.id,
        changes: null,
      } satisfies JobOrder);
      return;
    }
    const open = (connection.current ??= { worker: spawn(), sent: null, id: 0 });
    const id = ++open.id;
    const publish = (update: Partial<JobState<Result>>): void =>
      setAnswer(({ request: answered, state }) => ({
        request: current,
        state: {
          ...NO_JOB,
          result: answered === current ? state.result : null,
          stale: state.result ?? state.stale,
          ...update,
        },
      }));

    open.worker.onmessage = ({ data }: MessageEvent<JobReport<Result>>) => {
      if (data.id !== open.id) return;
      if ('error' in data) publish({ result: null, error: data.error });
      else if ('result' in data) publish({ result: data.result, stale: null });
      else publish({ isDone: false, fraction: data.fraction, ...(data.partial && { result: data.partial }) });
    };
    open.worker.onerror = (event) => {
      open.worker.terminate();
      connection.current = null;
      publish({ result: null, error: event.message || 'the background worker stopped' });
    };
    open.worker.postMessage({
      id,
      changes: Object.fromEntries(changedFields(current, open.sent)),
    } satisfies JobOrder);
    open.sent = current;
  }, [spawn, current]);

  useEffect(
    () => () => {
      connection.current?.worker.terminate();
      connection.current = null;
    },
    [],
  );

  if (!request) return NO_JOB;
  if (answer.request === current) return answer.state;
  return { ...NO_JOB, stale: answer.state.result ?? answer.state.stale, isDone: false, fraction: 0 };
}
