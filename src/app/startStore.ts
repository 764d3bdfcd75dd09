import { DIRECTORY } from '../panels/directory';
import type { Spec } from '../scenario/spec';
import { startLab } from '../store/actions';
import { lookUpDataset } from '../tables/datasets';
import { onDemand } from '../ui/onDemand';

const RETRY_MS = 2000;

export const allPanels = onDemand(() => import('../features/allPanels'));

/** The panel that a fresh visit's link names. A reload, or a return by Back, may bring work on other panels too. */
async function onlyPanelNeeded(): Promise<Spec | undefined> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const link = location.hash;
  const named = DIRECTORY.find(({ id }) => link.split('?')[0] === `#/${id}`);
  if (visit?.type !== 'navigate' || !named) return undefined;
  await named.parts.load();
  return link === location.hash ? named.parts.current()?.spec : undefined;
}

/** Starts the store with as few panels as the address needs. */
export async function startStore(): Promise<void> {
  const spec = await onlyPanelNeeded();
  if (spec) return startLab({ specs: [spec], dataset: lookUpDataset, complete: () => allPanels.load() });
  while (!(await allPanels.load())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return startLab(allPanels.current()!.CATALOG);
}
