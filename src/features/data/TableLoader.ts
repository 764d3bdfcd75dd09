import type { StoreApi } from 'zustand';
import { PANELS } from '../allPanels';
import type { Data } from '../../scenario/data';
import { Refusal } from '../../scenario/refusal';
import { setValues, showProblems } from '../../store/actions';
import { visitPanel } from '../../store/address';
import { currentScenario, useLab } from '../../store/store';
import type { Choices } from '../../tables/layout';
import { MAX_FILE_BYTES, TOO_LARGE, type Reading, type Taken } from '../../tables/reading';
import TableWorker from '../../tables/worker?worker&inline';
import { dataKeysOf, editFrom, preparedData, wantOf } from './intake';
import { LoadedTable } from './LoadedTable';
import { intakeOf, stampOf, type Holdup, type TableReading, type TablesState } from './state';

/** As many as Undo is likely to reach. */
const MAX_APPLIED = 50;

const refusalOf = (name: string, cause: string): string => `Nothing was taken from ${name}. ${cause}`;

/** Reads tables for panels, one at a time, and closes those that nothing needs any more. */
export class TableLoader {
  private readonly open = new Set<LoadedTable>();
  /** The one job that may still change anything. A newer one, or Cancel, replaces it. */
  private job: { table: LoadedTable } | null = null;
  /**
   * A worker takes as long to start as to read a million numbers,
   * so the first is started before it is needed.
   */
  private spare?: Worker = new TableWorker();

  constructor(private readonly store: StoreApi<TablesState>) {
    this.spare!.onerror = () => (this.spare = undefined);
  }

  private closeUnneeded(): void {
    const { applied, draft, holdup } = this.store.getState();
    const needed = [applied[0]?.table, draft?.table, holdup?.table, this.job?.table];
    for (const table of this.open) if (!needed.includes(table) && this.open.delete(table)) table.close();
  }

  private begin(table: LoadedTable): () => boolean {
    const job = (this.job = { table });
    showProblems([]);
    this.store.setState({ progress: { name: table.name }, holdup: null });
    this.closeUnneeded();
    return () => this.job === job;
  }

  stop(): void {
    this.job = null;
    this.closeUnneeded();
  }

  private finish(holdup: Holdup | null): void {
    // The dialog goes on showing the table that is being put right.
    // A new one that was refused does not displace it.
    const { draft, applied } = this.store.getState();
    const shown = (draft ?? applied[0])?.table;
    const isShown = holdup?.reading && (holdup.reading.table === shown || holdup.answers);
    const kept = holdup && draft?.table === shown ? draft : null;
    this.store.setState({ progress: null, holdup, draft: isShown ? holdup.reading : kept });
    this.stop();
  }

  async load(name: string, source: string | Blob, dataset?: string): Promise<void> {
    if ((typeof source === 'string' ? source.length : source.size) > MAX_FILE_BYTES)
      return this.finish({ text: refusalOf(name, TOO_LARGE) });
    const table = new LoadedTable(this.spare ?? new TableWorker(), name, source, dataset);
    this.spare = undefined;
    this.open.add(table);
    return intakeOf(useLab.getState()) ? this.readAndShow(table, {}) : this.offerPanels(table);
  }

  /** Tries the table on what each panel declares that it takes. */
  private async offerPanels(table: LoadedTable): Promise<void> {
    const isCurrent = this.begin(table);
    const verdicts = new Map<string, Promise<boolean>>();
    const suitable = PANELS.map(async ({ spec, parts }) => {
      await parts.load();
      const intake = intakeOf(useLab.getState(), spec.id);
      if (!intake) return [];
      const want = wantOf(intake);
      const key = JSON.stringify(want);
      if (!verdicts.has(key)) verdicts.set(key, table.suits({ want, choices: {} }));
      return (await verdicts.get(key)) ? [spec.id] : [];
    });
    const holdup = await Promise.all(suitable).then(
      (found): Holdup => {
        const suitablePanels = found.flat();
        const reason = useLab.getState().page === null ? 'This page takes no data. ' : '';
        return suitablePanels.length > 0
          ? { text: `${reason}Which panel should open ${table.name}?`, table, suitablePanels }
          : { text: refusalOf(table.name, 'No panel finds numbers or categories in it.') };
      },
      (error: Error) => ({ text: refusalOf(table.name, error.message) }),
    );
    if (isCurrent()) this.finish(holdup);
  }

  /** Leaving a panel cancels its reading, so the table is held open across the move. */
  readOnPanel(table: LoadedTable, panel: string): Promise<void> {
    this.open.delete(table);
    visitPanel(panel);
    this.open.add(table);
    return this.readAndShow(table, {});
  }

  /**
   * Reads a loaded table for the panel on screen, and applies it if the reading is clear.
   * Says whether it did.
   */
  async read(table: LoadedTable, choices: Choices): Promise<boolean> {
    const isCurrent = this.begin(table);
    const { panel } = useLab.getState();
    const intake = intakeOf(useLab.getState())!;
    const want = wantOf(intake);
    const result = await table
      .read({ want, choices }, (fraction) => {
        if (isCurrent()) this.store.setState({ progress: { name: table.name, fraction } });
      })
      .catch((error: Error): Reading => ({ refusal: error.message }));
    const reading = result.outline && { table, panel, want, choices, outline: result.outline };
    const values = 'taken' in result ? result.taken.values : undefined;
    const passes = (data: Data): Iterable<unknown> =>
      (intake.kind === 'numbers' && intake.passes?.(data)) || [];
    const data = values?.kind === 'numbers' ? await preparedData(values, reading!, passes) : undefined;
    if (!isCurrent()) return false;

    if ('question' in result) {
      this.finish({ ...result.question, table, reading });
      return false;
    }
    const cause = 'refusal' in result ? result.refusal : this.apply(reading!, result.taken, data);
    this.finish(cause === null ? null : { text: refusalOf(table.name, cause), table, reading });
    return cause === null;
  }

  /** Gives the panel's refusal, if it has one. */
  private apply(reading: TableReading, { values, ...description }: Taken, data?: Data): string | null {
    let edit;
    try {
      edit = editFrom(intakeOf(useLab.getState()), values, data);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
    const { refusal } = setValues(edit);
    showProblems([]);
    if (refusal) return refusal;
    const dataKeys = dataKeysOf(edit);
    const latest = {
      ...reading,
      ...description,
      dataKeys,
      stamp: stampOf(currentScenario().values, dataKeys),
    };
    this.store.setState(({ applied }) => ({ applied: [latest, ...applied].slice(0, MAX_APPLIED) }));
    return null;
  }

  /** As `read`, and it closes the dialog once the panel has the data. */
  async readAndShow(table: LoadedTable, choices: Choices): Promise<void> {
    if (await this.read(table, choices)) this.store.setState({ isDialogOpen: false });
  }
}
