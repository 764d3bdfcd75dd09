import { useEffect, useState, useSyncExternalStore } from 'react';
import { useGestures } from '../controls/gestures';
import { changedFields, createJobClient } from './jobClient';

export interface JobState<Result> {
  /** The answer to the current request: partial until `isDone`, and null before the first report. */
  readonly result: Result | null;
  /**
   * The last result of an earlier request. A figure may show it dimmed, to avoid a flash; a readout never.
   */
  readonly stale: Result | null;
  readonly isDone: boolean;
  /** The user ended it early. It is done, and its result is partial or null. */
  readonly isStopped: boolean;
  readonly fraction: number;
  readonly error: string | null;
}

export interface Job<Result> extends JobState<Result> {
  readonly stop: () => void;
  readonly resume: () => void;
}

export const NO_JOB: JobState<never> = {
  result: null,
  stale: null,
  isDone: true,
  isStopped: false,
  fraction: 1,
  error: null,
};

function isSameRequest(a: object | null, b: object | null): boolean {
  return a === b || (a !== null && b !== null && changedFields(a, b).length === 0);
}

/**
 * Runs `request` in a worker that calls `serveJob`.
 * Requests are flat objects with fixed keys, compared field by field.
 */
export function useJob<Result>(spawn: (() => Worker) | undefined, request: object | null): Job<Result> {
  const { isDragging } = useGestures();
  const [client] = useState(() => createJobClient<Result>(isDragging));
  const [current, setCurrent] = useState(request);
  const {
    request: answered,
    latest,
    ...answer
  } = useSyncExternalStore(client.subscribe, client.heard, client.heard);
  const [lastSeen, setLastSeen] = useState(request);
  if (lastSeen !== request) {
    setLastSeen(request);
    // After a failure any change of input tries again, even one that leaves the request as it was.
    if (!isSameRequest(request, current) || answer.error !== null) setCurrent(request);
  }

  useEffect(() => client.ask(spawn, current), [client, spawn, current]);
  useEffect(() => client.close, [client]);

  const controls = { stop: client.stop, resume: client.resume };
  if (!request) return { ...NO_JOB, ...controls };
  // In the render that brings a new request, `current` is still the one before.
  if (answered !== current || !isSameRequest(request, current))
    return { ...NO_JOB, ...controls, stale: latest, isDone: false, fraction: 0 };
  return { ...answer, ...controls, stale: answer.result === null ? latest : null };
}
