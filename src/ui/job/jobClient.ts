import type { JobOrder, JobReport } from './serveJob';

/** All that the worker has said so far. */
export interface Heard<Result> {
  /** The request that the next five fields answer. */
  readonly request: object | null;
  readonly result: Result | null;
  readonly isDone: boolean;
  readonly isStopped: boolean;
  readonly fraction: number;
  readonly error: string | null;
  /** The newest result of any request. */
  readonly latest: Result | null;
}

export interface JobClient<Result> {
  /** Ends the running request, and starts this one unless it is null. */
  ask(spawn: (() => Worker) | undefined, request: object | null): void;
  /** Ends the running request, and lets its partial result stand. */
  stop: () => void;
  /** Asks again for the request that was stopped. */
  resume: () => void;
  close: () => void;
  heard: () => Heard<Result>;
  subscribe: (listener: () => void) => () => void;
}

export function changedFields(request: object, before: object | null): [string, unknown][] {
  const known = (before ?? {}) as Record<string, unknown>;
  return Object.entries(request).filter(([key, value]) => !(key in known) || !Object.is(value, known[key]));
}

/**
 * In a drag, news waits this long for the next step,
 * whose render takes it along with no second render and no flicker.
 */
const DRAG_PAUSE_MS = 70;

const UNANSWERED = { result: null, isDone: false, isStopped: false, fraction: 0, error: null };

/**
 * The page's end of `serveJob`.
 * The worker starts with the first request, and again with the next one after it dies.
 */
export function createJobClient<Result>(isDragging: () => boolean): JobClient<Result> {
  let worker: Worker | null = null;
  let sent: object | null = null;
  let asked: Parameters<JobClient<Result>['ask']> = [undefined, null];
  let id = 0;
  let heard: Heard<Result> = { ...UNANSWERED, request: null, latest: null };
  let pause: ReturnType<typeof setTimeout> | undefined;
  let listener: (() => void) | null = null;

  const stopWaiting = (): void => {
    clearTimeout(pause);
    pause = undefined;
  };
  const tell = (): void => {
    stopWaiting();
    listener?.();
  };

  const hear = (news: Partial<Heard<Result>>): void => {
    heard = { ...heard, ...news };
    if (isDragging()) pause ??= setTimeout(tell, DRAG_PAUSE_MS);
    else tell();
  };

  const close = (): void => {
    worker?.terminate();
    [worker, sent] = [null, null];
  };

  const answer = (news: Partial<Heard<Result>>): void => {
    const [, request] = asked;
    hear({ ...(heard.request !== request && UNANSWERED), request, ...news });
  };

  const start = (spawn: () => Worker, request: object): void => {
    const fail = (error: string): void => answer({ result: null, isDone: true, fraction: 1, error });
    const die = (cause: string | undefined): void => {
      close();
      fail(cause || 'the background worker stopped');
    };
    const onReport = ({ data }: MessageEvent<JobReport<Result>>): void => {
      const result = 'result' in data ? data.result : 'partial' in data ? data.partial : undefined;
      if (data.id !== id) return result === undefined ? undefined : hear({ latest: result });
      if ('error' in data) return fail(data.error);
      const progress = 'result' in data ? { isDone: true, fraction: 1 } : { fraction: data.fraction };
      return answer({ ...progress, ...(result !== undefined && { result, latest: result }) });
    };
    try {
      worker ??= spawn();
      worker.onmessage = onReport;
      worker.onerror = (event) => die(event.message);
      worker.postMessage({
        id,
        changes: Object.fromEntries(changedFields(request, sent)),
      } satisfies JobOrder);
      sent = request;
    } catch (error) {
      die(error instanceof Error ? error.message : undefined);
    }
  };

  const order = (spawn?: () => Worker, request?: object | null): void => {
    id++;
    stopWaiting();
    if (spawn && request) start(spawn, request);
    else worker?.postMessage({ id, changes: null } satisfies JobOrder);
  };

  return {
    ask: (spawn, request) => order(...(asked = [spawn, request])),
    stop: () => {
      order();
      answer({ isDone: true, isStopped: true });
    },
    resume: () => {
      answer({ isDone: false, isStopped: false });
      order(...asked);
    },
    close,
    heard: () => heard,
    subscribe: (onChange) => {
      listener = onChange;
      return () => (listener = null);
    },
  };
}
