import { pack, unpack } from '../scenario/pack';
import type { Catalog, Spec } from '../scenario/spec';
import { lookUpDataset } from '../tables/datasets';
import { DIRECTORY, type PanelEntry } from './directory';

// Every panel's inputs, which the first download does without.
// Features get them through `features/allPanels.ts`.

/** The query makes these modules copies, so that the list is one file and no panel's parts need it. */
const SPECS = Object.values(
  import.meta.glob<Spec>('./*/inputs.ts', { eager: true, import: 'spec', query: '?listed' }),
);

export const PANELS: readonly (PanelEntry & { spec: Spec })[] = DIRECTORY.map((panel) => ({
  ...panel,
  spec: SPECS.find(({ id }) => id === panel.id)!,
}));

export const CATALOG: Catalog = {
  specs: PANELS.map(({ spec }) => spec),
  dataset: lookUpDataset,
  packer: { pack, unpack },
};
