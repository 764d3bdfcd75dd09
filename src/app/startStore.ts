import { DIRECTORY } from '../panels/directory';
import type { Parts } from '../panels/panel';
import { NO_DATA } from '../scenario/data';
import { startLab } from '../store/actions';
import { onDemand } from '../ui/onDemand';

const RETRY_MS = 2000;

export const allPanels = onDemand(() => import('../features/allPanels'));

/**
 * The panel that a fresh visit's link names. A reload, or a return by Back, may bring work on other panels too,
 * and deflate comes with those, so any link that may have a packed part, `z`, waits for them.
 */
async function onlyPanelNeeded(): Promise<Parts | undefined> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const link = location.hash;
  const named = DIRECTORY.find(({ id }) => link.split('?')[0] === `#/${id}`);
  if (visit?.type !== 'navigate' || !named || /z[=%]/.test(link)) return undefined;
  await named.parts.load();
  return link === location.hash ? named.parts.current() : undefined;
}

/** Starts the store with as few panels as the address needs. */
export async function startStore(): Promise<void> {
  const parts = await onlyPanelNeeded();
  if (parts) {
    const { spec, lookUpDataset = () => NO_DATA } = parts;
    return startLab({ specs: [spec], dataset: lookUpDataset, complete: () => allPanels.load() });
  }
  while (!(await allPanels.load())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return startLab(allPanels.current()!.CATALOG);
}
