import { momentsOf } from '../../math/summaries/moments';
import { hashColumns, type Data } from '../../scenario/data';
import { pause } from '../../ui/pause';

/** Makes the passes that every panel makes over new data, then a panel's own, one at a time. Each is remembered. */
export async function prepareData(data: Data, passes?: (data: Data) => Iterable<unknown>): Promise<void> {
  for (const [index, column] of data.columns.entries()) {
    momentsOf(column);
    hashColumns(data, index + 1);
    await pause();
  }
  for (const _ of passes?.(data) ?? []) await pause();
}
