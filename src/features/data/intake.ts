import type { Intake } from '../../panels/intake';
import { dataFrom, type Data } from '../../scenario/data';
import type { Values as Inputs } from '../../scenario/spec';
import { lookUpDataset } from '../../tables/datasets';
import type { Values, Want } from '../../tables/reading';
import type { TableReading } from './state';
import { prepareData } from './prepareData';

// Between what a panel declares and what the reader gives.

/** An intake without its functions, which cannot go to a worker. */
export function wantOf(intake: Intake<Inputs>): Want {
  if (intake.kind === 'groups') return { kind: 'groups', outcome: intake.outcome };
  if (intake.kind !== 'numbers') return { kind: intake.kind };
  const { kind, minColumns, maxColumns, takesClasses } = intake;
  return { kind, minColumns, maxColumns, takesClasses };
}

/** The passes that a panel makes over new data are made here one at a time, and remembered. */
export async function preparedData(
  { columns, classes }: Values & { kind: 'numbers' },
  { table, outline: { names, layout } }: TableReading,
  passes: (data: Data) => Iterable<unknown>,
): Promise<Data> {
  const chosen = layout.columns.map((column) => names[column]!);
  if (table.dataset) return lookUpDataset(table.dataset, chosen, chosen.length);
  const data = {
    ...dataFrom(columns, layout.headerRows.length > 0 ? chosen : []),
    ...(classes && { classes }),
  };
  await prepareData(data, passes);
  return data;
}

/**
 * The new values of a panel's inputs. There are none if the panel has come to want something else meanwhile.
 */
export function editFrom(intake: Intake<Inputs> | undefined, values: Values, data?: Data): Partial<Inputs> {
  if (intake?.kind === 'numbers' && values.kind === 'numbers') return intake.take(data!);
  if (intake?.kind === 'categories' && values.kind === 'categories')
    return intake.take({ labels: values.labels, counts: values.counts });
  if (intake?.kind === 'flips' && values.kind === 'flips')
    return intake.take({ heads: values.heads, tails: values.tails });
  if (intake?.kind === 'two-way' && values.kind === 'two-way')
    return intake.take({
      rowLabels: values.rowLabels,
      columnLabels: values.columnLabels,
      counts: values.counts,
    });
  if (intake?.kind !== 'groups' || values.kind !== 'groups') return {};
  const [first, second] = values.labels.map((label, at) => ({
    label,
    size: values.sizes[at]!,
    sum: values.sums[at]!,
  }));
  return intake.take([first!, second!]);
}

/** The inputs that hold the data itself, as against those that an edit resets beside it, such as a prior. */
export function dataKeysOf(edit: Partial<Inputs>): string[] {
  const keys = Object.keys(edit);
  const holdingData = keys.filter((key) =>
    /^(?:data|counts|heads|tails|events|exposure|joint|likelihood)$/.test(key),
  );
  return holdingData.length > 0 ? holdingData : keys;
}
