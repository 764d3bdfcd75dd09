import { create } from 'zustand';
import { fingerprint } from '../../scenario/data';
import { dataOf, type Values } from '../../scenario/spec';
import { currentScenario, useLab } from '../../store/store';
import type { Choices, Outline, Question, Taken } from '../../tables/reading';
import type { Intake } from '../../panels/intake';
import { panelOf } from '../../panels/list';
import type { LoadedTable } from './LoadedTable';

// What is known about loaded tables. None of it is an input, so it stays out of the lab's store, its links and Undo.

/** One reading of a table, for one panel. */
export interface Attempt {
  readonly table: LoadedTable;
  readonly panel: string;
  readonly choices: Choices;
  readonly outline: Outline;
}

/** A reading that a panel took. It is described for as long as the panel's data has this `stamp`. */
export interface Use extends Attempt, Pick<Taken, 'summary' | 'notes' | 'columns'> {
  readonly stamp: string;
}

export interface Trouble {
  readonly text: string;
  readonly answers?: Question['answers'];
  /** A table was found, so the dialog can show it and offer its columns. */
  readonly hasTable?: boolean;
  /** The reading that an answer continues. */
  readonly about?: Pick<Attempt, 'table' | 'choices'>;
}

interface Desk {
  readonly isOpen: boolean;
  /** What is typed in the dialog, kept while it is closed. */
  readonly typed: string;
  readonly reading: { readonly name: string; readonly fraction?: number } | null;
  readonly trouble: Trouble | null;
  readonly latest: Attempt | null;
  /** The table that a panel last took data from. A later file that is refused does not unload it. */
  readonly applied: LoadedTable | null;
  readonly uses: Readonly<Record<string, Use>>;
}

export const useDesk = create<Desk>(() => ({
  isOpen: false,
  typed: '',
  reading: null,
  trouble: null,
  latest: null,
  applied: null,
  uses: {},
}));

/** The file input of the panel on screen. `YourData` keeps it current. */
export const onScreen: { fileInput: HTMLInputElement | null } = { fileInput: null };

/** What the panel on screen takes from a table. */
export function currentIntake(): Intake<Values> | undefined {
  const { panel, values } = currentScenario();
  return panelOf(panel).parts.current()?.intake?.(values);
}

/** Through the element, so that the browser gives the focus back to the button that opened it. */
export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>('.data-dialog')?.close();
}

/** Identifies the data in a panel's values, by the keys under which an `Intake` hands it over. */
export function stampOf(values: Values): string {
  const data = dataOf(values);
  return JSON.stringify(data ? [fingerprint(data), data.names] : [values.counts, values.heads, values.tails]);
}

/** Marks the page busy at once, and then runs `start` with the reader, which is not in the first download. */
export function withReader(name: string, start: (reader: typeof import('./loading')) => Promise<void>): void {
  useDesk.setState({ reading: { name }, trouble: null });
  void import('./loading').then(start, () =>
    useDesk.setState({
      reading: null,
      trouble: {
        text: 'The table reader could not be downloaded. Check the connection, and reload the page.',
      },
    }),
  );
}

/** What the panel on screen took from a table, for as long as it still shows that. */
export function useCurrentUse(): Use | undefined {
  const panel = useLab((state) => state.panel);
  const use = useDesk(({ uses }) => uses[panel]);
  return useLab((state) => (use && stampOf(currentScenario(state).values) === use.stamp ? use : undefined));
}
