import { useEffect, useState, type ReactNode } from 'react';
import { currentScenario, useLab } from '../../store/store';
import { createTables, TablesContext } from './state';

interface TablesProviderProps {
  /** Opens a saved lesson or scenario. The layers above provide it, since they own that format. */
  openScenarioFile: (file: File) => void;
  children: ReactNode;
}

/** Holds the loaded table, which outlives any one panel. */
export function TablesProvider({ openScenarioFile, children }: TablesProviderProps): ReactNode {
  const [tables] = useState(() => createTables(openScenarioFile));
  useEffect(
    () =>
      useLab.subscribe((state, before) => {
        // A reading belongs to the panel that asked for it.
        if (state.panel !== before.panel || state.page !== before.page) {
          tables.closeDialog();
          return tables.cancel();
        }
        // As with other problems, a refusal goes once the user moves on.
        // A question waits, unless it would share the place.
        const { holdup } = tables.store.getState();
        if (!holdup) return;
        const hasMovedOn = !holdup.answers && currentScenario(state) !== currentScenario(before);
        if (hasMovedOn || state.problems.length > 0) tables.cancel();
      }),
    [tables],
  );
  return <TablesContext value={tables}>{children}</TablesContext>;
}
