import { Refusal } from '../scenario/refusal';
import { csvLines } from './csv';
import { openSource, type Reader } from './reader';
import type { Choices, NumberedRow, Outcome, Want } from './reading';

// The table stays here, for as long as it is loaded. The page gets only what it asks for.

export type Order =
  | { call: 'take'; source?: string | Uint8Array<ArrayBuffer>; want: Want; choices: Choices }
  | { call: 'rows' | 'csv'; start: number; end: number };

export type Reply = { id: number } & (
  | { fraction: number }
  | { result: Outcome | NumberedRow[] | string }
  | { error: string }
);

let opening: Promise<Reader>;

async function opened(source: string | Uint8Array<ArrayBuffer>): Promise<Reader> {
  const reader = await openSource(source);
  // Only a full garbage collection would free the bytes, and none comes. Transferred to nowhere, they go with the next minor one.
  if (typeof source === 'object') structuredClone(null, { transfer: [source.buffer] });
  return reader;
}

async function serve(id: number, order: Order): Promise<void> {
  if (order.call === 'take' && order.source !== undefined) opening = opened(order.source);
  const reader = await opening;
  if (order.call !== 'take') {
    const rows = reader.rows(order.start, order.end);
    return postMessage({
      id,
      result: order.call === 'rows' ? rows : csvLines(rows.map(([, cells]) => cells)),
    } satisfies Reply);
  }
  const result = reader.take(order.want, order.choices, (fraction) =>
    postMessage({ id, fraction } satisfies Reply),
  );
  const columns =
    'taken' in result && result.taken.values.kind === 'numbers' ? result.taken.values.columns : [];
  postMessage({ id, result } satisfies Reply, { transfer: columns.map(({ buffer }) => buffer) });
}

addEventListener('message', ({ data: { id, order } }: MessageEvent<{ id: number; order: Order }>) => {
  serve(id, order).catch((error: Error) => {
    const cause =
      error instanceof Refusal ? error.message : `It could not be read as a table (${error.message}).`;
    postMessage({ id, error: cause } satisfies Reply);
  });
});
