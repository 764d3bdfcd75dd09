import { asSent } from './transit';

/** The pages that show no panel. The store holds such a page as its link. */
export type PageName = 'sheet';

export function pageNameOf(fragment: string): PageName | null {
  return /^#?\/?sheet\/?(\?|$)/i.test(asSent(fragment)) ? 'sheet' : null;
}
