// Data whose rows have known classes.

import { memoByObject, memoOfLatest } from '../../math/memo';
import { crossTable, mostInAgreement, type CrossTable } from '../../math/mixture/classes';
import { complete } from '../../math/task';
import { MAX_COMPONENTS } from '../../math/mixture/limits';
import { SUBSAMPLE_ROWS } from '../../math/mixture/points';
import { pureShade } from '../../math/mixture/shades';
import { simplestBetween } from '../../math/simplest';
import { momentsOf } from '../../math/summaries/moments';
import { rowCount, type Classes } from '../../scenario/data';
import { probeAt, type Probed } from './built';
import { classify, type Classified, type ClassRequest } from './fitting';
import { spec, type Values } from './inputs';
import { extentOfColumn, plottedColumns } from './listed';

/** The data's classes, if there are few enough to give each a Gaussian. */
export function classesOf({ mode, data: { classes, columns } }: Values): Classes | null {
  const count = classes?.labels.length ?? 0;
  return mode === 'fit' && columns.length > 0 && count > 1 && count <= MAX_COMPONENTS ? classes! : null;
}

export function showsClasses(values: Values): boolean {
  return values.view === 'classes' && classesOf(values) !== null;
}

export function classRequest(values: Values): ClassRequest {
  const { codes, labels } = values.data.classes!;
  const plotted = plottedColumns(values);
  return { codes, classes: labels.length, across: plotted[0]!, up: plotted.at(-1)! };
}

/** EM's groups against the classes. */
export interface Comparison {
  table: CrossTable;
  agreement: number;
}

const comparisonsWith = memoByObject<Classes, ReturnType<typeof memoOfLatest<Comparison>>>(() =>
  memoOfLatest(),
);

export function compared(classes: Classes, shades: Uint16Array, k: number): Comparison {
  const { codes, labels } = classes;
  return comparisonsWith(classes)(shades, k, () => {
    const table = crossTable(codes, labels.length, shades, k);
    return { table, agreement: mostInAgreement(table) / codes.length };
  });
}

/**
 * The probe's coordinates. One that was never moved, and lies outside the data, stands at the data's mean.
 */
export function classProbe(values: Values): number[] {
  return plottedColumns(values).map((column, axis) => {
    const key = axis ? 'probe-2' : 'probe';
    const { min, max } = momentsOf(values.data.columns[column]!);
    const { mean, sd } = extentOfColumn(values, column);
    const isPlaced = values[key] !== spec.inputs[key].initial || (values[key] >= min && values[key] <= max);
    return isPlaced ? values[key] : simplestBetween(mean - sd / 10, mean + sd / 10);
  });
}

export interface KnownClasses extends Classified {
  labels: readonly string[];
  /** Of each row's known class. */
  shades: Uint16Array;
  probe: Probed;
}

const latestClassified = memoOfLatest<Classified>();
const shadesOfClasses = memoByObject(({ codes }: Classes) => new Uint16Array(codes).map(pureShade));

/** The classifier. Few rows are classified here, and many by the worker. */
export function knownClasses(values: Values, fromWorker: Classified | null | undefined): KnownClasses | null {
  const { data } = values;
  const classified =
    rowCount(data) > SUBSAMPLE_ROWS
      ? fromWorker
      : latestClassified(data, String(plottedColumns(values)), () =>
          complete(classify(data.columns, classRequest(values))),
        );
  if (!classified) return null;
  return {
    ...classified,
    labels: data.classes!.labels,
    shades: shadesOfClasses(data.classes!),
    probe: probeAt(classified.plotted.gaussians, classProbe(values)),
  };
}
