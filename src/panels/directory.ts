import type { Inputs } from '../scenario/spec';
import { DownloadFailure, onDemand, type OnDemand } from '../ui/onDemand';
import { CHAPTERS, type Chapter } from './chapters';
import type { Opening, Parts } from './panel';

/** All that the first download knows of a panel. */
export interface PanelEntry {
  readonly id: string;
  readonly title: string;
  readonly opening: OnDemand<Opening>;
  readonly parts: OnDemand<Parts>;
  readonly code: OnDemand<Awaited<ReturnType<Parts['code']>>>;
}

/**
 * Checks a panel's parts against each other, and then forgets their types, so that panels can share one list.
 * That is safe because the parts only ever get values that were validated against their
 * spec, and their own model.
 */
function entry<I extends Inputs, Model, Result>(
  id: string,
  title: string,
  importOpening: () => Promise<Opening<I, Model, Result>>,
): PanelEntry {
  const opening = onDemand(async () => (await importOpening()) as unknown as Opening);
  const load = async (): Promise<Parts> => {
    if (!opening.current() && !(await opening.load())) throw new DownloadFailure();
    return { ...opening.current()!, ...(await opening.current()!.rest()) };
  };
  const code = onDemand(async () => (await load()).code());
  return { id, title, opening, parts: onDemand(load), code };
}

const BY_FOLDER: readonly PanelEntry[] = [
  entry('bayes-table', 'Bayes table', () => import('./bayes-table/parts')),
  entry('beta', 'Beta', () => import('./beta/parts')),
  entry('compare', 'Two groups', () => import('./compare/parts')),
  entry('covariance', 'Covariance', () => import('./covariance/parts')),
  entry('test', 'Diagnostic test', () => import('./diagnostic-test/parts')),
  entry('dirichlet', 'Dirichlet', () => import('./dirichlet/parts')),
  entry('distribution', 'Distributions', () => import('./distribution/parts')),
  entry('estimators', 'Estimators', () => import('./estimators/parts')),
  entry('exponential-family', 'Exponential family', () => import('./exponential-family/parts')),
  entry('gamma', 'Gamma', () => import('./gamma/parts')),
  entry('gaussian-mean', 'Gaussian mean', () => import('./gaussian-mean/parts')),
  entry('gaussian', 'Gaussian fit', () => import('./gaussian/parts')),
  entry('grid', 'Any prior', () => import('./grid/parts')),
  entry('mean-and-variance', 'Mean and variance', () => import('./mean-and-variance/parts')),
  entry('mixture', 'Mixtures', () => import('./mixture/parts')),
];

export function panelsOf({ panels }: Chapter): PanelEntry[] {
  return panels.map(panelOf);
}

export function panelOf(id: string): PanelEntry {
  return BY_FOLDER.find((panel) => panel.id === id)!;
}

/** In the order that they are taught. */
export const DIRECTORY: readonly PanelEntry[] = CHAPTERS.flatMap(panelsOf);
