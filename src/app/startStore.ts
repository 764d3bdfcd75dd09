import { DIRECTORY } from '../panels/directory';
import type { Opening } from '../panels/panel';
import { NO_DATA } from '../scenario/data';
import { startLab } from '../store/catalog';
import { onDemand } from '../ui/onDemand';

const RETRY_MS = 2000;

export const allPanels = onDemand(() => import('../features/allPanels'));

/**
 * The panel that a fresh visit's link names. A reload, or a return by Back, may bring work on other panels
 * too, and deflate comes with those, so any link that may have a packed part, `z`, waits for them.
 */
async function onlyPanelNeeded(): Promise<Opening | undefined> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const link = location.hash;
  const named = DIRECTORY.find(({ id }) => link.split('?')[0] === `#/${id}`);
  if (visit?.type !== 'navigate' || !named || /z[=%]/.test(link)) return undefined;
  await named.opening.load();
  return link === location.hash ? named.opening.current() : undefined;
}

/** Starts the store with as few panels as the address needs. */
export async function startStore(): Promise<void> {
  const opening = await onlyPanelNeeded();
  if (opening) {
    const { spec, lookUpDataset = () => NO_DATA } = opening;
    return startLab({ specs: [spec], dataset: lookUpDataset, complete: () => allPanels.load() });
  }
  while (!(await allPanels.load())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return startLab(allPanels.current()!.CATALOG);
}
