/** Long work as a generator. It yields often (every few milliseconds), with a partial result or with nothing. */
export type Work<Request, Result> = (
  request: Request,
) => Generator<Progress<Result> | undefined, Result, void>;

export interface Progress<Result> {
  /** From 0 to 1. */
  fraction: number;
  partial?: Result;
}

export interface JobOrder {
  id: number;
  /** Only the fields that changed, so that a million rows are not copied again at each step of a slider. Null stops the work. */
  changes: object | null;
}

export type JobReport<Result> = { id: number } & (Progress<Result> | { result: Result } | { error: string });

const SLICE_MS = 8;
const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 100;

/** A worker's whole script. Between slices of work it looks at its messages, so a newer request ends an older one. */
export function serveJob<Request extends object, Result>(work: Work<Request, Result>): void {
  let request = {} as Request;
  let running: { id: number; steps: ReturnType<typeof work>; nextReport: number } | null = null;
  let isScheduled = false;
  // A message to oneself yields to the event loop without the 4 ms floor of a timer.
  const { port1: alarm, port2: wake } = new MessageChannel();
  const report = (message: JobReport<Result>): void => postMessage(message);
  const schedule = (): void => {
    if (!isScheduled) wake.postMessage(null);
    isScheduled = true;
  };

  const runSlice = (job: NonNullable<typeof running>): void => {
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.steps.next();
      if (step.done) return report({ id: job.id, result: step.value });
      if (step.value && performance.now() >= job.nextReport) {
        report({ id: job.id, ...step.value });
        job.nextReport = performance.now() + REPORT_EVERY_MS;
      }
    } while (performance.now() < deadline);
    schedule();
  };

  alarm.onmessage = () => {
    isScheduled = false;
    if (!running) return;
    try {
      runSlice(running);
    } catch (error) {
      report({ id: running.id, error: error instanceof Error ? error.message : String(error) });
    }
  };
  addEventListener('message', ({ data: { id, changes } }: MessageEvent<JobOrder>) => {
    request = { ...request, ...changes };
    running = changes && { id, steps: work(request), nextReport: performance.now() + FIRST_REPORT_MS };
    schedule();
  });
}
