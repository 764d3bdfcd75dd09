/**
 * Long work as a generator. It yields often (every few milliseconds), with a partial result or with nothing.
 */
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
  /**
   * Only the fields that changed, so that a million rows are not copied again at each step of a slider.
   * Null stops the work.
   */
  changes: object | null;
}

export type JobReport<Result> = { id: number } & (Progress<Result> | { result: Result } | { error: string });

interface Job<Result> {
  id: number;
  steps: ReturnType<Work<object, Result>>;
  /** The latest progress that the page has not been sent. */
  unsent: Progress<Result> | null;
  nextReport: number;
  started: number;
}

const SLICE_MS = 8;
const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 100;
/**
 * The page shows no progress bar before this, so a report with nothing else in it would only cost a render.
 */
const FIRST_BARE_REPORT_MS = 250;

/**
 * A worker's whole script. Between slices of work it looks at its messages,
 * so a newer request ends an older one.
 */
export function serveJob<Request extends object, Result>(work: Work<Request, Result>): void {
  let request = {} as Request;
  let running: Job<Result> | null = null;
  let isScheduled = false;
  // A message to oneself yields to the event loop without the 4 ms floor of a timer.
  const { port1: alarm, port2: wake } = new MessageChannel();
  const report = (message: JobReport<Result>): void => postMessage(message);
  const schedule = (): void => {
    if (!isScheduled) wake.postMessage(null);
    isScheduled = true;
  };

  const reportProgress = (job: Job<Result>): void => {
    if (!job.unsent || (!job.unsent.partial && performance.now() < job.started + FIRST_BARE_REPORT_MS))
      return;
    report({ id: job.id, ...job.unsent });
    job.unsent = null;
    job.nextReport = performance.now() + REPORT_EVERY_MS;
  };

  const runSlice = (job: Job<Result>): void => {
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.steps.next();
      if (step.done) return report({ id: job.id, result: step.value });
      if (step.value) job.unsent = { ...step.value, partial: step.value.partial ?? job.unsent?.partial };
    } while (performance.now() < deadline);
    if (performance.now() >= job.nextReport) reportProgress(job);
    running = job;
    schedule();
  };

  alarm.onmessage = () => {
    const job = running;
    [isScheduled, running] = [false, null];
    if (!job) return;
    try {
      runSlice(job);
    } catch (error) {
      report({ id: job.id, error: error instanceof Error ? error.message : String(error) });
    }
  };
  addEventListener('message', ({ data: { id, changes } }: MessageEvent<JobOrder>) => {
    // In a drag, no long job gets as far as its first report.
    // What it had reached keeps the dimmed picture moving.
    if (running) reportProgress(running);
    request = { ...request, ...changes };
    const started = performance.now();
    running = changes && {
      id,
      steps: work(request),
      unsent: null,
      started,
      nextReport: started + FIRST_REPORT_MS,
    };
    schedule();
  });
}
