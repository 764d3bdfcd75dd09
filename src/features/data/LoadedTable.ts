import { Refusal } from '../../scenario/refusal';
import type { OnProgress, Reading, ShownRow } from '../../tables/reading';
import type { Order, Reply, Request } from '../../tables/worker';

/** A file or a text, held by a worker of its own. Closing it ends any work at once and frees its memory. */
export class LoadedTable {
  private isClosed = false;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  private readonly opening: Promise<unknown>;

  constructor(
    private readonly worker: Worker,
    readonly name: string,
    source: string | Blob,
    /** Its key in `DATASETS`, if it is built in. */
    readonly dataset?: string,
  ) {
    this.opening = this.open(source);
  }

  private async open(given: string | Blob): Promise<unknown> {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data);
    this.worker.onerror = () => this.failAll('The reader stopped. The device may be short of memory.');
    // The bytes are fetched here, because in WebKit a worker started from `file://` may not read a file.
    const source = typeof given === 'string' ? given : new Uint8Array(await given.arrayBuffer());
    return this.post({ call: 'open', source }, typeof source === 'string' ? [] : [source.buffer]);
  }

  private failAll(error: string): void {
    for (const [id, hear] of this.waiting) hear({ id, error });
  }

  private post<Result>(order: Order, transfer: ArrayBuffer[], onProgress?: OnProgress): Promise<Result> {
    if (this.isClosed) return Promise.reject(new Refusal('It is no longer loaded.'));
    const id = ++this.lastId;
    this.worker.postMessage({ id, order }, transfer);
    return new Promise((resolve, reject) =>
      this.waiting.set(id, (reply) => {
        if ('fraction' in reply) return onProgress?.(reply.fraction);
        this.waiting.delete(id);
        return 'error' in reply ? reject(new Refusal(reply.error)) : resolve(reply.result as Result);
      }),
    );
  }

  private ask<Result>(order: Order, onProgress?: OnProgress): Promise<Result> {
    return this.opening.then(() => this.post(order, [], onProgress));
  }

  read(request: Request, onProgress: OnProgress): Promise<Reading> {
    return this.ask({ call: 'read', request }, onProgress);
  }

  suits(request: Request): Promise<boolean> {
    return this.ask({ call: 'suits', request });
  }

  rows(request: Request, start: number, end: number): Promise<ShownRow[]> {
    return this.ask({ call: 'rows', request, start, end });
  }

  csv(request: Request, start: number, end: number): Promise<string> {
    return this.ask({ call: 'csv', request, start, end });
  }

  close(): void {
    this.isClosed = true;
    this.worker.terminate();
    this.failAll('It is no longer loaded.');
  }
}
