/** Work that pauses often, so that a worker can drop it for a newer request. */
export type Task<Result> = Generator<undefined, Result, void>;

/** Runs short work with no pause. */
export function complete<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The same work and pauses, with each of its reports made into another, or by default left out. */
export function* relayed<Report, Result, Made = undefined>(
  work: Generator<Report | undefined, Result, void>,
  make?: (report: Report) => Made,
): Generator<Made | undefined, Result, void> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    yield value === undefined ? undefined : make?.(value);
  }
}
