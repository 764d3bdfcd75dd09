import type { ReactNode } from 'react';
import { WhenSeen } from './WhenSeen';

/** Controls, figures or readouts that stay out of the way until asked for. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary>{title}</summary>
      <WhenSeen className="fold-body">{children}</WhenSeen>
    </details>
  );
}
