import { openPanel } from './actions';
import { withAllPanels } from './catalog';
import { showsText, useLab, type LabState } from './store';

// Changes that Back returns from. `addressBar.ts` sees them in the store, and makes the history entries.

function asNavigation(navigating: LabState['navigating'], change: () => void): void {
  useLab.setState({ navigating });
  try {
    change();
  } finally {
    useLab.setState({ navigating: null });
  }
}

/** Makes a change that Back returns from, such as a preset. */
export function navigate(change: () => void): void {
  asNavigation('once', change);
}

/** The same, for a change that a held key repeats. Those in quick succession share one history entry. */
export function navigateRepeatedly(change: () => void): void {
  asNavigation('repeatedly', change);
}

export function visitPanel(panel: string): void {
  const state = useLab.getState();
  if (panel !== state.panel || state.page !== null || showsText(state))
    withAllPanels(() => navigate(() => openPanel(panel)));
}
