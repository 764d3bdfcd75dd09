import { useState, type ReactNode } from 'react';
import { WhenSeen } from './WhenSeen';

interface FoldProps {
  title: string;
  /** Its content is made only while it is open, so it must hold no named readout. */
  isLazy?: boolean;
  children: ReactNode;
}

/** Controls, figures or readouts that stay out of the way until asked for. */
export function Fold({ title, isLazy, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {(isOpen || !isLazy) && <WhenSeen className="fold-body">{children}</WhenSeen>}
    </details>
  );
}
