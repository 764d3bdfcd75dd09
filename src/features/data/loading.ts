import { momentsOf } from '../../math/summaries/moments';
import { dataFrom, hashColumns, type Data } from '../../scenario/data';
import type { Refusal } from '../../scenario/refusal';
import type { Values } from '../../scenario/spec';
import { setValues, showProblems } from '../../store/actions';
import { currentScenario, useLab } from '../../store/store';
import { lookUpDataset } from '../../tables/datasets';
import {
  MAX_FILE_BYTES,
  TOO_LARGE,
  type Choices,
  type Outcome,
  type Taken,
  type Want,
} from '../../tables/reading';
import { closeDialog, currentIntake, stampOf, useDesk, type Attempt } from './desk';
import type { Intake } from '../../panels/intake';
import { LoadedTable } from './LoadedTable';

const { getState, setState } = useDesk;

const open = new Set<LoadedTable>();
/** The one reading that may still change a panel. A newer one, or Cancel, replaces it. */
let inProgress: { table: LoadedTable } | null = null;

function closeUnneeded(): void {
  const { latest, applied, trouble } = getState();
  const needed = [latest?.table, applied, trouble?.about?.table, inProgress?.table];
  for (const table of open) {
    if (needed.includes(table)) continue;
    table.close();
    open.delete(table);
  }
}

/** Ends the reading or the question that is under way. The panel keeps its data. */
export function cancel(): void {
  inProgress = null;
  setState({ reading: null, trouble: null });
  closeUnneeded();
}

function wantOf(intake: Intake<Values>): Want {
  if (intake.kind !== 'numbers') return { kind: intake.kind === 'flips' ? 'flips' : 'categories' };
  return { kind: 'numbers', minColumns: intake.minColumns, maxColumns: intake.maxColumns };
}

/** Lets the page paint and answer between two pieces of work. */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** The passes that every panel makes over new data are made here one at a time, and remembered. */
async function prepared(columns: Float64Array[], { table, outline, choices }: Attempt): Promise<Data> {
  const names = choices.columns!.map((column) => outline.names[column]!);
  if (table.dataset) return lookUpDataset(table.dataset, names, names.length);
  const data = dataFrom(columns, outline.hasHeader ? names : []);
  for (const [index, column] of columns.entries()) {
    momentsOf(column);
    hashColumns(data, index + 1);
    await pause();
  }
  const intake = currentIntake();
  for (const _ of (intake?.kind === 'numbers' && intake.passes?.(data)) || []) await pause();
  return data;
}

function apply(attempt: Attempt, { values, summary, notes, columns }: Taken, data: Data | undefined): void {
  const intake = currentIntake();
  const { refusal } = setValues(() => {
    if (intake?.kind === 'numbers' && data) return intake.take(data);
    if (intake?.kind === 'categories' && values.kind === 'categories')
      return intake.take({ labels: values.labels, counts: values.counts });
    if (intake?.kind === 'flips' && values.kind === 'flips')
      return intake.take({ heads: values.heads, tails: values.tails });
    return {};
  });
  showProblems([]);
  if (refusal) return refuse(attempt.table.name, refusal);
  const use = { ...attempt, summary, notes, columns, stamp: stampOf(currentScenario().values) };
  return setState(({ uses }) => ({ applied: attempt.table, uses: { ...uses, [attempt.panel]: use } }));
}

function refuse(name: string, cause: string, hasTable = false): void {
  setState({ trouble: { text: `Nothing was taken from ${name}. ${cause}`, hasTable } });
}

/** Reads a loaded table for the panel on screen, and applies it if the reading is clear. Says whether it did. */
export async function read(table: LoadedTable, chosen: Choices = table.settled): Promise<boolean> {
  const { panel } = useLab.getState();
  const mine = (inProgress = { table });
  const isCurrent = (): boolean => inProgress === mine;
  showProblems([]);
  setState({ reading: { name: table.name }, trouble: null });
  closeUnneeded();

  const onProgress = (fraction: number): void => {
    if (isCurrent()) setState({ reading: { name: table.name, fraction } });
  };
  const outcome = await table
    .take(wantOf(currentIntake()!), chosen, onProgress)
    .catch((refusal: Refusal): Outcome => ({ refusal: refusal.message }));
  const taken = 'taken' in outcome ? outcome.taken : undefined;
  const choices = taken ? { ...chosen, columns: taken.columns } : chosen;
  const attempt = outcome.outline && { table, panel, choices, outline: outcome.outline };
  const data = taken?.values.kind === 'numbers' ? await prepared(taken.values.columns, attempt!) : undefined;
  if (!isCurrent()) return false;

  if (attempt) setState({ latest: attempt });
  if ('question' in outcome) setState({ trouble: { ...outcome.question, about: { table, choices } } });
  else if ('refusal' in outcome) refuse(table.name, outcome.refusal, attempt !== undefined);
  else {
    table.settled = { ...chosen, columns: undefined, swapsSides: undefined };
    apply(attempt!, outcome.taken, data);
  }
  inProgress = null;
  setState({ reading: null });
  closeUnneeded();
  return getState().trouble === null;
}

/** As `read`, and it closes the dialog once the panel has the data. */
export async function readAndShow(table: LoadedTable, choices?: Choices): Promise<void> {
  if (await read(table, choices)) closeDialog();
}

export async function load(name: string, source: string | Blob, dataset?: string): Promise<void> {
  const isTooLarge = (typeof source === 'string' ? source.length : source.size) > MAX_FILE_BYTES;
  if (isTooLarge || !currentIntake()) {
    cancel();
    showProblems([]);
    return refuse(name, isTooLarge ? TOO_LARGE : 'This panel does not learn from a table.');
  }
  const table = new LoadedTable(name, source, dataset);
  open.add(table);
  return readAndShow(table);
}
