import { initialValues, type Catalog } from '../scenario/spec';
import { showProblems } from './actions';
import { useLab, type LabState, type Timeline } from './store';

const { getState, setState } = useLab;

function timelinesFor(catalog: Catalog, kept: LabState['timelines']): LabState['timelines'] {
  const timelines = catalog.specs.map((spec): [string, Timeline] => [
    spec.id,
    kept[spec.id] ?? {
      past: [],
      now: { panel: spec.id, values: initialValues(spec, catalog), pin: null, ask: null },
      future: [],
    },
  ]);
  return Object.fromEntries(timelines);
}

/** Panels that the store has already keep their work. */
export function setCatalog(catalog: Catalog): void {
  setState({ catalog, timelines: timelinesFor(catalog, getState().timelines) });
}

export function startLab(catalog: Catalog): void {
  setState({
    ...useLab.getInitialState(),
    catalog,
    panel: catalog.specs[0]!.id,
    timelines: timelinesFor(catalog, {}),
  });
}

/** Marks the page busy until `change`, which needs a download first, is made. */
export async function whileAwaiting(change: () => Promise<unknown>): Promise<void> {
  setState(({ awaited }) => ({ awaited: awaited + 1 }));
  try {
    await change();
  } finally {
    setState(({ awaited }) => ({ awaited: awaited - 1 }));
  }
}

/** Runs `action` at once, or as soon as every panel's inputs have arrived. */
export function withAllPanels(action: () => void): void {
  const { complete } = getState().catalog;
  if (!complete) return action();
  void whileAwaiting(async () => {
    if (await complete()) action();
    else showProblems(['The other panels could not be downloaded. Check the connection, and try again.']);
  });
}
