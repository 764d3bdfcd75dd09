import { Refusal } from '../../scenario/refusal';
import type { Choices, NumberedRow, OnProgress, Outcome, Want } from '../../tables/reading';
import type { Order, Reply } from '../../tables/worker';
import TableWorker from '../../tables/worker?worker&inline';

/** A worker takes as long to start as to read 100,000 rows, so the first one is started before it is needed. */
let spare: Worker | undefined = new TableWorker();
spare.onerror = () => (spare = undefined);

function takeWorker(): Worker {
  const worker = spare ?? new TableWorker();
  spare = undefined;
  return worker;
}

/** A file or a text, held by a worker of its own. Closing it ends any work at once and frees its memory. */
export class LoadedTable {
  private readonly worker = takeWorker();
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  /** What the user has settled about it, which holds on every panel. */
  settled: Choices = {};

  constructor(
    readonly name: string,
    private source: string | Blob | undefined,
    /** Its key in `DATASETS`, if it is built in. */
    readonly dataset?: string,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data);
    this.worker.onerror = () => this.failAll('The reader stopped. The device may be short of memory.');
  }

  private failAll(error: string): void {
    for (const [id, hear] of this.waiting) hear({ id, error });
  }

  private ask<Result>(order: Order, onProgress?: OnProgress): Promise<Result> {
    const id = ++this.lastId;
    const transfer = order.call === 'take' && typeof order.source === 'object' ? [order.source.buffer] : [];
    this.worker.postMessage({ id, order }, transfer);
    return new Promise((resolve, reject) =>
      this.waiting.set(id, (reply) => {
        if ('fraction' in reply) return onProgress?.(reply.fraction);
        this.waiting.delete(id);
        return 'error' in reply ? reject(new Refusal(reply.error)) : resolve(reply.result as Result);
      }),
    );
  }

  async take(want: Want, choices: Choices, onProgress: OnProgress): Promise<Outcome> {
    const given = this.source;
    this.source = undefined;
    // The bytes are fetched here, because in WebKit a worker started from `file://` may not read a file.
    const source = given instanceof Blob ? new Uint8Array(await given.arrayBuffer()) : given;
    return this.ask({ call: 'take', source, want, choices }, onProgress);
  }

  rows(start: number, end: number): Promise<NumberedRow[]> {
    return this.ask({ call: 'rows', start, end });
  }

  csv(start: number, end: number): Promise<string> {
    return this.ask({ call: 'csv', start, end });
  }

  close(): void {
    this.worker.terminate();
    this.failAll('It is no longer loaded.');
  }
}
