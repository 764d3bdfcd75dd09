import { orRefusal } from '../../scenario/refusal';
import { readContents, type Contents } from './fileFormat';

// Parsing 100 MB of JSON would block the page for a second.

export type Reply = { contents: Contents } | { refusal: string };

addEventListener('message', ({ data: source }: MessageEvent<ArrayBuffer>) => {
  const { result: contents, refusal } = orRefusal(() => readContents(new TextDecoder().decode(source)));
  const transfer = [...(contents?.tables.values() ?? [])].flatMap(({ columns }) =>
    columns.map(({ buffer }) => buffer),
  );
  postMessage((contents ? { contents } : { refusal: refusal! }) satisfies Reply, { transfer });
});
