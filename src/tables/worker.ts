import { Refusal } from '../scenario/refusal';
import { csvLines } from './csv';
import type { Choices } from './layout';
import { openSource, type Reader } from './reader';
import type { Reading, ShownRow, Want } from './reading';

// The table stays here, for as long as it is loaded. The page gets only what it asks for.

export interface Request {
  readonly want: Want;
  readonly choices: Choices;
}

export type Order =
  | { call: 'open'; source: string | Uint8Array<ArrayBuffer> }
  | { call: 'read' | 'suits'; request: Request }
  | { call: 'rows' | 'csv'; request: Request; start: number; end: number };

type Result = Reading | ShownRow[] | string | boolean;
export type Reply = { id: number } & ({ fraction: number } | { result: Result } | { error: string });

let reader: Reader;

async function serve(order: Order, onProgress: (fraction: number) => void): Promise<Result> {
  if (order.call === 'open') return Boolean((reader = await openSource(order.source)));
  const { want, choices } = order.request;
  if (!('start' in order))
    return order.call === 'read' ? reader.read(want, choices, onProgress) : reader.suits(want, choices);
  const rows = reader.rows(want, choices, order.start, order.end);
  return order.call === 'rows' ? rows : csvLines(rows.map(({ cells }) => cells));
}

function buffersOf(result: Result): ArrayBuffer[] {
  const values = typeof result === 'object' && 'taken' in result ? result.taken.values : undefined;
  return values?.kind === 'numbers' ? values.columns.map(({ buffer }) => buffer) : [];
}

addEventListener('message', ({ data: { id, order } }: MessageEvent<{ id: number; order: Order }>) => {
  serve(order, (fraction) => postMessage({ id, fraction } satisfies Reply)).then(
    (result) => postMessage({ id, result } satisfies Reply, { transfer: buffersOf(result) }),
    (error: Error) => {
      const cause =
        error instanceof Refusal ? error.message : `It could not be read as a table (${error.message}).`;
      postMessage({ id, error: cause } satisfies Reply);
    },
  );
});
