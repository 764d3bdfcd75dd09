import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Intake } from '../../panels/intake';
import { panelOf } from '../../panels/directory';
import { fingerprint, type Data } from '../../scenario/data';
import { quote } from '../../scenario/refusal';
import type { Values } from '../../scenario/spec';
import { useLab, type LabState } from '../../store/store';
import type { Answer, Outline, Taken } from '../../tables/reading';
import type { Request } from '../../tables/worker';
import { onDemand } from '../../ui/onDemand';
import type { LoadedTable } from './LoadedTable';
import type { TableLoader } from './TableLoader';

// What is known about loaded tables.
// None of it is an input, so it stays out of the lab's store, its links and Undo.

/** A table as it was read for one panel. */
export interface TableReading extends Request {
  readonly table: LoadedTable;
  readonly panel: string;
  readonly outline: Outline;
}

/** A reading that a panel took. It is described whenever the panel's `dataKeys` have this `stamp`. */
export interface AppliedReading extends TableReading, Omit<Taken, 'values'> {
  readonly dataKeys: readonly string[];
  readonly stamp: string;
}

/** Why a table has not been taken: a refusal, a question, or a panel that takes no data. */
export interface Holdup {
  readonly text: string;
  readonly table?: LoadedTable;
  readonly reading?: TableReading;
  readonly answers?: readonly Answer[];
  readonly suitablePanels?: readonly string[];
}

export interface TablesState {
  readonly isDialogOpen: boolean;
  /** What is typed in the dialog, kept while it is closed. */
  readonly typed: string;
  readonly progress: { readonly name: string; readonly fraction?: number } | null;
  readonly holdup: Holdup | null;
  /** A reading that was not taken, which the dialog shows so that it can be put right. */
  readonly draft: TableReading | null;
  /** The latest first. Only the table of the latest stays loaded. */
  readonly applied: readonly AppliedReading[];
}

export interface Tables {
  readonly store: Omit<StoreApi<TablesState>, 'setState'>;
  /** Opens the dialog, on a reading that was not taken if one is given. */
  openDialog(draft?: TableReading): void;
  /** A reading that waits for an answer stays, to be shown again. */
  closeDialog(): void;
  setTyped(text: string): void;
  /**
   * Marks the page busy at once, and then runs `start` with the loader, which is not in the first download.
   */
  withLoader(name: string, start: (loader: TableLoader) => Promise<unknown>): void;
  /** Ends the reading or the question that is under way. The panel keeps its data. */
  cancel(): void;
  openFile(file: File): void;
  /** `dataset` is the text's key in `DATASETS`, if it is built in. */
  loadText(name: string, text: string, dataset?: string): void;
}

export function createTables(openScenarioFile: (file: File) => void): Tables {
  const store = createStore<TablesState>(() => ({
    isDialogOpen: false,
    typed: '',
    progress: null,
    holdup: null,
    draft: null,
    applied: [],
  }));
  const loader = onDemand(async () => new (await import('./TableLoader')).TableLoader(store));
  const tables: Tables = {
    store,
    openDialog: (draft) => store.setState({ isDialogOpen: true, ...(draft && { draft }) }),
    closeDialog: () =>
      store.setState(({ holdup, draft }) => ({ isDialogOpen: false, draft: holdup?.answers ? draft : null })),
    setTyped: (typed) => store.setState({ typed }),
    withLoader: (name, start) => {
      store.setState({ progress: { name }, holdup: null });
      const text = 'The table reader could not be downloaded. Check the connection, and try again.';
      void loader.load().then((hasArrived) => {
        if (!hasArrived) return store.setState({ progress: null, holdup: { text } });
        return store.getState().progress && start(loader.current()!);
      });
    },
    cancel: () => {
      store.setState({ progress: null, holdup: null, draft: null });
      loader.current()?.stop();
    },
    loadText: (name, text, dataset) => tables.withLoader(name, (ready) => ready.load(name, text, dataset)),
    openFile: (file) => {
      const name = quote(file.name);
      if (!/\.json$/i.test(file.name)) return tables.withLoader(name, (ready) => ready.load(name, file));
      store.setState({ isDialogOpen: false });
      return openScenarioFile(file);
    },
  };
  return tables;
}

export const TablesContext = createContext<Tables | null>(null);

export function useTables(): Tables {
  return useContext(TablesContext)!;
}

export function useTablesState<Part>(select: (state: TablesState) => Part): Part {
  return useStore(useTables().store, select);
}

/**
 * What a panel takes from a table, with its inputs as they stand.
 * With none named it is the one on screen, if any.
 */
export function intakeOf(state: LabState, named?: string): Intake<Values> | undefined {
  if (!named && state.page !== null) return undefined;
  const panel = named ?? state.panel;
  return panelOf(panel).opening.current()?.intake?.(state.timelines[panel]!.now.values);
}

export function stampOf(values: Values, dataKeys: readonly string[]): string {
  const stampOfData = (data: Data): unknown => [fingerprint(data), data.names];
  return JSON.stringify(
    dataKeys.map((key) => (key === 'data' ? stampOfData(values[key] as Data) : values[key])),
  );
}

/** The reading that gave the panel on screen its data, through Undo and Redo as well. */
export function useAppliedReading(): AppliedReading | undefined {
  const applied = useTablesState((state) => state.applied);
  return useLab(({ panel, timelines }) =>
    applied.find(
      (reading) =>
        reading.panel === panel && stampOf(timelines[panel]!.now.values, reading.dataKeys) === reading.stamp,
    ),
  );
}
