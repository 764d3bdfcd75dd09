import { FRONT_PAGE_FRAGMENT } from './frontPage';
import { asSent } from './transit';

/** The pages that show no panel. The store holds such a page as its link. */
export type PageName = 'front' | 'sheet';

export function pageNameOf(fragment: string): PageName | null {
  if (FRONT_PAGE_FRAGMENT.test(fragment)) return 'front';
  return /^#?\/?sheet\/?(\?|$)/i.test(asSent(fragment)) ? 'sheet' : null;
}
