import { panelOf } from './directory';
import type { Parts } from './panel';

/** A panel's parts, or undefined if they could not be downloaded. */
export async function loadParts(id: string): Promise<Parts | undefined> {
  const { parts } = panelOf(id);
  await parts.load();
  return parts.current();
}
