import type { Catalog } from '../scenario/spec';
import { lookUpDataset } from '../tables/datasets';
import { spec as bayesTable } from './bayes-table/inputs';
import { spec as beta } from './beta/inputs';
import { CHAPTERS, type Chapter } from './chapters';
import { spec as compare } from './compare/inputs';
import { spec as covariance } from './covariance/inputs';
import { spec as test } from './diagnostic-test/inputs';
import { spec as dirichlet } from './dirichlet/inputs';
import { spec as distribution } from './distribution/inputs';
import { spec as estimators } from './estimators/inputs';
import { spec as exponentialFamily } from './exponential-family/inputs';
import { spec as gamma } from './gamma/inputs';
import { spec as gaussianMean } from './gaussian-mean/inputs';
import { spec as gaussian } from './gaussian/inputs';
import { spec as grid } from './grid/inputs';
import { spec as meanAndVariance } from './mean-and-variance/inputs';
import { spec as mixture } from './mixture/inputs';
import { panel, type Panel } from './panel';

/** Inputs load at once, and the rest of a panel when it is first needed. */
const BY_FOLDER: readonly Panel[] = [
  panel(bayesTable, () => import('./bayes-table/parts')),
  panel(beta, () => import('./beta/parts')),
  panel(compare, () => import('./compare/parts')),
  panel(covariance, () => import('./covariance/parts')),
  panel(test, () => import('./diagnostic-test/parts')),
  panel(dirichlet, () => import('./dirichlet/parts')),
  panel(distribution, () => import('./distribution/parts')),
  panel(estimators, () => import('./estimators/parts')),
  panel(exponentialFamily, () => import('./exponential-family/parts')),
  panel(gamma, () => import('./gamma/parts')),
  panel(gaussianMean, () => import('./gaussian-mean/parts')),
  panel(gaussian, () => import('./gaussian/parts')),
  panel(grid, () => import('./grid/parts')),
  panel(meanAndVariance, () => import('./mean-and-variance/parts')),
  panel(mixture, () => import('./mixture/parts')),
];

export function panelsOf({ panels }: Chapter): Panel[] {
  return panels.flatMap((id) => BY_FOLDER.filter(({ spec }) => spec.id === id));
}

/** In the order that they are taught. */
export const PANELS: readonly Panel[] = CHAPTERS.flatMap(panelsOf);

export const CATALOG: Catalog = { specs: PANELS.map(({ spec }) => spec), dataset: lookUpDataset };

export function panelOf(id: string): Panel {
  return PANELS.find(({ spec }) => spec.id === id)!;
}
