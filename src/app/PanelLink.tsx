import type { MouseEvent, ReactNode } from 'react';
import { visitPanel } from '../store/address';

interface PanelLinkProps {
  panel: string;
  isCurrent?: boolean;
  children: ReactNode;
}

/**
 * Leads to a panel as it was left.
 * In a new tab, or before the script has loaded, it opens the panel's defaults.
 */
export function PanelLink({ panel, isCurrent, children }: PanelLinkProps): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visitPanel(panel);
  };
  return (
    <a href={`#/${panel}`} aria-current={isCurrent ? 'page' : undefined} onClick={follow}>
      {children}
    </a>
  );
}
