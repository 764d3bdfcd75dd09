import { momentsOf } from '../../math/summaries/moments';
import { loadParts } from '../../panels/loadParts';
import { hashColumns, type Data } from '../../scenario/data';
import { dataInputOf, type Scenario } from '../../scenario/spec';
import { storeBeforeShowing } from '../../store/dataKeeper';
import { pause } from '../../ui/pause';

/** Makes the passes that checking and naming make over data, a column at a time. Each is remembered. */
export async function summarizeInSteps(data: Data): Promise<void> {
  for (const [index, column] of data.columns.entries()) {
    momentsOf(column);
    hashColumns(data, index + 1);
    await pause();
  }
}

/**
 * Readies new data for a panel, with that panel's own passes.
 * Large data is stored first, so a reload cannot lose it.
 */
export async function prepareData(data: Data, passes: (data: Data) => Iterable<unknown>): Promise<void> {
  // Storage needs only the hash, and mostly waits for the disk, so the other passes are made meanwhile.
  for (let count = 1; count <= data.columns.length; count++) {
    hashColumns(data, count);
    if (count < data.columns.length) await pause();
  }
  const stored = storeBeforeShowing(data);
  await pause();
  await summarizeInSteps(data);
  for (const _ of passes(data)) await pause();
  await stored;
}

/**
 * The same passes, for data that comes back from storage or a file.
 * Data that the panel will refuse gets none of the panel's.
 */
export async function prepareForPanel(data: Data, { panel, values }: Scenario): Promise<void> {
  await summarizeInSteps(data);
  const parts = await loadParts(panel);
  const intake = parts?.intake?.(values);
  if (intake?.kind !== 'numbers' || dataInputOf(parts!.spec)!.fault(data)) return;
  for (const _ of intake.passes?.(data) ?? []) await pause();
}
