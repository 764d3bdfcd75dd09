import { momentsOf } from '../../math/summaries/moments';
import { hashColumns, type Data } from '../../scenario/data';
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

/** Readies new data for a panel, with that panel's own passes. Large data is stored first, so a reload cannot lose it. */
export async function prepareData(data: Data, passes: (data: Data) => Iterable<unknown>): Promise<void> {
  await summarizeInSteps(data);
  const stored = storeBeforeShowing(data);
  for (const _ of passes(data)) await pause();
  await stored;
}
